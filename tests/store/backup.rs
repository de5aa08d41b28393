//! Exporting everything, and merging it into other saved data.

use std::fs;

use emberbros::store::{
    Backup, BackupError, DraftId, LevelKey, Origin, Place, Tally, UnsavedDraft, campaign,
};

use crate::{Home, Settings, level, run, win};

const MINE: &str = "// Mine.\r\n(map: [\"MSL\"])";

fn exported(home: &Home) -> String {
    home.open().export().value.to_text().unwrap()
}

fn import(home: &Home, text: &str) -> Tally {
    home.open().import(&Backup::read(text.into()).unwrap()).unwrap()
}

fn with_everything() -> Home {
    let home = Home::new();
    let store = home.open();
    store.save(&Settings { volume: 7 }).unwrap();
    store.save_win(&level(1), &win(1), false).unwrap();
    store.save_win(&level(2), &win(1), false).unwrap();
    store.save_run(&run(level(3), "M:e M:e", Origin::Shared)).unwrap();
    store.save_run(&run(level(4), "M:e M:e", Origin::MyLevel("Pack/My Level.ron".into()))).unwrap();
    home.put("levels/Pack/My Level.ron", MINE);
    let place = Some(Place::MyLevel("Pack/My Level.ron".into()));
    let draft = UnsavedDraft {
        text: "edits".into(),
        place,
        on_disk: Some(MINE.into()),
        sources: Vec::new(),
    };
    store.keep_draft(DraftId::fresh(), &draft).unwrap();
    home
}

#[test]
fn everything_arrives_whole_and_a_second_import_adds_nothing() {
    let (text, new) = (exported(&with_everything()), Home::new());
    assert_eq!(
        import(&new, &text),
        Tally { records: 2, runs: 2, levels: 1, drafts: 1, left_out: 0 }
    );
    assert_eq!(import(&new, &text), Tally::default());
    assert_eq!(exported(&new), text);
    assert_eq!(fs::read_to_string(new.path("levels/Pack/My Level.ron")).unwrap(), MINE);
    assert_eq!(new.open().load::<Settings>().value.volume, 7);
}

#[test]
fn importing_merges_and_never_overwrites() {
    let (text, home) = (exported(&with_everything()), Home::new());
    let store = home.open();
    store.save(&Settings { volume: 1 }).unwrap();
    store.save_win(&level(1), &win(0), false).unwrap();
    store.save_win(&level(2), &win(2), false).unwrap();
    store.save_run(&run(level(3), "L:w", Origin::Shared)).unwrap();
    store.save_run(&run(level(4), "M:e", Origin::Shared)).unwrap();
    home.put("levels/Pack/my level.ron", "my own");

    assert_eq!(
        import(&home, &text),
        Tally { records: 1, runs: 2, levels: 1, drafts: 1, left_out: 0 }
    );
    assert_eq!(import(&home, &text), Tally::default());
    assert_eq!(store.load::<Settings>().value.volume, 1);
    let records = store.load_records().value;
    let best = |number| records.get(LevelKey::of(&level(number))).unwrap().best();
    assert_eq!((best(1), best(2)), (Some(2), Some(4)));

    let game = |number| store.take_up_run(LevelKey::of(&level(number)), None).value.unwrap().game;
    let (mut differing, further) = (game(3), game(4));
    assert_eq!(
        (differing.run().to_string(), further.run().to_string()),
        ("L:w".into(), "M:ee".into())
    );
    assert!(differing.undo() && differing.undo() && differing.run().to_string() == "M:ee");

    assert!(home.holds(b"my own"));
    let draft = store.drafts().value.remove(0).draft;
    assert_eq!(draft.place, Some(Place::MyLevel("Pack/My Level-2.ron".into())));
    assert!(!draft.changed_on_disk(&store));
}

#[test]
fn what_could_not_be_saved_is_exported_all_the_same() {
    let home = Home::new();
    fs::write(home.root(), "a file where the folder should be").unwrap();
    let store = home.open();
    store.save_win(&level(1), &win(1), false).unwrap_err();
    store.save_run(&run(level(2), "M:e", Origin::Shared)).unwrap_err();
    store.keep_draft(DraftId::fresh(), &UnsavedDraft::default()).unwrap_err();
    store.save(&Settings { volume: 7 }).unwrap_err();
    assert_eq!(store.export().value.settings(), Some(Settings { volume: 7 }));
    assert_eq!(
        store.export().value.tally(),
        Tally { records: 1, runs: 1, levels: 0, drafts: 1, left_out: 0 }
    );
}

#[test]
fn a_level_that_cannot_be_exported_is_named() {
    let home = Home::new();
    home.put("levels/latin.ron", b"(name: \"caf\xe9\")");
    assert_eq!(home.open().export().notice.unwrap(), "latin.ron is left out: it is not text.");
}

#[test]
fn names_and_paths_from_elsewhere_stay_inside_my_levels() {
    let names = [
        "../../up.ron",
        "/root.ron",
        r"C:\x\y.ron",
        ".hidden/nul.txt",
        "a/b/c/d/e/f/g.ron",
        "run.sh",
    ];
    let levels: Vec<_> = (0..).zip(names).map(|(at, name)| format!("{name:?}: \"{at}\"")).collect();
    let draft = r#"(kept_at: "2027-01-04T00:00:00Z", draft: (text: "", place: Some(File("/a.ron")), on_disk: None))"#;
    let text = format!(
        "(format: 1, data: (records: {{}}, runs: [], drafts: [{draft}], levels: {{{}}}, settings: None))",
        levels.join(", ")
    );
    let home = Home::new();
    import(&home, &text);
    let entries = home.open().my_levels().into_iter().flat_map(|pack| pack.entries);
    assert_eq!(
        entries.map(|entry| entry.name).collect::<Vec<_>>(),
        [
            "c-x-y.ron",
            "run.sh.ron",
            "c/d/e/f/g.ron",
            "hidden/nul-level.txt",
            "untitled/root.ron",
            "untitled/untitled/up.ron"
        ]
    );
    assert_eq!(home.open().drafts().value[0].draft.place, None);
}

#[test]
fn a_file_that_is_cut_newer_or_something_else_is_refused() {
    let text = exported(&with_everything());
    let refusal = |text: &str| Backup::read(text.into()).err().unwrap();
    assert_eq!(refusal(&text.replacen("format: 1", "format: 2", 1)), BackupError::Newer);
    for other in [&text[..text.len() / 2], MINE, ""] {
        assert!(matches!(refusal(other), BackupError::Damaged(_)));
    }
}

#[test]
fn an_import_pushes_out_no_run_and_replaces_no_record_with_a_false_one() {
    let ([theirs, home], first) = ([Home::new(), Home::new()], &campaign::chapters()[0].levels[0]);
    for (home, numbers) in [(&home, 0..195), (&theirs, 190..210)] {
        numbers.for_each(|number| {
            home.open().save_run(&run(level(number), "M:e", Origin::Shared)).unwrap()
        });
    }
    theirs.open().save_win(first, &win(0), false).unwrap();
    assert_eq!(
        import(&home, &exported(&theirs)),
        Tally { runs: 5, left_out: 10, ..Tally::default() }
    );
    assert_eq!(home.open().tidy_runs().value.last().unwrap().key, LevelKey::of(&level(0)));
}

#[test]
fn help_given_on_another_device_comes_back_with_the_run() {
    let ([theirs, home], mut saved) =
        ([Home::new(), Home::new()], run(level(0), "M:e", Origin::Shared));
    home.open().save_run(&saved).unwrap();
    saved.game.mark_helped();
    theirs.open().save_run(&saved).unwrap();
    assert_eq!(import(&home, &exported(&theirs)).runs, 1);
    assert!(home.open().runs().value[0].game.is_helped());
}
