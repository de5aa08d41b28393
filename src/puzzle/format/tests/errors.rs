//! Each mistake is named, at its place.

use unicode_width::UnicodeWidthStr;

use crate::puzzle::format::{Location, ReadError, is_unprintable, read_level};

fn error(text: &str) -> ReadError {
    read_level("level.ron", text.as_bytes()).unwrap_err()
}

/// `¦` marks the place of the mistake, and is not part of the text.
#[track_caller]
fn refused(marked: &str, words: &str) -> ReadError {
    let (before, after) = marked.split_once('¦').unwrap();
    let error = error(&[before, after].concat());
    let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().unwrap());
    assert_eq!(error.location, Location { line, column: column.chars().count() + 1 }, "{error}");
    assert!(error.to_string().contains(words), "{error}");
    error
}

/// The caret is in the terminal column where the line shows its `Q`.
#[track_caller]
fn caret_is_under_q(marked: &str) -> ReadError {
    let error = refused(marked, "unknown glyph `Q`");
    let (line, caret) = error.excerpt.split_once('\n').unwrap();
    assert_eq!(line[..line.find('Q').unwrap()].width(), caret.find('^').unwrap(), "{error}");
    assert!(!line.contains('\t'));
    error
}

#[test]
fn a_report_has_the_place_the_line_a_caret_and_advice() {
    let report = "\
level.ron:2:12: unknown glyph: a space
 2 |   map: [\"ML S\"])
   |            ^
help: write `.` for floor";
    assert_eq!(error("(\r\n  map: [\"ML S\"])\r\n").to_string(), report);
}

#[test]
fn the_caret_is_under_the_very_glyph() {
    caret_is_under_q("(\n\tmap:\t[\n\t\t\"ML¦QS\"])");
    caret_is_under_q(r#"(name: "火の兄弟 é 🔥", map: ["ML¦QS"])"#);
    caret_is_under_q(r#"(map: ["\x4d\u{4c}\u{00002e}¦QS"])"#);
    caret_is_under_q(r###"(map: [r##"#ML"##, r"..S", r#".¦Q#"#])"###);
    caret_is_under_q("(map: [\"ML\\\n     \\\r\n  .¦QS\"])");
    caret_is_under_q(r#"(note: "map: \"x\\", /* map: ["a"] /* " */ */ map: [/* "b" */ "ML¦QS"])"#);
    caret_is_under_q("2 3\n M\tL  S\n\n .\t¦Q .");
}

#[test]
fn a_long_line_is_cut_around_the_caret() {
    let floor = ".".repeat(2499);
    for text in [format!("1 5000\nM{floor}¦Q{floor}"), format!("(map: [\"M{floor}¦Q{floor}\"])")]
    {
        assert!(caret_is_under_q(&text).excerpt.len() < 200);
    }
    assert!(error(&format!("({}: 1)", "a".repeat(5000))).to_string().len() < 500);
}

#[test]
fn control_codes_are_spelt_out() {
    caret_is_under_q("(name: \"\u{1b}[2J\u{9b}\u{202e}\", map: [\"ML¦QS\"])");
    for text in ["1 3\nM\u{1b}S", "(\u{7}map: [])", "(name: \"\r\u{1b}\" x)", "(map: /\u{1b})"] {
        let report = read_level("\u{1b}]0;a\u{7}", text.as_bytes()).unwrap_err().to_string();
        assert!(!report.replace('\n', "").contains(is_unprintable), "{report:?}");
    }
}

#[test]
fn mistakes_in_a_ron_map() {
    refused(r#"(map: ["ML¦М"])"#, "U+041C");
    refused(r#"(map: ["MLS", "..¦"])"#, "this one has 2 glyphs, not 3");
    refused(r#"(map: ["MLS¦.", "...", "..."])"#, "this one has 4 glyphs, not 3");
    refused(r#"(map: ["MLS", ".¦m."])"#, "a second start for Milo");
    refused(r#"(map: ["M¦MS"])"#, "a second start for Milo");
    refused(r#"(map: ["¦M.S"])"#, "no start for Lou");
    refused(r#"(map: ["¦ML."])"#, "no exit");
    refused(r#"(gear: [Rope], map: ["M.S.¦L"])"#, "rope");
    refused("(¦map: [])", "the map is empty");
    refused(r#"(¦map: ["", ""])"#, "the map is empty");
}

#[test]
fn mistakes_in_ron_itself() {
    refused(r#"(¦turn: Free, map: ["MLS"])"#, "unknown field `turn`");
    refused(r#"(turns: ¦alternate, map: ["MLS"])"#, "`Free` or `Alternate`");
    refused(r#"(turns: ¦"Free", map: ["MLS"])"#, "without quotes");
    refused(r#"(name: "a", ¦name: "b", map: ["MLS"])"#, "a second `name`");
    refused(r#"(name: "a"¦)"#, "no `map`");
    refused("(map: [\n\"MLS\"¦ // first\n\"...\"])", "a comma is missing");
    refused("(map: [\n¦\"MLS,\n\"...\",\n])", "not closed");
    refused("(map: [\n\"MLS\",\n¦\"...,\n])", "not closed");
    refused("(map: [¦MLS])", "double quotes");
    refused("(name: ¦“Hall”, map: [])", "double quotes");
    refused(r#"(note: "C:¦\games", map: ["MLS"])"#, "backslash");
    refused("(map: [\"MLS\"]¦\n", "ends before");
    refused("(map: [\"MLS\",¦\n", "ends before");
    refused("(map: [\"MLS\"])\n¦(map: [\"MLS\"])", "after the level's end");
    refused(r#"¦Maze(map: ["MLS"])"#, "`Level(`");
    refused(r#"¦map: ["MLS"]"#, "`Level(`");
}

#[test]
fn mistakes_in_gear_needs_hints_and_decoys() {
    let level = |fields: &str| format!(r#"({fields}, map: ["MLS", "..."])"#);
    for (fields, words) in [
        ("gear: [Rope, ¦Rucksack]", "unknown gear `Rucksack`"),
        ("gear: [¦rope]", "`Rope` or `Rucksacks`"),
        ("gear: ¦Rope", "`gear: [Rope, Rucksacks]`"),
        ("gear: [¦\"Rope\"]", "without quotes"),
        ("gear: [Rope¦ Rucksacks]", "a comma is missing"),
        ("gear: [Rope], ¦\"MLS\"", "rows go inside"),
        ("needs:¦\u{a0}[Retreat]", "U+00A0"),
        ("needs: [¦Brake]", "unknown trick `Brake`"),
        ("needs: [¦Rope]", "LeaveExit, Retreat, FireBrake"),
        ("hints: ¦\"Look up\"", "`hints: [\""),
        ("hints: [¦Look]", "double quotes"),
        ("decoys: [¦3, 1]", "a column and a row"),
        ("decoys: ¦(3, 1)", "a column and a row"),
        ("decoys: [(3, 2), /* ( */ ¦(2, 3)]", "column 2, row 3 is off the map"),
        ("decoys: [¦(0, 1)]", "to (3, 2)"),
        ("decoys: [¦(4294967295, 1)]", "off the map"),
        (&format!("hints: [{}¦\"\"]", "\"\", ".repeat(100)), "limit of 100"),
    ] {
        refused(&level(fields), words);
    }
}

#[test]
fn a_newer_format_is_named_whatever_else_the_file_has() {
    let newer = "made by a newer version";
    refused(r#"(weather: Rain(1.5), map: {1: "x"}, format: ¦2)"#, newer);
    refused(r#"World(format: ¦99999999999999999999999, map: ["#, newer);
    refused(r#"(format: ¦0, map: ["MLS"])"#, "unknown format");
    refused(r#"(¦pack: (format: 2), map: ["MLS"])"#, "unknown field");
    refused("¦ember3:AAAA", newer);
}

#[test]
fn mistakes_in_classic_text() {
    refused("¦", "empty");
    refused("Maze (easy)\n¦MLS\n...\n", "size line is missing");
    refused("¦3\nMLS\n...\n", "says 3 rows, but the map has 2");
    refused("¦3\nMLS\n...\noutput: 8\n", "says 3 rows, but the map has 2");
    refused("1 3\nMLS\noutput: 3\n¦. . .\n", "second maze");
    refused("2 3\nMLS\n..¦\n", "has 2 glyphs, but the size line says 3");
    refused("2 3\nMLS\n. . . ¦.\n", "has 4 glyphs, but the size line says 3");
    refused("1 3\nM¦QS\n1 3\nMLS\n", "unknown glyph");
    refused("¦0\n", "size is 0");
    refused("¦99999999999999999999999\nMLS", "limit of 5000x5000");
}

#[test]
fn bytes_that_do_not_decode_are_refused() {
    let error = read_level("level", b"(\n name: \"caf\xe9\", map: [\"MLS\"])").unwrap_err();
    assert_eq!((&*error.message, &*error.location.to_string()), ("this is not UTF-8 text", "2:12"));
}
