use std::fs;

use serde_json::json;

use crate::process::*;

#[test]
fn the_articles_examples_get_its_sentences() {
    assert_eq!(run(&["solve", EXAMPLE_1]).ok(), par_line(8));
    assert_eq!(feed(&["solve"], fs::read(EXAMPLE_2).unwrap()).ok(), par_line(13));
    assert_eq!(
        feed(&["solve", "-", "--moves"], fs::read(IMPOSSIBLE).unwrap()).ok(),
        IMPOSSIBLE_LINE
    );
}

#[test]
fn files_as_typed_read_like_clean_ones() {
    for file in files("tests/cases/as-typed") {
        assert_eq!(run(&["solve", &file]).ok(), par_line(8), "{file}");
    }
}

#[test]
fn bad_files_are_refused_by_name_and_place() {
    let refusals = [
        "decoy-off-the-map.ron:2:14: the decoy at column 1, row 5 is off the map",
        "misspelt-field.ron:3:5: unknown field `turn`",
        "newer-format.ron:2:13: this level was made by a newer version",
        "no-exit.txt:2:1: the map has no exit",
        "rope-too-short.ron:3:16: the brothers start farther apart than the rope",
        "short-row.ron:7:15: rows of unequal length",
        "size-too-small.txt:7:1: the size line says 5 rows",
        "two-mazes.txt:9:1: the size line says 6 rows",
        "unknown-glyph.ron:8:14: unknown glyph `Q`",
        "unknown-trick.ron:2:13: unknown trick `Firebrake`",
    ];
    let files = files("tests/cases/refused");
    assert_eq!(files.len(), refusals.len());
    for (file, words) in files.iter().zip(refusals) {
        run(&["solve", file]).refused(words);
    }
}

#[test]
fn moves_come_on_a_second_line() {
    assert_eq!(run(&["solve", EXAMPLE_1, "--moves"]).ok(), par_line(8) + "L:s M:nn L:nnn M:ww\n");
}

#[test]
fn json_has_one_object_a_level() {
    let solution = "L:s M:nn L:nnn M:ww";
    let expected = [
        json!({"level": EXAMPLE_1, "name": "example-1", "par": 8, "solution": solution}),
        json!({"level": "-", "name": "", "par": null, "solution": null}),
    ];
    assert_eq!(feed(&["solve", "--json", EXAMPLE_1, "-"], "1 4\nML#S").json(), expected);
}

#[test]
fn stats_name_the_engine_on_standard_error() {
    for (asked, used) in [("auto", "fields"), ("pairs", "pairs"), ("fields", "fields")] {
        let ran = run(&["solve", EXAMPLE_1, "--stats", "--engine", asked]);
        assert_eq!(ran.out, par_line(8));
        assert!(ran.err.starts_with(&format!("engine {used}, ")) && ran.err.ends_with(" ms\n"));
    }
    run(&["solve", ALTERNATE, "--engine", "fields"]).refused("only classic levels");
}

#[test]
fn many_levels_are_answered_in_order() {
    let scratch = Scratch::new();
    let (mut args, mut expected) = (vec!["solve".to_owned()], String::new());
    // Slow levels among quick ones, so that they finish out of order.
    for index in 0..100 {
        let gap = if index % 10 == 0 { 600 } else { index };
        let map = format!("(map: [\"ML{}SG\"])", ".".repeat(gap));
        let file = scratch.file(&format!("{index}.ron"), &map);
        expected += &format!("{file}: {}", par_line(2 * gap + 3));
        args.push(file);
    }
    assert_eq!(finish(isolated(BINARY).args(args)).ok(), expected);
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let ran = run(&["solve", "missing.txt", EXAMPLE_1, "tests", IMPOSSIBLE]);
    assert_eq!(ran.out, format!("{EXAMPLE_1}: {}{IMPOSSIBLE}: {IMPOSSIBLE_LINE}", par_line(8)));
    assert!(ran.err.starts_with("error: missing.txt: ") && ran.err.contains("error: tests: "));
    assert_eq!(ran.status, Some(2));
}

#[test]
fn a_campaign_number_is_a_level_unless_a_file_has_that_name() {
    let first = &files(&files("levels")[0])[0];
    assert_eq!(run(&["solve", "1-1", "--moves"]).ok(), run(&["solve", first, "--moves"]).ok());
    run(&["solve", "1-999"]).refused("chapter 1 has levels 1 to");
    run(&["solve", "0-1"]).refused("the campaign has chapters 1 to");

    let scratch = Scratch::new();
    scratch.file("1-1", "1 3\nMSL");
    let ran = finish(isolated(BINARY).args(["solve", "1-1"]).current_dir(scratch.path()));
    assert_eq!(ran.ok(), par_line(2));
}
