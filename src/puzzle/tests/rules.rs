use proptest::prelude::*;

use crate::puzzle::Colour::{Green, Orange, Purple};
use crate::puzzle::Refusal::*;
use crate::puzzle::{
    Brother, Colour, Direction, Level, Position, Refusal, Solution, Turns, rules, testing,
};

/// The cells of M and L after the moves, or why the last is refused. All before it must be legal.
#[track_caller]
fn under(turns: Turns, sketch: &str, moves: &str) -> Result<[u32; 2], Refusal> {
    let level = Level::from_sketch(sketch).unwrap().with_turns(turns);
    let mut outcome = Ok(level.start);
    for step in moves.parse::<Solution>().unwrap().0 {
        outcome = rules::apply(&level.board, outcome.expect("refused before the last move"), step);
    }
    outcome.map(|position| position.cells.map(|cell| cell.0))
}

#[track_caller]
fn after(sketch: &str, moves: &str) -> Result<[u32; 2], Refusal> {
    under(Turns::Free, sketch, moves)
}

#[test]
fn a_step_goes_one_cell() {
    for (step, cell) in [("M:n", 1), ("M:e", 5), ("M:s", 7), ("M:w", 3)] {
        assert_eq!(after("L../.M./..S", step), Ok([cell, 0]));
    }
}

#[test]
fn rock_and_every_edge_refuse() {
    assert_eq!(after("M#LS", "M:e"), Err(Rock));
    for step in ["M:n", "M:e", "L:s", "L:w"] {
        assert_eq!(after(".M/LS", step), Err(Rock), "{step}");
    }
}

#[test]
fn the_brothers_may_share_a_cell() {
    assert_eq!(after("MLS", "M:e"), Ok([1, 1]));
}

#[test]
fn a_button_works_only_on_its_own_colour() {
    for (colour, fire, vent) in [(Orange, '*', 'x'), (Green, '+', 'y'), (Purple, '%', 'z')] {
        for (held, button) in Colour::ALL.into_iter().zip("BGP".chars()) {
            let onto = |tile| after(&format!("L{tile}SM{button}"), "M:e L:e");
            let (through_fire, onto_vent) = if held == colour {
                (Ok([4, 1]), Err(Vent(colour)))
            } else {
                (Err(Fire(colour)), Ok([4, 1]))
            };
            assert_eq!((onto(fire), onto(vent)), (through_fire, onto_vent));
        }
    }
}

#[test]
fn a_button_has_no_memory() {
    assert_eq!(after("L*SMB", "L:e"), Err(Fire(Orange)));
    assert_eq!(after("L*SMB", "M:ew L:e"), Err(Fire(Orange)));
    assert_eq!(after("LxSMB", "M:ew L:e"), Ok([3, 1]));
}

#[test]
fn nobody_holds_a_button_for_himself() {
    assert_eq!(after("LMB*S", "M:ee"), Err(Fire(Orange)));
    assert_eq!(after("LMBxS", "M:ee"), Ok([3, 0]));
}

#[test]
fn of_two_on_a_button_one_may_walk_into_the_fire() {
    assert_eq!(after("LMB*S", "L:ee M:ee"), Ok([3, 2]));
    assert_eq!(after("LMBxS", "L:ee M:ee"), Err(Vent(Orange)));
}

#[test]
fn the_holder_leaves_only_for_another_button_of_the_colour() {
    assert_eq!(after("L*SMB", "M:e L:e M:w"), Err(BrotherInFire(Orange)));
    assert_eq!(after("L*SMBG", "M:e L:e M:e"), Err(BrotherInFire(Orange)));
    assert_eq!(after("L*SMBB", "M:e L:e M:e"), Ok([5, 1]));
}

#[test]
fn a_button_cannot_be_pressed_under_a_brother_on_its_vent() {
    assert_eq!(after("LzSMP", "L:e M:e"), Err(BrotherOnVent(Purple)));
    assert_eq!(after("LzSMG", "L:e M:e"), Ok([4, 1]));
}

#[test]
fn touching_fires_of_two_colours_cannot_be_crossed() {
    assert_eq!(after("L*+SMBG", "M:e L:ee"), Err(Fire(Green)));
    assert_eq!(after("L*+SMBG", "M:e L:e M:e"), Err(BrotherInFire(Orange)));
}

#[test]
fn an_arrow_is_entered_from_behind_or_the_side_and_left_its_own_way() {
    assert_eq!(after("M>.LS", "M:ee"), Ok([2, 3]));
    assert_eq!(after("M<.LS", "M:e"), Err(AgainstArrow));
    assert_eq!(after("Mv./L.S", "M:es"), Ok([4, 3]));
    assert_eq!(after("Mv./L.S", "M:ee"), Err(OnArrow(Direction::South)));
    assert_eq!(after("Mv./L.S", "M:ew"), Err(OnArrow(Direction::South)));
    assert_eq!(after("M><LS", "M:ee"), Err(AgainstArrow));
}

#[test]
fn a_slide_ends_on_the_first_ground_that_is_not_ice() {
    assert_eq!(after("M___._LS", "M:e"), Ok([4, 6]));
    assert_eq!(after("M__S_L", "M:e"), Ok([3, 5]));
    assert_eq!(after("M__>_LS", "M:e"), Ok([3, 5]));
}

#[test]
fn a_slide_stops_on_the_ice_before_whatever_refuses() {
    for stop in ["#", "*", "<", ""] {
        assert_eq!(after(&format!("SLM__{stop}"), "M:e"), Ok([4, 1]), "{stop}");
    }
    assert_eq!(after("SBLM__x", "L:w M:e"), Ok([5, 1]));
    assert_eq!(after("SxLM__B", "L:w M:e"), Ok([5, 1]));
}

#[test]
fn a_slide_passes_a_brother_and_enters_fire_that_is_out() {
    assert_eq!(after("M.__./S.L##", "L:n M:ee"), Ok([4, 2]));
    assert_eq!(after("SBLM__*.", "L:w M:e"), Ok([6, 1]));
}

#[test]
fn from_rest_on_ice_any_direction_will_do() {
    let rink = "L#./M__/S#.";
    assert_eq!(after(rink, "M:en"), Ok([2, 0]));
    assert_eq!(after(rink, "M:ew"), Ok([3, 0]));
}

#[test]
fn the_exit_does_not_hold_the_first_to_arrive() {
    assert_eq!(after("#L*MSB#", "M:ee L:eee M:w"), Ok([4, 4]));
    assert_eq!(testing::par(&Level::from_sketch("#L*MSB#").unwrap()), Some(6));
}

#[test]
fn nobody_moves_after_the_win() {
    assert_eq!(after("MSL", "M:e L:w M:w"), Err(AlreadyWon));
    assert_eq!(under(Turns::Alternate, "MSL", "M:e L:w M:."), Err(AlreadyWon));
}

#[test]
fn alternate_turns_begin_with_m_and_a_wait_passes_the_turn() {
    let strictly = |moves| under(Turns::Alternate, "M..SL", moves);
    assert_eq!(strictly("L:w"), Err(OutOfTurn(Brother::M)));
    assert_eq!(strictly("M:ee"), Err(OutOfTurn(Brother::L)));
    assert_eq!(strictly("M:e L:. M:e"), Ok([2, 4]));
    assert_eq!(after("M..SL", "M:."), Err(NoWaiting));
    let level = Level::from_sketch("M..SL").unwrap().with_turns(Turns::Alternate);
    assert_eq!(testing::par(&level), Some(5));
}

#[test]
fn a_stride_crosses_every_cell_of_its_slide_and_a_wait_none() {
    let level = Level::from_sketch("M__.S/L####").unwrap().with_turns(Turns::Alternate);
    let Solution(moves) = "M:e L:. M:w L:n".parse().unwrap();
    let crossed: Vec<Vec<u32>> = rules::strides(&level.board, level.start, &moves)
        .map(|stride| stride.crossed(&level.board).map(|cell| cell.0).collect())
        .collect();
    assert_eq!(crossed, [&[1, 2, 3][..], &[], &[2, 1, 0], &[0]]);
}

proptest! {
    #![proptest_config(testing::config(128))]

    #[test]
    fn no_move_burns_anyone_or_shifts_the_other_brother(level in testing::geared_levels()) {
        let board = &level.board;
        let next = |&at: &Position| rules::successors(board, at).map(|(_, to)| to);
        for from in pathfinding::prelude::bfs_reach(level.start, next) {
            for (step, to) in rules::successors(board, from) {
                prop_assert!(rules::is_legal(board, to));
                prop_assert_eq!(to.of(step.brother.other()), from.of(step.brother.other()));
                prop_assert_eq!(to.cells == from.cells, step.direction.is_none());
                prop_assert_eq!(to.turn == from.turn, board.turns == Turns::Free);
            }
        }
    }
}
