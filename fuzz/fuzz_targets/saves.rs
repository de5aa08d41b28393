//! Any bytes as each of the store's files, and as an export: loading never panics, and what loads can be used.
#![no_main]

use std::fs;

use emberbros::{platform::Storage, store::{Backup, Store}};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let home = tempfile::tempdir().unwrap();
    for name in ["game.ron", "records/0.ron", "drafts/0000000000000001.ron"] {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let store = Store::new(Storage::at(home.path()));
    store.load_records();
    store.drafts();
    if let Ok(backup) = Backup::read(bytes.into()) {
        store.import(&backup).ok();
    }
    for mut saved in store.runs().value {
        store.take_up_run(saved.key, None);
        store.save_run(&saved).unwrap();
        assert_eq!(store.take_up_run(saved.key, None).value.as_ref(), Some(&saved));
        while saved.game.redo() {}
        while saved.game.undo() {}
        assert_eq!(saved.game.position(), saved.game.level().start);
    }
});
