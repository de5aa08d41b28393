use std::{collections::HashSet, fs};

use emberbros::puzzle::format::read_draft;

use crate::process::*;

/// Runs `generate` with arguments split at spaces, and then with others as they are.
fn generate(words: &str, more: &[&str]) -> Ran {
    run(&[&["generate"], &*words.split_whitespace().collect::<Vec<_>>(), more].concat())
}

/// The output of the command in a generated file's first line.
fn repeat(ron: &str) -> String {
    let words = ron.lines().next().unwrap().strip_prefix("// emberbros generate").unwrap();
    generate(words, &[]).ok()
}

#[test]
fn the_default_is_a_tidy_medium_level_of_two_colours_at_9x9() {
    let ron = generate("--seed 1", &[]).ok();
    assert!(ron.contains("--difficulty medium --size 9x9 --colours 2 --seed 1\n"), "{ron}");
    let report = &feed(&["check", "--strict", "--json", "-"], ron).json()[0];
    assert!((4..=7).contains(&report["handoffs"].as_u64().unwrap()), "{report}");
}

#[test]
fn a_fresh_seed_is_recorded_in_a_command_that_repeats_the_level() {
    let [first, second] = [(); 2].map(|()| generate("--difficulty easy --size 7x6", &[]).ok());
    assert_ne!(first, second);
    assert_eq!(repeat(&first), first);

    let ron = generate("--size 8 --colors 1 --ice --arrows --vents --alternate --seed 2", &[]).ok();
    assert!(ron.contains("turns: Alternate"), "{ron}");
    assert_eq!(repeat(&ron), ron);
}

#[test]
fn a_batch_has_no_two_alike_and_stops_when_the_size_has_no_more() {
    let scratch = Scratch::new();
    let folder = scratch.path().join("new/pack").display().to_string();
    let ran =
        generate("--difficulty easy --colours 1 --size 7x3 --seed 1 --count 99 --out", &[&folder]);
    let paths = files(&folder);
    assert_eq!(ran.out.lines().collect::<Vec<_>>(), paths);
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains(&format!("wrote {} of 99 levels", paths.len())), "{ran:?}");

    let shape =
        |path: &String| read_draft(path, &fs::read(path).unwrap()).unwrap().draft.canonical().map;
    assert_eq!(paths.iter().map(shape).collect::<HashSet<_>>().len(), paths.len());
}

#[test]
fn a_batch_repeats_and_never_replaces_a_file() {
    let scratch = Scratch::new();
    let folder = scratch.path().display().to_string();
    let batch =
        || generate("--difficulty easy --size 6x6 --seed 5 --count 4 --out", &[&folder]).ok();
    let listed = batch();
    let paths = files(&folder);
    assert_eq!(paths.len(), 4);
    assert_eq!(run(&["check", "--strict", &folder]).status, Some(0));
    let last = fs::read_to_string(&paths[3]).unwrap();
    assert_eq!(repeat(&last), last);
    assert_eq!((batch(), files(&folder)), (listed, paths.clone()));

    fs::write(&paths[3], "edited").unwrap();
    let again = batch();
    assert_eq!(fs::read_to_string(&paths[3]).unwrap(), "edited");
    assert_eq!(fs::read_to_string(again.lines().last().unwrap()).unwrap(), last);
}

#[test]
fn a_random_maze_is_classic_text_that_its_seed_repeats() {
    let fresh = generate("--random --size 12x12", &[]);
    assert_eq!((fresh.out.lines().next(), fresh.out.lines().count()), (Some("12"), 13));
    assert_eq!(generate(&format!("--random --size 12x12 --{}", fresh.err), &[]).ok(), fresh.out);
    feed(&["solve"], fresh.out).ok();
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (words, reason) in [
        ("--colours 1 --difficulty hard", "never needs more than 3"),
        ("--colours 4", "1, 2 or 3 colours"),
        ("--size 4x4", "at least 7 cells"),
        ("--size 100x100", "from 3 to 32"),
        ("--size 9by9", "as in 12x9"),
        ("--size 5x5 --difficulty fiendish", "found no fiendish level"),
        ("--difficulty brutal", "fiendish"),
        ("--count 3", "--out"),
        ("--random --ice", "--ice"),
        ("--random --size 5001x9", "5000x5000"),
    ] {
        generate(words, &[]).refused(reason);
    }
    let scratch = Scratch::new();
    generate("--out", &[&scratch.file("taken", "")]).refused("cannot be used as a folder");
}
