//! Levels with a rope or rucksacks.

use proptest::prelude::*;

use crate::check::{ProblemKind, Verdict, check, why_impossible};
use crate::puzzle::testing::{self, draft};
use crate::puzzle::{Cell, Draft, Gear, GearSet, Glyph, Level, Position, rules};
use crate::work::block_on;

pub fn levels() -> impl Strategy<Value = Level> {
    (testing::levels(), any::<u8>()).prop_filter_map("the rope is too short", |(level, gear)| {
        Draft { gear: GearSet::from_u8_truncated(gear), ..level.to_draft() }.to_level().ok()
    })
}

fn first_reason(sketch: &str, gear: GearSet) -> String {
    let level = Level::from_sketch_with(sketch, gear).unwrap();
    assert_eq!(testing::par(&level), None);
    block_on(why_impossible(&level)).remove(0).message
}

#[test]
fn the_gear_that_makes_a_level_impossible_is_named() {
    let both = Gear::Rope | Gear::Rucksacks;
    for (sketch, gear, blamed) in [
        ("L*SM..B", Gear::Rope.into(), "the rope"),
        ("L*SM..B", both, "the rope"),
        ("BLM*BS", Gear::Rucksacks.into(), "the rucksacks"),
        ("BLM*BS", both, "the rope and the rucksacks"),
    ] {
        assert!(first_reason(sketch, gear).ends_with(&format!("won without {blamed}")), "{sketch}");
    }
    assert!(first_reason("L*SM", both).ends_with("the map has no orange button"));
}

#[test]
fn starts_beyond_the_rope_are_malformed() {
    let report = block_on(check(&Draft { gear: Gear::Rope.into(), ..draft("M.S.L") }, |_| {}));
    assert_eq!(report.verdict, Verdict::Malformed);
    assert!(report.problems[0].cells.contains(&Cell(4)));
}

#[test]
fn classic_tiles_with_gear_are_searched_and_not_flooded() {
    // Whoever crosses the fire leaves the other on the button, and so runs out of rope.
    let draft = Draft { gear: Gear::Rope.into(), ..draft("MLSB*...") };
    let report = block_on(check(&draft, |_| {}));
    assert_eq!(report.problems[0].message, "nobody can ever reach the floor at column 8, row 1");
}

proptest! {
    #![proptest_config(testing::config(256))]

    #[test]
    fn a_report_agrees_with_a_plain_search(level in levels()) {
        let report = block_on(check(&level.to_draft(), |_| {}));
        prop_assert_eq!(report.par(), testing::par(&level));

        let next = |&at: &Position| rules::successors(&level.board, at).map(|(_, to)| to);
        let stood_on: Vec<Cell> =
            pathfinding::prelude::bfs_reach(level.start, next).flat_map(|at| at.cells).collect();
        for problem in &report.problems {
            if problem.kind == ProblemKind::Unreachable {
                prop_assert!(!problem.cells.iter().any(|cell| stood_on.contains(cell)));
            } else if problem.kind == ProblemKind::Idle {
                let mut floored = level.to_draft();
                problem.cells.iter().for_each(|&cell| floored.map[cell] = Glyph::FLOOR);
                prop_assert_eq!(testing::par(&floored.to_level().unwrap()), report.par());
            }
        }

        let wins_with = |gear| {
            testing::par(&Draft { gear, ..level.to_draft() }.to_level().unwrap()).is_some()
        };
        let gear = level.board.gear();
        let less_wins = wins_with(GearSet::empty()) || gear.iter().any(|it| wins_with(gear - it));
        let is_blamed = report.problems.iter().any(|it| it.message.starts_with("the gear"));
        prop_assert_eq!(is_blamed, report.par().is_none() && less_wins);
    }
}
