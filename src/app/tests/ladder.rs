//! The hints that come before the moves: a nudge in words, and the key moment.

use super::rig::{Rig, from_ron, level};
use crate::{
    app::play::hints::{Grade, Hint},
    puzzle::{Brother, Cell, Position, Trick},
    solver::KeyMoment,
};

/// Milo must walk on past the exit, to hold the button.
const PAST_THE_EXIT: &str = "L*M.SB";
const WITH_HINTS: &str = r#"(hints: ["Look right.", " ", "Look further."], map: ["L*M.SB"])"#;

/// Presses keys, and gives the hint once the solver has caught up.
fn after(rig: &mut Rig, keys: &str) -> Option<Grade> {
    rig.keys(keys);
    rig.until("the hint is ready", |rig| {
        let hint = rig.played::<Hint>();
        !hint.is_awaited() && !hint.is_in_doubt() && hint.grade() != Some(Grade::KeyMoment(None))
    });
    rig.frames(1);
    rig.played::<Hint>().grade()
}

fn moment(mover: Brother, [m, l]: [u32; 2], trick: Option<Trick>) -> Option<Grade> {
    Some(Grade::KeyMoment(Some(KeyMoment {
        mover,
        position: Position::new(Cell(m), Cell(l)),
        trick,
    })))
}

#[test]
fn the_ladder_climbs_from_the_trick_to_the_whole_way_and_every_step_is_help() {
    let mut rig = Rig::playing(level(PAST_THE_EXIT));
    assert_eq!(after(&mut rig, "h"), Some(Grade::Trick(Trick::LeaveExit)));
    assert!(rig.shows("have to leave it again") && rig.game().is_helped());
    assert_eq!(after(&mut rig, "h"), moment(Brother::M, [4, 0], Some(Trick::LeaveExit)));
    assert!(rig.shows("Milo steps off the exit") && rig.played::<Hint>().moves().is_empty());
    for grade in [Some(Grade::Stretch), Some(Grade::WholeWay), None] {
        assert_eq!(after(&mut rig, "h"), grade);
    }
    assert_eq!(after(&mut rig, "h h h"), Some(Grade::Stretch));
}

#[test]
fn the_authors_hints_come_one_a_press_until_the_tricks_are_behind() {
    let mut rig = Rig::playing(from_ron(WITH_HINTS));
    for words in ["Look right.", "Look further.", "The key moment"] {
        after(&mut rig, "h");
        assert!(rig.shows(words), "{words}");
    }
    assert_eq!(after(&mut rig, "Right Right Right"), None);
    assert_eq!(after(&mut rig, "h"), moment(Brother::L, [5, 1], None));
    assert!(rig.shows("Milo helps Lou for the last time"));
}

#[test]
fn with_no_trick_the_ladder_starts_at_the_last_help_or_else_at_the_moves() {
    assert_eq!(after(&mut Rig::playing(level("L*SMB")), "h"), moment(Brother::L, [4, 1], None));
    assert_eq!(after(&mut Rig::playing(level("M.S.L")), "h"), Some(Grade::Stretch));
    let mut rig = Rig::playing(from_ron(r#"(hints: ["Just walk."], map: ["M.S.L"])"#));
    assert_eq!(after(&mut rig, "h"), Some(Grade::Nudge(0)));
}

#[test]
fn words_and_ghosts_stay_through_other_moves_and_go_when_they_come_true() {
    for presses in ["h", "h h"] {
        let mut rig = Rig::playing(level(PAST_THE_EXIT));
        let shown = after(&mut rig, presses);
        assert_eq!(after(&mut rig, "Right Left Right Right"), shown);
        // Off the exit the wrong way: the same trick, but it is needed still.
        assert_eq!(after(&mut rig, "Left Right"), shown);
        assert_eq!(after(&mut rig, "Right"), None);
    }
}

#[test]
fn an_authors_hint_goes_after_some_moves_and_the_next_press_brings_it_back() {
    let mut rig = Rig::playing(from_ron(WITH_HINTS));
    assert_eq!(after(&mut rig, "h h Right Left Right Left"), Some(Grade::Nudge(1)));
    assert_eq!(after(&mut rig, "Right Left Right Left"), None);
    assert_eq!(after(&mut rig, "h"), Some(Grade::Nudge(1)));
}

#[test]
fn a_dead_end_says_who_is_stuck() {
    for (sketch, keys, words) in [
        ("SLM>..", "Right h", "Milo is stuck"),
        ("SML>..", "Space Right h", "Lou is stuck"),
        ("SML>..", "Right Right Space Right h", "both are stuck"),
    ] {
        let mut rig = Rig::playing(level(sketch));
        rig.keys(keys);
        rig.until_shown(words);
    }
}

#[test]
fn an_impossible_level_says_why_unasked() {
    Rig::playing(level("L*SM")).until_shown("the map has no orange button");
}
