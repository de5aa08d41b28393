//! Files that are empty, cut short, newer or out of reach.

use std::fs;

use emberbros::store::Store;

use crate::{Home, Settings, level, win};

const NEWER: &str = "(format: 2, mixer: Buses([0.5, 1.0]))";

/// The stored volume, and the notice or else nothing.
fn load(store: &Store) -> (u8, String) {
    let loaded = store.load::<Settings>();
    (loaded.value.volume, loaded.notice.unwrap_or_default())
}

fn home_with_volume(volume: u8) -> Home {
    let home = Home::new();
    home.open().save(&Settings { volume }).unwrap();
    home
}

#[test]
fn a_first_start_reads_everything_and_creates_nothing() {
    let home = Home::new();
    let store = home.open();
    assert_eq!(load(&store), (0, String::new()));
    assert_eq!(store.load_records().notice, None);
    assert_eq!(store.tidy_runs().value, []);
    assert!(store.my_levels().is_empty() && store.drafts().value.is_empty());
    store.retry().unwrap();
    assert!(!home.root().exists());
}

#[test]
fn a_file_cut_anywhere_is_reported_once_kept_and_replaced_by_its_copy() {
    let home = home_with_volume(77);
    let whole = fs::read_to_string(home.path("settings.ron")).unwrap();
    for length in 0..whole.trim_end().len() {
        home.put("settings.ron", &whole[..length]);
        let (volume, notice) = load(&home.open());
        assert_eq!(volume, 77);
        assert!(notice.contains("settings.ron is damaged"), "{notice}");
        assert!(notice.contains("last good copy"), "{notice}");
        assert!(length == 0 || home.holds(&whole.as_bytes()[..length]));
        assert_eq!(load(&home.open()), (77, String::new()));
    }
}

#[test]
fn damage_to_both_copies_gives_the_default_and_keeps_both() {
    let home = home_with_volume(7);
    home.put("settings.ron", b"\xff\x00\x1b[2J");
    home.put("settings.ron.v1.bak", "(format: 1, data: (vol");
    let (volume, notice) = load(&home.open());
    assert_eq!(volume, 0);
    assert!(notice.contains("no good copy") && !notice.contains('\x1b'), "{notice}");
    home.open().save(&Settings { volume: 8 }).unwrap();
    assert!(home.holds(b"\xff\x00\x1b[2J") && home.holds(b"(format: 1, data: (vol"));
}

#[test]
fn damage_done_while_the_game_runs_is_not_overwritten() {
    let home = home_with_volume(7);
    home.put("settings.ron", "(format: 1, data: (volume: loud))");
    home.open().save(&Settings { volume: 8 }).unwrap();
    assert!(home.holds(b"(format: 1, data: (volume: loud))"));
    assert_eq!(load(&home.open()), (8, String::new()));
}

#[test]
fn a_newer_file_stays_in_place_while_this_version_goes_on_saving() {
    for newer in [NEWER, "(format: 2, data: (volume: 1))", "(data: [], format: 99999999999)"] {
        let home = home_with_volume(7);
        home.put("settings.ron", newer);
        let (volume, notice) = load(&home.open());
        assert_eq!(volume, 7);
        assert!(notice.contains("newer version"), "{notice}");
        home.open().save(&Settings { volume: 8 }).unwrap();
        assert_eq!(load(&home.open()).0, 8);
        assert_eq!(fs::read_to_string(home.path("settings.ron")).unwrap(), newer);
    }
}

#[test]
fn a_file_edited_by_its_owner_reads_as_meant() {
    let home = home_with_volume(7);
    home.put("settings.ron", "\u{feff}// mine\r\n(format: 1, data: (volume: 9, later: true,))\r\n");
    assert_eq!(load(&home.open()), (9, String::new()));
    fs::remove_file(home.path("settings.ron")).unwrap();
    assert_eq!(load(&home.open()), (0, String::new()));
}

#[test]
fn deep_nesting_is_only_damage() {
    let home = home_with_volume(7);
    home.put("settings.ron", format!("(format: 1, extra: {}", "[(".repeat(100_000)));
    assert_eq!(load(&home.open()).0, 7);
}

#[test]
fn a_file_that_cannot_be_read_is_not_replaced() {
    let home = home_with_volume(7);
    let file = fs::File::create(home.path("settings.ron")).unwrap();
    file.set_len(1 << 30).unwrap();
    let (volume, notice) = load(&home.open());
    assert_eq!(volume, 7);
    assert!(notice.contains("128 MiB"), "{notice}");
    assert!(home.open().save(&Settings { volume: 8 }).is_err());
    assert_eq!(fs::metadata(home.path("settings.ron")).unwrap().len(), 1 << 30);
}

#[test]
fn without_a_usable_folder_loads_are_empty_and_saves_say_why() {
    let home = Home::new();
    fs::write(home.root(), "a file, so it cannot be a folder").unwrap();
    let store = home.open();
    assert_eq!(load(&store), (0, String::new()));
    assert_eq!(store.load_records().value.iter().len(), 0);
    assert!(store.my_levels().is_empty());
    let errors = [
        store.save(&Settings { volume: 1 }).unwrap_err(),
        store.save_win(&level(0), &win(0), false).unwrap_err(),
        store.add_my_level("Mine", "").unwrap_err(),
    ];
    for error in errors {
        assert!(error.to_string().contains("cannot be made"), "{error}");
    }
}
