//! No run during which part of an answer was shown is recorded as unaided.

use super::{
    hints::{FAVOUR, WIN},
    rig::{Rig, level},
};
use crate::{
    app::{
        Launch,
        editor::Edit,
        library::{onwards::Continue, opening::Play},
    },
    store::Origin,
};

/// Won once in 11 moves, two over par, and then one move into a new run.
fn in_second_run() -> Rig {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys(&format!("Left Right {WIN} r Space Left"));
    assert_eq!(rig.bests(), Some((Some(11), None)));
    rig
}

#[track_caller]
fn assert_wins_only_with_help(rig: &mut Rig) {
    assert!(rig.shows("with help"));
    rig.win();
    assert_eq!(rig.bests(), Some((Some(11), Some(9))));
    assert!(!rig.shows("Perfect!"));
}

fn watch_the_shortest_way(rig: &mut Rig) {
    rig.keys("Escape");
    rig.click("Watch the shortest way");
}

fn edit_a_copy(rig: &mut Rig) {
    rig.keys("Escape");
    rig.click("Edit a copy");
    rig.until_shown("Par 9");
    rig.until_shown("Solution");
}

#[test]
fn the_solution_of_a_copy_in_the_editor_is_help_even_if_the_copy_was_turned() {
    for keys in ["o", "r o", "r o o"] {
        let mut rig = in_second_run();
        edit_a_copy(&mut rig);
        rig.keys(keys);
        rig.until("the overlay shows", |rig| rig.shows("Move 0 of 9") || rig.game().is_helped());
        rig.keys("Escape Enter");
        assert_wins_only_with_help(&mut rig);
    }
}

#[test]
fn a_hint_in_test_play_is_help_to_the_run_that_is_put_away() {
    for keys in ["t", "f t"] {
        let mut rig = in_second_run();
        edit_a_copy(&mut rig);
        rig.keys(keys);
        rig.until_solved();
        rig.keys("h");
        let mut rig = rig.reopen(Launch::Title);
        rig.trigger(Continue);
        assert_wins_only_with_help(&mut rig);
    }
}

#[test]
fn a_copy_in_the_editor_with_no_overlay_is_no_help() {
    let mut rig = in_second_run();
    edit_a_copy(&mut rig);
    rig.keys("t Left t Escape Enter");
    rig.win();
    assert_eq!(rig.bests(), Some((Some(9), None)));
}

#[test]
fn watching_the_shortest_way_is_help_even_if_the_game_closes_meanwhile() {
    let mut rig = in_second_run();
    watch_the_shortest_way(&mut rig);
    let mut rig = rig.reopen(Launch::Title);
    rig.keys("Enter");
    assert_eq!(rig.run(), "L:w");
    assert_wins_only_with_help(&mut rig);
}

#[test]
fn help_reaches_a_run_that_is_undone_restarted_or_won() {
    for (before, after) in [("z", "y"), ("r", "z"), (&WIN["Space Left ".len()..], "z")] {
        let mut rig = in_second_run();
        rig.keys(before);
        watch_the_shortest_way(&mut rig);
        rig.keys(&format!("Escape {after}"));
        assert!(rig.game().moves() > 0 && rig.game().is_helped(), "{before}");
    }
}

#[test]
fn a_restart_begins_an_unaided_run() {
    let mut rig = in_second_run();
    rig.keys(&format!("h r {WIN}"));
    assert_eq!(rig.bests(), Some((Some(9), None)));
}

#[test]
fn watching_ones_own_unaided_run_is_no_help() {
    let mut rig = in_second_run();
    rig.keys("Escape");
    rig.click("Watch my best run");
    rig.keys("Escape");
    assert!(!rig.game().is_helped());
}

#[test]
fn a_win_stays_what_it_was_after_the_shortest_way_is_watched() {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys(&format!("{WIN} p Escape"));
    assert!(rig.shows("Perfect!") && !rig.shows("with help"));
}

#[test]
fn a_new_best_is_one_that_changes_the_best_on_show() {
    let mut rig = Rig::playing(level(FAVOUR));
    for (help, detours, news) in
        [("h", 4, None), ("h", 3, Some(17)), ("", 1, None), ("h", 2, None), ("", 0, Some(11))]
    {
        rig.keys(&format!("r {help} {}{WIN}", "Left Right ".repeat(detours)));
        assert!(rig.game().is_won());
        let shown = rig.widgets().into_iter().find(|widget| widget.label.starts_with("New best"));
        let expected = news.map(|moves| format!("New best, down from {moves}"));
        assert_eq!(shown.map(|widget| widget.label), expected);
    }
}

#[test]
fn the_solution_of_a_level_that_was_drawn_and_saved_here_is_help() {
    let mut rig = Rig::new(Launch::Edit(None));
    rig.until_shown("Par 16");
    rig.keys("Right # Space Ctrl+s");
    rig.until_shown("Saved");
    let saved = rig.store().my_levels().remove(0).entries.remove(0);
    rig.trigger(Play::new(saved.level.unwrap(), Origin::MyLevel(saved.name)));
    rig.keys("Down");
    rig.trigger(Edit::Resume);
    rig.keys("r o");
    rig.until("it counts", |rig| rig.game().is_helped());
}
