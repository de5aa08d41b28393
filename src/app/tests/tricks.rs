//! Tricks after a win, in the help, and for authors.

use super::devices::resize;
use super::rig::{Rig, campaign_level, from_ron, home_with, level};
use crate::{
    app::{
        Launch,
        editor::{DraftCheck, Edit, Editor},
        library::records::Progress,
    },
    puzzle::Trick,
};

const MEANT: &str = r#"(needs: [LeaveExit], hints: ["Look right."], map: ["L*MSB"])"#;

#[test]
fn a_win_names_its_tricks_and_the_help_keeps_them() {
    let mut rig = Rig::playing(level("L*MSB"));
    rig.keys("F1");
    assert!(rig.shows("Tricks you have met: 0 of 7") && !rig.shows("Leaving the exit"));
    rig.keys("Escape");
    assert!(!rig.shows("needed"));
    rig.win();
    rig.until_shown("Trick needed: Leaving the exit");
    let mut rig = rig.reopen(Launch::Title);
    rig.keys("F1");
    assert!(rig.shows("Tricks you have met: 1 of 7") && rig.shows("Leaving the exit."));
}

#[test]
fn campaign_wins_from_before_there_were_tricks_count() {
    let mut rig = Rig::new(Launch::Title);
    rig.change(|progress: &mut Progress| {
        _ = progress.records.add_win(&campaign_level("7-5"), &Default::default(), true)
    });
    rig.keys("F1");
    rig.until_shown("Locked button.");
}

#[test]
fn the_stroke_that_lets_in_a_short_cut_has_it_drawn() {
    let home = home_with("meant.ron", MEANT);
    let path = home.path().join("meant.ron");
    let mut rig = Rig::in_home(home, Launch::Edit(Some(path)));
    resize(&mut rig, 1280.0, 1000.0, 1.0);
    rig.until_shown("Needs: Leaving the exit");
    assert!(rig.get::<DraftCheck>().short_cut.is_empty());
    rig.keys("Up Delete");
    rig.until_shown("Short cut: it can be won without “Leaving the exit”, in 4 moves");
    assert!(!rig.get::<DraftCheck>().short_cut.is_empty());
    rig.click("Leaving the exit");
    rig.until("it is no short cut", |rig| rig.shows("Needs no trick") && !rig.shows("Short cut"));
    assert!(rig.get::<DraftCheck>().short_cut.is_empty());
}

#[test]
fn needs_hints_and_decoys_are_set_in_the_editor() {
    let mut rig = Rig::new(Launch::Title);
    resize(&mut rig, 1280.0, 1000.0, 1.0);
    rig.trigger(Edit::Copy(level("L*MSB/#G.##").to_draft()));
    rig.until_shown("row 2 is idle");
    rig.keys("6 Space");
    rig.until("the decoy is accepted", |rig| {
        rig.get::<DraftCheck>().is_complete() && rig.shows("Nothing is idle")
    });
    rig.click("Leaving the exit");
    let last = rig.widgets().into_iter().rfind(|widget| widget.label == "Rope brake").unwrap().rect;
    rig.click_at(last.center_bottom() + [0.0, 18.0].into());
    rig.keys("o k");
    let about = &rig.get::<Editor>().canvas.draft().about;
    assert_eq!(
        (about.needs, &about.hints[..], &about.decoys[..]),
        (Trick::LeaveExit.into(), &["ok".to_owned()][..], &[(2, 2)][..])
    );
}

#[test]
fn in_mid_run_the_editor_hides_them_until_asked_and_then_it_is_help() {
    let mut rig = Rig::playing(from_ron(MEANT));
    resize(&mut rig, 1280.0, 1000.0, 1.0);
    rig.keys("Right Escape");
    rig.click("Edit a copy");
    rig.until_shown("Par 6");
    rig.keys("Up Delete");
    rig.until("all is checked", |rig| rig.shows("Par 4") && rig.get::<DraftCheck>().is_complete());
    let secrets =
        |rig: &mut Rig| ["Needs", "Look right.", "Short cut"].map(|words| rig.shows(words));
    assert_eq!((secrets(&mut rig), rig.game().is_helped()), ([false; 3], false));
    rig.click("Show tricks and hints");
    assert_eq!((secrets(&mut rig), rig.game().is_helped()), ([true; 3], true));
}

#[test]
fn after_a_win_the_editor_is_help_only_if_it_has_something_to_tell() {
    for (sketch, tells) in [("L*SMB", false), ("L*MSB", true)] {
        let mut rig = Rig::playing(level(sketch));
        rig.win();
        rig.trigger(Edit::Copy(level(sketch).to_draft()));
        rig.until_shown("Par ");
        rig.until("all is checked", |rig| rig.get::<DraftCheck>().is_complete());
        rig.frames(2);
        assert_eq!(rig.game().is_helped(), tells, "{sketch}");
    }
}
