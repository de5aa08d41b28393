//! Hints, the solver playing on, dead ends, the coach, and watching a run.

use super::rig::{Rig, campaign_level, level};
use crate::{
    app::{
        Launch,
        library::records::Progress,
        play::{
            hints::{Grade, Hint},
            level::Played,
            replay::Replay,
            solver::Solver,
        },
        services::{jobs::Jobs, settings::Settings},
    },
    puzzle::{Level, Solution, Turns, rules},
};

pub const FAVOUR: &str = "BLM*BS";
pub const WIN: &str =
    "Space Left Space Right Right Space Right Right Right Right Right Space Right";
/// A step east over the arrow strands Milo.
const TRAP: &str = "SLM>..";

fn hinted(rig: &Rig) -> (Option<Grade>, String) {
    let hint = rig.played::<Hint>();
    (hint.grade(), Solution(hint.moves().to_vec()).to_string())
}

fn bests(rig: &Rig) -> Option<(Option<u32>, Option<u32>)> {
    assert_eq!(rig.store().load_records().value, rig.get::<Progress>().records);
    rig.bests()
}

#[test]
fn one_control_goes_straight_to_the_moves_which_stay_while_they_are_followed() {
    let mut rig = Rig::playing(level("B.LM*BS"));
    assert_eq!(hinted(&rig).0, None);
    rig.keys("m Space Left");
    assert_eq!(hinted(&rig), (Some(Grade::Stretch), "L:w".into()));
    rig.keys("h Left");
    assert_eq!(hinted(&rig), (Some(Grade::WholeWay), "M:ee L:eeeeee M:e".into()));
    rig.keys("Right");
    assert_eq!(hinted(&rig).0, None);
}

#[test]
fn the_solver_plays_on_in_par_and_never_spoils_an_unaided_record() {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys(&format!("Left Right {WIN}"));
    assert_eq!(bests(&rig), Some((Some(11), None)));
    rig.keys("r p");
    rig.until("it wins", |rig| rig.game().is_won());
    assert_eq!(bests(&rig), Some((Some(11), Some(9))));
    rig.keys(&format!("r {WIN}"));
    assert_eq!(bests(&rig), Some((Some(9), Some(9))));
}

#[test]
fn undoing_does_not_take_a_hint_back() {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys(&format!("Left h z {WIN}"));
    assert_eq!(bests(&rig), Some((None, Some(9))));
}

#[test]
fn a_move_key_takes_over_from_the_solver() {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys("p");
    rig.keys("Right");
    rig.frames(60);
    assert_eq!(rig.run(), "L:we");
}

#[test]
fn a_dead_end_is_told_on_asking_or_after_ten_more_moves_and_can_be_left() {
    for (before, telling) in [
        ("Right".into(), "h"),
        (format!("Right {}", "Right Right Left Right Left Right Left Right Left"), "Right"),
    ] {
        let mut rig = Rig::playing(level(TRAP));
        rig.keys(&format!("Left Right {before}"));
        assert!(!rig.shows("No way to win"));
        rig.keys(telling);
        assert!(rig.shows("No way to win"));
        rig.keys("Enter");
        assert_eq!(rig.run(), "M:we");
        assert!(!rig.shows("No way to win"));
    }
}

#[test]
fn the_coach_tells_at_once_and_counts_as_help() {
    let mut rig = Rig::playing(level(TRAP));
    rig.change(|settings: &mut Settings| settings.coach = true);
    rig.keys("Left Right");
    assert!(rig.shows("you can still win in 5 moves"));
    rig.keys("Right");
    assert!(rig.shows("No way to win") && rig.game().is_helped());
}

#[test]
fn a_level_too_large_to_solve_is_played_without_par_and_never_called_impossible() {
    let huge = Level::from_sketch(&format!(
        "ML_S{}{}",
        ".".repeat(116),
        format!("/{}", ".".repeat(120)).repeat(119)
    ))
    .unwrap();
    let mut rig = Rig::playing(huge);
    rig.keys("h Right");
    assert!(rig.shows("Par too large to solve") && !rig.shows("impossible"));
    assert!(rig.game().moves() == 1 && !rig.game().is_helped());
}

#[test]
fn a_level_can_be_played_and_a_hint_asked_before_the_solver_answers() {
    let mut rig = Rig::new(Launch::Play { level: level(FAVOUR), file: None });
    let (reply, job) = rig.get::<Jobs>().channel();
    let world = rig.app.world_mut();
    *world
        .query_filtered::<&mut Solver, bevy::prelude::With<Played>>()
        .single_mut(world)
        .unwrap() = Solver::Working(job);
    rig.keys("Left m");
    assert!(rig.run() == "M:w" && rig.shows("still thinking"));
    reply.send(crate::work::block_on(crate::solver::solve(
        &level(FAVOUR).board,
        Default::default(),
    )));
    rig.frames(2);
    assert!(!rig.played::<Hint>().moves().is_empty());
}

#[test]
fn a_watched_run_records_nothing_until_it_is_taken_over() {
    let mut rig = Rig::playing(level(FAVOUR));
    rig.keys(&format!("Left Right {WIN} p"));
    rig.until("the shortest way has played", |rig| {
        !rig.on::<Replay, Replay>().unwrap().is_rolling()
    });
    assert_eq!((rig.game().moves(), bests(&rig)), (9, Some((Some(11), None))));
    rig.keys("Escape");
    assert_eq!(rig.game().moves(), 11);
    rig.keys(&format!("p {} Enter Space Right", "Right ".repeat(8)));
    assert_eq!(bests(&rig), Some((Some(11), Some(9))));
}

#[test]
fn a_coach_that_was_never_seen_tells_nothing() {
    let mut rig = Rig::playing(level(TRAP));
    rig.keys("Right F1");
    for coach in [true, false] {
        rig.change(|settings: &mut Settings| settings.coach = coach);
        rig.frames(2);
    }
    rig.keys("Escape");
    assert!(!rig.shows("No way to win") && !rig.game().is_helped());
}

#[test]
fn a_hint_or_the_solver_takes_the_line_from_a_refusal() {
    for (key, words) in [("m", "goes this way"), ("p", "The solver is playing")] {
        let mut rig = Rig::playing(level(FAVOUR));
        rig.keys("Right");
        assert!(rig.shows("That fire is out only"));
        rig.keys(key);
        assert!(rig.shows(words) && !rig.shows("That fire"));
    }
}

#[test]
fn a_dead_end_with_no_legal_move_is_told_at_once() {
    let mut rig = Rig::playing(campaign_level("7-3"));
    rig.keys("Up Right Space Right");
    assert_eq!(rules::successors(&rig.game().level().board, rig.game().position()).count(), 0);
    assert!(rig.shows("No way to win"));
    rig.keys("Enter");
    assert!(!rig.solution().is_empty() && !rig.game().is_helped());

    let mut rig = Rig::playing(level("S#M>#L>").with_turns(Turns::Alternate));
    rig.keys("Right Right");
    assert!(rig.shows("cannot be won"));
}

#[test]
fn refused_moves_count_towards_being_told_of_a_dead_end() {
    let mut rig = Rig::playing(level(TRAP));
    rig.keys(&format!("Right {}", "Up ".repeat(9)));
    assert!(!rig.shows("No way to win"));
    rig.keys("Up");
    assert!(rig.shows("No way to win"));
}

#[test]
fn clicking_each_cell_that_a_hint_marks_wins_in_par() {
    // In 6-3 Lou stands on one of them; in 1-3 the first is for the brother who is not active.
    for number in ["6-3", "1-3"] {
        let mut rig = Rig::playing(campaign_level(number));
        let par = rig.solution().len();
        for _ in 0..par {
            if rig.game().is_won() {
                break;
            }
            if rig.played::<Hint>().grade().is_none() {
                rig.keys("m");
            }
            let (game, hint) = (rig.game(), rig.played::<Hint>());
            let marked =
                rules::strides(&game.level().board, game.position(), hint.first_stretch()).last();
            rig.click_cell(marked.unwrap().to);
        }
        assert!(
            rig.game().is_won() && rig.game().moves() as usize == par,
            "{number}: {}",
            rig.run()
        );
    }
}
