//! The window speaks to players, not to programmers.

use super::rig::{Rig, home_with, level};
use crate::{
    app::Launch,
    puzzle::{Draft, format},
};

#[track_caller]
fn assert_says_plainly(rig: &mut Rig, words: &str) {
    rig.until_shown(words);
    for jargon in ["`", "os error", "engine", "Alternate", "<shared", "<clipboard", "size line"] {
        assert!(!rig.shows(jargon), "{jargon} is among {:?}", rig.widgets());
    }
}

#[test]
fn a_bad_code_gets_a_sentence() {
    let no_exit = format::to_code(&Draft::from_rows(["M.L"]).unwrap()).unwrap();
    for (pasted, words) in [
        (no_exit.as_str(), "That level is not finished: the map has no exit"),
        ("ember1:cut", "This share code is cut short or altered. Copy the whole code again"),
        ("hello", "That is not a share code or a level."),
        ("", "There is nothing to paste"),
    ] {
        let mut rig = Rig::new(Launch::Title);
        rig.paste(pasted);
        assert_says_plainly(&mut rig, words);
        assert!(!rig.shows("^"));
    }
}

#[test]
fn files_that_cannot_be_read_or_written_are_explained() {
    let mut rig = Rig::in_home(
        home_with("data", "a file"),
        Launch::Play { level: level("L*SMB"), file: None },
    );
    assert_says_plainly(&mut rig, "a file is in the way");
    rig.drop_file(rig.path(""));
    assert_says_plainly(&mut rig, "it is a folder, not a file");
    std::fs::write(rig.path("bad.ron"), r#"(map: ["MSLQ"])"#).unwrap();
    rig.drop_file(rig.path("bad.ron"));
    assert_says_plainly(&mut rig, "“Q”");
}

#[test]
fn the_solvers_and_the_editors_refusals_have_no_jargon() {
    let huge = format!("ML_S{}{}", ".".repeat(116), format!("/{}", ".".repeat(120)).repeat(119));
    let mut rig = Rig::playing(level(&huge));
    rig.keys("h");
    assert_says_plainly(&mut rig, "No hints here");

    let (mut rig, _) = super::editor::editing();
    rig.keys("Up Right Right Delete t");
    assert_says_plainly(&mut rig, "Cannot play yet");
    assert_says_plainly(&mut rig, "add one");
    ["Take turns", "Share", "Copy as classic text"].into_iter().for_each(|label| rig.click(label));
    assert_says_plainly(&mut rig, "Classic text cannot hold");
}
