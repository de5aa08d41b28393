//! Reloading, however a text editor saves.

use std::{
    fs,
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use emberbros::platform::{Watcher, write_file};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// Reads the file at each call, as the game does.
fn watch(path: &Path) -> (Watcher, Receiver<Option<String>>) {
    let ((sender, seen), watched) = (mpsc::channel(), path.to_owned());
    let reread = move || drop(sender.send(fs::read_to_string(&watched).ok()));
    (Watcher::new(path, reread).unwrap(), seen)
}

#[track_caller]
fn expect(seen: &Receiver<Option<String>>, text: Option<&str>) {
    while seen.recv_timeout(PATIENCE).expect("the save is noticed").as_deref() != text {}
}

#[test]
fn every_way_of_saving_is_noticed_time_after_time() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("levels");
    let file = folder.join("level.ron");
    let (_watcher, seen) = watch(&file);
    for _ in 0..2 {
        fs::create_dir(&folder).unwrap();
        fs::write(&file, "created").unwrap();
        expect(&seen, Some("created"));
        write_file(&file, "by rename").unwrap();
        expect(&seen, Some("by rename"));
        fs::write(&file, "in place").unwrap();
        expect(&seen, Some("in place"));
        fs::remove_file(&file).unwrap();
        expect(&seen, None);
        fs::write(&file, "made again").unwrap();
        expect(&seen, Some("made again"));
        fs::remove_dir_all(&folder).unwrap();
        expect(&seen, None);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_wherever_it_is_pointed() {
    let [home, first, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let link = home.path().join("level.ron");
    let (_watcher, seen) = watch(&link);
    for folder in [&first, &second] {
        let real = folder.path().join("real.ron");
        fs::write(&real, "linked").unwrap();
        std::os::unix::fs::symlink(&real, home.path().join("new")).unwrap();
        fs::rename(home.path().join("new"), &link).unwrap();
        expect(&seen, Some("linked"));
        write_file(&real, "saved").unwrap();
        expect(&seen, Some("saved"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn reading_and_other_files_are_no_change_and_dropping_ends_the_watch() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("level.ron");
    fs::write(&file, "same").unwrap();
    let (watcher, seen) = watch(&file);
    fs::read(&file).unwrap();
    fs::write(home.path().join("other.ron"), "other").unwrap();
    assert_eq!(seen.recv_timeout(Duration::from_millis(200)), Err(RecvTimeoutError::Timeout));
    drop(watcher);
    assert_eq!(seen.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
}
