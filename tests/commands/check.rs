use std::fs;

use serde_json::{Value, json};

use crate::process::*;

const CLEAN: &str = r#"(map: ["L*SMB"])"#;
const WITH_POCKET: &str = "(\n  map: [\n    \"L*SMB#.\",\n  ],\n)\n";

/// The objects printed, whatever the status.
fn objects(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_clean_level_is_one_line_from_any_source() {
    let measures = "par 5, hand-offs 2, depth 1\n";
    let file = Scratch::new();
    let path = file.file("hall.ron", CLEAN);
    assert_eq!(run(&["check", "--strict", &path]).ok(), format!("{path}: {measures}"));
    assert_eq!(feed(&["check", "-"], CLEAN).ok(), format!("<stdin>: {measures}"));
    let code = run(&["convert", &path, "--to", "code"]).ok();
    assert_eq!(run(&["check", code.trim()]).ok(), format!("<share code>: {measures}"));
    assert!(run(&["check", "1-1"]).ok().starts_with("1-1: par "));
}

#[test]
fn the_known_levels_get_their_par_and_handoffs() {
    let table = fs::read_to_string("tests/cases/levels.tsv").unwrap();
    for row in table.lines().skip(1) {
        let [file, par, handoffs] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ran = run(&["check", "--json", &format!("tests/cases/{file}")]);
        let [par, handoffs] = [par, handoffs].map(|number| json!(number.parse::<u32>().ok()));
        let found = &objects(&ran)[0];
        assert_eq!((&found["par"], &found["handoffs"]), (&par, &handoffs), "{file}");
        assert_eq!(ran.status, Some(par.is_null().into()), "{file}");
    }
}

#[test]
fn a_warning_points_at_its_glyph_and_fails_only_when_strict() {
    let expected = "\
<stdin>: par 5, hand-offs 2, depth 1
<stdin>:3:12: warning: nobody can ever reach the floor at column 7, row 1
 3 |     \"L*SMB#.\",
   |            ^
";
    assert_eq!(feed(&["check", "-"], WITH_POCKET).ok(), expected);
    let strict = feed(&["check", "--strict", "-"], WITH_POCKET);
    assert_eq!((strict.status, &*strict.out), (Some(1), expected));
}

#[test]
fn json_places_a_problem_in_the_file_and_on_the_map() {
    let problem = json!({
        "severity": "warning", "kind": "unreachable", "line": 3, "column": 12, "cells": [[7, 1]],
        "message": "nobody can ever reach the floor at column 7, row 1",
    });
    let expected = json!({
        "level": "-", "name": "", "verdict": "winnable", "par": 5, "handoffs": 2, "depth": 1,
        "gear": [], "tricks": [],
        "problems": [problem], "skipped": [],
    });
    assert_eq!(feed(&["check", "--json", "-"], WITH_POCKET).json(), [expected]);
}

#[test]
fn a_short_cut_is_a_fault_that_points_at_the_trick_and_can_be_replayed() {
    let level = r#"(gear: [Rucksacks], needs: [LeaveExit, RopeBrake], map: ["L*MSB"])"#;
    let ran = feed(&["check", "--json", "-"], level);
    let found = &objects(&ran)[0];
    assert_eq!((&found["gear"], &found["tricks"]), (&json!(["Rucksacks"]), &json!(["LeaveExit"])));
    let problem = &found["problems"][0];
    assert_eq!((ran.status, &problem["kind"]), (Some(1), &json!("unneeded-trick")));
    let solution = problem["solution"].as_str().unwrap();
    assert_eq!(feed(&["replay", "-", solution], level).ok(), "Wins in 6 moves\n");

    let text = feed(&["check", "-"], level).out;
    assert!(text.starts_with("<stdin>: par 6, hand-offs 2, depth 0, tricks LeaveExit\n"), "{text}");
    assert!(text.contains(":1:40: error: the level is meant to need RopeBrake"), "{text}");
    assert!(text.ends_with(&format!("^\n<stdin>: short cut: {solution}\n")), "{text}");
}

#[test]
fn the_campaign_passes_a_strict_check() {
    run(&["check", "--strict", "levels"]).ok();
}

#[test]
fn an_impossible_level_is_a_fault_with_a_reason() {
    let ran = run(&["check", IMPOSSIBLE]);
    assert_eq!(ran.status, Some(1));
    assert!(ran.out.contains(":5:14: error: each brother can reach the exit, but never both"));
}

#[test]
fn a_malformed_level_is_a_fault_with_a_caret() {
    for file in files("tests/cases/refused") {
        let ran = run(&["check", &file]);
        assert_eq!((ran.status, ran.out), (Some(1), format!("{file}: malformed\n")));
        assert!(
            ran.err.starts_with(&format!("{file}:")) && ran.err.ends_with("^\n"),
            "{}",
            ran.err
        );

        let ran = run(&["check", "--json", &file]);
        let found = &objects(&ran)[0];
        assert_eq!((ran.status, &found["par"]), (Some(1), &Value::Null));
        assert_eq!(found["problems"][0]["kind"], "malformed");
    }
}

#[test]
fn too_large_is_a_fault_but_not_impossible() {
    let floor = format!("{}\n", ".".repeat(101)).repeat(100);
    let ran = feed(&["check", "-"], format!("101\nMLS_{}\n{floor}", ".".repeat(97)));
    assert_eq!(ran.status, Some(1));
    assert!(ran.out.starts_with("<stdin>: too large\n") && ran.out.contains("10000"), "{ran:?}");
    assert!(ran.out.contains("<stdin>: note: ") && !ran.out.contains("impossible"), "{ran:?}");
}

#[test]
fn paths_keep_their_order_and_folders_are_sorted() {
    let folder = Scratch::new();
    fs::create_dir(folder.path().join("b")).unwrap();
    for other in ["notes.txt", "._a.ron"] {
        folder.file(other, "not a level");
    }
    let mut names = vec!["a.ron".to_string(), "b/x.RON".into()];
    names.extend((10..50).map(|number| format!("c{number}.ron")));
    let mut expected: Vec<_> = names.iter().rev().map(|name| folder.file(name, CLEAN)).collect();
    expected.extend([EXAMPLE_2.into()]);
    expected.reverse();
    expected.push(EXAMPLE_1.into());

    let found = run(&["check", "--json", EXAMPLE_2, folder.path().to_str().unwrap(), EXAMPLE_1]);
    let levels: Vec<_> = found.json().iter().map(|level| level["level"].clone()).collect();
    assert_eq!(levels, expected);
}

#[test]
fn a_missing_path_is_bad_input_and_stops_nothing() {
    let folder = Scratch::new();
    folder.file("a.ron", "(");
    folder.file("b.ron", WITH_POCKET);
    let ran = run(&["check", "absent.ron", folder.path().to_str().unwrap(), EXAMPLE_1]);
    assert_eq!(ran.status, Some(2));
    assert!(ran.err.contains("absent.ron"));
    assert!(ran.out.contains("example-1.txt: par 8"), "{ran:?}");
    assert!(ran.out.ends_with("1 with errors, 1 not opened\n"), "{ran:?}");
}

#[test]
fn checking_nothing_does_not_pass() {
    run(&["check"]).refused("PATH");
    run(&["check", Scratch::new().path().to_str().unwrap()]).refused("has no .ron files");
    run(&["check", "-", "-"]).refused("only once");
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_a_broken_one_is_named() {
    use std::os::unix::fs::symlink;

    let (folder, elsewhere) = (Scratch::new(), Scratch::new());
    let root = folder.path();
    folder.file("a.ron", CLEAN);
    elsewhere.file("b.ron", CLEAN);
    symlink(&root, root.join("self")).unwrap();
    symlink("absent", root.join("stale")).unwrap();
    for name in ["pack", "pack-again"] {
        symlink(elsewhere.path(), root.join(name)).unwrap();
    }
    let found = run(&["check", "--json", root.to_str().unwrap()]).json();
    assert_eq!(found.iter().map(|level| &level["name"]).collect::<Vec<_>>(), ["a", "b"]);

    symlink("absent", root.join("gone.ron")).unwrap();
    let ran = run(&["check", root.to_str().unwrap()]);
    assert!(ran.status == Some(2) && ran.err.contains("gone.ron"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_command_the_terminal() {
    let folder = Scratch::new();
    folder.file("\u{1b}[2J.ron", WITH_POCKET);
    for form in [&["check"][..], &["check", "--json"]] {
        let out = run(&[form, &[folder.path().to_str().unwrap()]].concat()).ok();
        assert!(out.contains("[2J") && !out.contains('\u{1b}'), "{out:?}");
    }
}
