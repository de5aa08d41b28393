use std::fs;

use crate::process::*;

#[test]
fn a_maze_goes_through_every_form_and_back() {
    let ron = run(&["convert", EXAMPLE_1, "--to", "ron"]).ok();
    let code = feed(&["convert", "-", "--to", "code"], &*ron).ok();
    assert_eq!(run(&["solve", code.trim()]).ok(), par_line(8));
    assert_eq!(run(&["convert", &code, "--to", "ron"]).ok(), ron);
    let classic = run(&["convert", &code, "--to", "classic"]).ok();
    assert_eq!(classic, fs::read_to_string(EXAMPLE_1).unwrap());
}

#[test]
fn what_would_change_the_rules_or_cannot_be_played_is_refused() {
    run(&["convert", ALTERNATE, "--to", "classic"]).refused("take turns; use RON");
    feed(&["convert", "-", "--to", "code"], "1 2\nML").refused("no exit");
    run(&["convert", "ember1:YzBgnBqalBIW", "--to", "ron"]).refused("cut short or altered");
}

/// The samples are never rewritten: people have such files and codes.
#[test]
fn the_samples_of_every_format_still_open() {
    let map = r##########"    map: [
        "#########",
        "#S.*.+.%#",
        "#B.G.P._#",
        "#x.y.z..#",
        "#^>v<M.L#",
        "#########",
    ],
)
"##########;
    let words = r#"(
    name: "Étude \"火\"",
    author: "The Ember Brothers authors",
    note: "One holds, the \"other\" walks.",
    turns: Alternate,
"#;
    let comments = "// Every field and every glyph of format 1.\n/* strictly */\n// fires\n";
    let open =
        |name| run(&["convert", &format!("tests/samples/levels/{name}"), "--to", "ron"]).ok();
    assert_eq!(open("format-1.ron"), format!("{comments}{words}{map}"));
    assert_eq!(open("ember1.txt"), format!("{words}{map}"));
    assert_eq!(open("classic.txt"), format!("// A title\n(\n    name: \"classic\",\n{map}"));
}

#[test]
fn gear_needs_hints_and_decoys_go_through_ron_and_codes_but_not_classic_text() {
    let [ron, code] = ["gear.ron", "ember2.txt"].map(|name| format!("tests/samples/levels/{name}"));
    for sample in [&ron, &code] {
        assert_eq!(
            run(&["convert", sample, "--to", "ron"]).ok(),
            fs::read_to_string(&ron).unwrap()
        );
        assert!(run(&["convert", sample, "--to", "code"]).ok().starts_with("ember2:"));
    }
    let roped = r#"(gear: [Rope], map: ["MLS"])"#;
    feed(&["convert", "-", "--to", "classic"], roped).refused("with gear; use RON");
}
