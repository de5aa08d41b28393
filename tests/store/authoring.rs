//! My levels, and the editor's drafts.

use std::{collections::HashSet, fs, thread};

use emberbros::store::{DraftId, Place, UnsavedDraft, file_name_for};
use proptest::prelude::*;

use crate::Home;

const GOOD: &str = r#"(map: ["MSL"])"#;

/// Each entry as `pack: name`, with a `!` if it is broken.
fn listing(home: &Home) -> Vec<String> {
    let mut lines = Vec::new();
    for pack in home.open().my_levels() {
        for entry in pack.entries {
            let mark = if entry.level.is_ok() { "" } else { "!" };
            lines.push(format!("{}: {}{mark}", pack.name, entry.name));
        }
    }
    lines
}

#[test]
fn sub_folders_are_packs_and_a_broken_file_hides_no_other() {
    let home = Home::new();
    for name in ["z.ron", "pack/2.RON", "pack/deep/3.ron", ".hidden.ron", ".git/x.ron", "z.ron~"] {
        home.put(&format!("levels/{name}"), GOOD);
    }
    home.put("levels/classic.txt", "1 3\nMSL\n");
    home.put("levels/pack/1.ron", r#"(map: ["MS?L"])"#);
    assert_eq!(
        listing(&home),
        [
            ": classic.txt",
            ": z.ron",
            "pack: pack/1.ron!",
            "pack: pack/2.RON",
            "pack/deep: pack/deep/3.ron"
        ]
    );
    let error = home.open().my_levels()[1].entries[0].level.clone().unwrap_err();
    assert!(error.contains("pack/1.ron:1:11"), "{error}");
}

#[cfg(unix)]
#[test]
fn loops_pipes_and_huge_files_are_harmless() {
    use std::os::unix::fs::symlink;
    let home = Home::new();
    home.put("levels/good.ron", GOOD);
    home.put("elsewhere/linked.ron", GOOD);
    fs::File::create(home.path("levels/huge.ron")).unwrap().set_len(1 << 30).unwrap();
    let pipe = std::process::Command::new("mkfifo").arg(home.path("levels/pipe.ron")).status();
    assert!(pipe.unwrap().success());
    for (target, link) in [
        (".", "loop"),
        ("self.ron", "self.ron"),
        ("nowhere", "dangling.ron"),
        ("../elsewhere", "pack"),
        ("../elsewhere", "same-pack"),
    ] {
        symlink(target, home.path("levels").join(link)).unwrap();
    }
    assert_eq!(
        listing(&home),
        [
            ": dangling.ron!",
            ": good.ron",
            ": huge.ron!",
            ": pipe.ron!",
            ": self.ron!",
            "pack: pack/linked.ron"
        ]
    );
}

#[test]
fn file_names_are_plain() {
    for (name, file) in [
        ("Lou's First Spark!", "lous-first-spark.ron"),
        ("../../up\\and:away", "up-and-away.ron"),
        ("Огонь 火", "огонь-火.ron"),
        (" .\0\n", "untitled.ron"),
        ("NUL", "nul-level.ron"),
        ("com1.", "com1-level.ron"),
    ] {
        assert_eq!(file_name_for(name), file);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_name_makes_a_dangerous_file_name(name in prop::collection::vec(any::<char>(), 0..300)) {
        let file = file_name_for(&String::from_iter(name));
        let stem = file.strip_suffix(".ron").unwrap();
        prop_assert!((1..100).contains(&stem.len()) && !stem.starts_with('-'));
        prop_assert!(!stem.contains(|c: char| c.is_control() || r#"/\:*?"<>|. "#.contains(c)));
    }
}

#[test]
fn new_levels_of_one_name_replace_nothing() {
    let home = &Home::new();
    home.put("levels/Spark.ron", "theirs");
    home.put("levels/spark-2.ron/inside.ron", GOOD);
    let names: HashSet<_> = thread::scope(|scope| {
        let saves = ["a", "b", "c", "d"].map(|text| {
            (text, scope.spawn(move || home.open().add_my_level("Spark", text).unwrap()))
        });
        HashSet::from(saves.map(|(text, save)| {
            let place = save.join().unwrap();
            assert_eq!(place.text(&home.open()).unwrap(), text);
            place.to_string()
        }))
    });
    assert_eq!(names, (3..7).map(|number| format!("spark-{number}.ron")).collect());
    assert!(home.holds(b"theirs"));
}

#[test]
fn an_entry_cannot_lead_out_of_the_folder() {
    let home = Home::new();
    assert!(Place::MyLevel("../../escaped.ron".into()).write(&home.open(), GOOD).is_err());
    assert!(!home.holds(GOOD.as_bytes()) && !home.0.path().join("escaped.ron").exists());
}

fn draft(text: &str) -> UnsavedDraft {
    UnsavedDraft { text: text.into(), ..UnsavedDraft::default() }
}

fn draft_texts(home: &Home) -> Vec<String> {
    home.open().drafts().value.into_iter().map(|kept| kept.draft.text).collect()
}

#[test]
fn several_drafts_are_kept_newest_first_until_removed() {
    let (home, [first, second]) = (Home::new(), [DraftId::fresh(), DraftId::fresh()]);
    for (id, text) in [(first, "one"), (second, "two"), (first, "one, edited")] {
        home.open().keep_draft(id, &draft(text)).unwrap();
    }
    assert_eq!(draft_texts(&home), ["one, edited", "two"]);
    home.open().remove_draft(first).unwrap();
    assert_eq!(draft_texts(&home), ["two"]);
    home.open().remove_draft(second).unwrap();
    assert_eq!(fs::read_dir(home.path("drafts")).unwrap().count(), 0);
}

#[test]
fn claiming_a_draft_that_another_game_is_editing_loses_neither() {
    let (home, theirs) = (Home::new(), DraftId::fresh());
    let store = home.open();
    store.keep_draft(theirs, &draft("start")).unwrap();
    let listed = store.drafts().value.remove(0);
    store.keep_draft(theirs, &draft("their edit")).unwrap();
    let ours = store.claim_draft(&listed).unwrap();
    store.keep_draft(ours, &draft("our edit")).unwrap();
    assert_eq!(draft_texts(&home), ["our edit", "their edit"]);

    store.claim_draft(&store.drafts().value[0]).unwrap();
    assert_eq!(draft_texts(&home), ["our edit", "their edit"]);
}

#[test]
fn a_draft_tells_when_its_file_changed() {
    let home = Home::new();
    let store = home.open();
    home.put("loose.ron", GOOD);
    for place in [Place::File(home.path("loose.ron")), store.add_my_level("Mine", GOOD).unwrap()] {
        let on_disk = place.text(&store);
        let draft = UnsavedDraft { place: Some(place.clone()), on_disk, ..draft("edits") };
        store.keep_draft(DraftId::fresh(), &draft).unwrap();
        let restored = store.drafts().value.remove(0).draft;
        assert!(!restored.changed_on_disk(&store));
        fs::write(place.path(&store).unwrap(), "changed elsewhere").unwrap();
        assert!(restored.changed_on_disk(&store));
    }
}
