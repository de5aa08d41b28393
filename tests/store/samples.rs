//! Files as released versions wrote them. Never edit a sample; a new format gets a new folder.

use std::{fs, path::Path};

use emberbros::{
    generator::Difficulty,
    puzzle::{Brother, Game, Turns},
    store::{LevelKey, Origin, Place},
};

use crate::{Home, Settings, level, runs::game};

/// A copy, because loading mends what it finds damaged.
fn format_1() -> Home {
    let (home, top) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let top = top.join("tests/samples/format-1");
    for file in walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            let name = file.path().strip_prefix(&top).unwrap().to_str().unwrap();
            home.put(name, fs::read(file.path()).unwrap());
        }
    }
    home
}

#[test]
fn records_are_found_by_todays_keys() {
    let records = format_1().open().load_records().value;
    let spark = records.get(LevelKey::of(game().level())).unwrap();
    assert_eq!(spark.name, "First \"Spark\"");
    assert_eq!((spark.best(), spark.best_helped()), (Some(10), Some(8)));
    let in_turn = records.get(LevelKey::of(&level(0).with_turns(Turns::Alternate))).unwrap();
    assert_eq!((in_turn.best(), in_turn.best_helped()), (Some(2), None));
}

#[test]
fn the_game_in_progress_resumes_from_every_origin() {
    const DAILY: &str = r#"Daily("2027-01-04")"#;
    let sample = include_str!("../samples/format-1/game.ron");
    for (written, origin) in [
        (DAILY, Origin::Daily("2027-01-04".parse().unwrap())),
        ("Campaign", Origin::Campaign),
        (r#"File("/a.ron")"#, Origin::File("/a.ron".into())),
        (r#"MyLevel("mine.ron")"#, Origin::MyLevel("mine.ron".into())),
        ("Endless(Hard)", Origin::Endless(Difficulty::Hard)),
        ("Shared", Origin::Shared),
    ] {
        let home = format_1();
        home.put("game.ron", sample.replace(DAILY, written));
        let moved = home.open().runs();
        assert_eq!((&moved.value[0].origin, moved.notice), (&origin, None));
        assert!(!home.path("game.ron").exists());
        assert_eq!(home.open().runs().value, moved.value);
        assert_is_the_sample(moved.value[0].game.clone());
    }
}

fn assert_is_the_sample(mut resumed: Game) {
    let seen = |game: &Game| (game.run().to_string(), game.active(), game.is_helped());
    assert_eq!(resumed.level(), game().level());
    assert_eq!(seen(&resumed), ("L:s M:nn".into(), Brother::L, true));
    assert!(resumed.redo() && !resumed.can_redo());
    (0..4).for_each(|_| assert!(resumed.undo()));
    assert_eq!(seen(&resumed), ("M:e".into(), Brother::M, false));
}

#[test]
fn the_game_in_progress_stays_where_it_is_if_it_cannot_be_moved() {
    let home = format_1();
    home.put("runs", "a file where the folder should be");
    assert_is_the_sample(home.open().tidy_runs().value.remove(0).game);
    assert!(home.path("game.ron").exists());
}

#[test]
fn a_document_and_its_spare_copy_open() {
    let home = format_1();
    let loaded = home.open().load::<Settings>();
    assert_eq!((loaded.value.volume, loaded.notice), (7, None));
    home.put("settings.ron", "");
    assert_eq!(home.open().load::<Settings>().value.volume, 7);
}

#[test]
fn a_draft_and_its_level_open() {
    let home = format_1();
    let store = home.open();
    assert_eq!(store.my_levels()[0].entries[0].level.as_ref().unwrap().about.name, "Mine");
    let draft = store.drafts().value.remove(0).draft;
    assert_eq!(draft.place, Some(Place::MyLevel("mine.ron".into())));
    assert!(draft.text.contains("M.SL") && !draft.changed_on_disk(&store));
}
