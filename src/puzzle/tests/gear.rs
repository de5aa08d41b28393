//! Gear, brakes and tricks.

use proptest::prelude::*;

use crate::puzzle::Colour::Orange;
use crate::puzzle::Gear::{Rope as ROPE, Rucksacks as RUCKSACKS};
use crate::puzzle::Refusal::*;
use crate::puzzle::rules::{self, TrickSpotter};
use crate::puzzle::{
    Cell, Draft, Flaw, GearSet, Level, Move, Position, ROPE_LENGTH, Refusal, Solution, Tile, Trick,
    Tricks, Turns, testing,
};

const NO_GEAR: GearSet = GearSet::empty();

/// The last of some moves, and the position that the others lead to.
#[track_caller]
fn last(level: &Level, moves: &str) -> (Position, Move) {
    let Solution(mut moves) = moves.parse().unwrap();
    let last = moves.pop().unwrap();
    let play = |at, step| rules::apply(&level.board, at, step).expect("refused before the last");
    (moves.into_iter().fold(level.start, play), last)
}

/// The cells of M and L after the moves, or why the last is refused.
#[track_caller]
fn after(gear: impl Into<GearSet>, sketch: &str, moves: &str) -> Result<[u32; 2], Refusal> {
    let level = Level::from_sketch_with(sketch, gear).unwrap();
    let (at, step) = last(&level, moves);
    rules::apply(&level.board, at, step).map(|end| end.cells.map(|cell| cell.0))
}

/// The brake and the tricks of the last move.
#[track_caller]
fn named(gear: impl Into<GearSet>, sketch: &str, moves: &str) -> (Option<Refusal>, Tricks) {
    let level = Level::from_sketch_with(sketch, gear).unwrap();
    let (at, step) = last(&level, moves);
    rules::apply(&level.board, at, step).unwrap();
    (rules::brake(&level.board, at, step), TrickSpotter::new(&level.board).tricks(at, step))
}

#[test]
fn with_rucksacks_they_share_only_the_exit() {
    assert_eq!(after(RUCKSACKS, "MLS", "M:e"), Err(Rucksack));
    assert_eq!(after(RUCKSACKS, "MSL", "M:e L:w"), Ok([1, 1]));
    assert_eq!(after(RUCKSACKS, "M__SL", "L:w M:e"), Ok([3, 3]));
    assert_eq!(after(RUCKSACKS, "M___LS", "M:e"), Ok([3, 4]));
}

#[test]
fn the_rope_reaches_three_steps_round_rock_but_through_anything_else() {
    assert_eq!(after(ROPE, ".M.L.S", "M:w"), Ok([0, 3]));
    assert_eq!(after(ROPE, ".M.L.S", "M:w L:e"), Err(Rope));
    assert_eq!(after(ROPE, "M#./.LS", "L:e"), Ok([0, 5]));
    assert_eq!(after(ROPE, "M#./.LS", "L:en"), Err(Rope));
    assert_eq!(after(ROPE, "M*<L/S###", "M:s"), Err(Rope));
    assert_eq!(after(ROPE, "M*<L./S####", "L:w"), Ok([0, 2]));
    assert_eq!(after(ROPE, "SML____.", "L:e"), Ok([1, 4]));
    assert_eq!(after(ROPE, "MLS", "M:e"), Ok([1, 1]));
}

#[test]
fn gear_holds_under_alternate_turns() {
    let level = Level::from_sketch_with("SML...", GearSet::all()).unwrap();
    let level = level.with_turns(Turns::Alternate);
    for (moves, refusal) in [("M:e", Rucksack), ("M:w L:e M:. L:e", Rope)] {
        let (at, step) = last(&level, moves);
        assert_eq!(rules::apply(&level.board, at, step), Err(refusal));
    }
}

#[test]
fn starts_beyond_the_rope_are_a_flaw() {
    let flaws = |sketch| Draft { gear: ROPE.into(), ..testing::draft(sketch) }.to_level().err();
    assert_eq!(flaws("M.SL"), None);
    assert_eq!(flaws("M..SL"), Some(vec![Flaw::RopeTooShort(Cell(4))]));
    assert_eq!(flaws("L#M/.S."), Some(vec![Flaw::RopeTooShort(Cell(0))]));
}

#[test]
fn a_slide_that_ends_on_ice_has_a_brake() {
    assert_eq!(named(NO_GEAR, "SLM__.", "M:e"), (None, Tricks::empty()));
    assert_eq!(named(NO_GEAR, "SLM__", "M:e"), (Some(Rock), Tricks::empty()));
    assert_eq!(named(NO_GEAR, "SLM__<", "M:e"), (Some(AgainstArrow), Tricks::empty()));
    for (gear, sketch, moves, brake, trick) in [
        (NO_GEAR, "SLM_*", "M:e", Fire(Orange), Trick::FireBrake),
        (NO_GEAR, "SBLM__x", "L:w M:e", Vent(Orange), Trick::VentBrake),
        (NO_GEAR, "SM__B/Lx###", "L:e M:e", BrotherOnVent(Orange), Trick::LockedButton),
        (RUCKSACKS.into(), "SM__L", "M:e", Rucksack, Trick::BrotherBrake),
        (ROPE.into(), "SLM____", "M:e", Rope, Trick::RopeBrake),
    ] {
        assert_eq!(named(gear, sketch, moves), (Some(brake), trick.into()), "{sketch}");
    }
}

#[test]
fn gear_is_the_last_thing_to_refuse() {
    assert_eq!(named(ROPE, "SLM__", "M:e").0, Some(Rock));
    assert_eq!(named(ROPE, "SLM__<", "M:e").0, Some(AgainstArrow));
    assert_eq!(named(ROPE, "SLM__*", "M:e").0, Some(Fire(Orange)));
    assert_eq!(named(ROPE, "LxM__B/S#####", "L:e M:e").0, Some(BrotherOnVent(Orange)));
}

#[test]
fn a_retreat_ends_behind_more_flames_and_a_flame_is_not_behind_itself() {
    let tricks = |sketch, moves| named(NO_GEAR, sketch, moves).1;
    assert_eq!(tricks("SLMx.", "M:e"), Tricks::empty());
    assert_eq!(tricks("SLMx.", "M:ee"), Trick::Retreat);
    assert_eq!(tricks("SLMxx", "M:ee"), Trick::Retreat);
    assert_eq!(tricks("SLMx.", "M:eew"), Tricks::empty());
    assert_eq!(tricks("SLMx./>>>>>", "M:ee"), Tricks::empty());
    assert_eq!(tricks("SL#Mx.", "M:ee"), Tricks::empty());
    assert_eq!(tricks("SLMx__*", "M:ee"), Trick::Retreat | Trick::FireBrake);
}

#[test]
fn stepping_off_the_exit_is_a_trick_and_waiting_on_it_is_not() {
    assert_eq!(named(NO_GEAR, "LMS.", "M:ee").1, Trick::LeaveExit);
    let level = Level::from_sketch("L.MS").unwrap().with_turns(Turns::Alternate);
    let (at, wait) = last(&level, "M:e L:e M:.");
    assert_eq!(TrickSpotter::new(&level.board).tricks(at, wait), Tricks::empty());
}

proptest! {
    #![proptest_config(testing::config(64))]

    #[test]
    fn the_rope_is_a_shortest_walk(level in testing::levels()) {
        let tiles = level.board.tiles();
        let open = |&cell: &Cell| tiles[cell] != Tile::Rock;
        for from in tiles.cells() {
            let mut within = Vec::new();
            for to in tiles.cells() {
                let next = |&at: &Cell| tiles.neighbours(at).filter(open);
                let shortest = pathfinding::prelude::bfs(&from, next, |&at| at == to)
                    .filter(|walk| open(&from) && walk.len() <= ROPE_LENGTH as usize + 1);
                let rope = rules::rope(tiles, from, to);
                prop_assert_eq!(rope.as_ref().map(Vec::len), shortest.map(|walk| walk.len()));
                if let Some(rope) = rope {
                    prop_assert_eq!([rope[0], rope[rope.len() - 1]], [from, to]);
                    prop_assert!(rope.windows(2).all(|step| next(&step[0]).any(|it| it == step[1])));
                    within.push(to);
                }
            }
            prop_assert_eq!(rules::within_rope(tiles, from), within);
        }
    }
}
