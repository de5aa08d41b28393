//! Small boards for tests: sketched ones, random ones, and their par by the plainest search.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{
    Brother, Direction, Draft, GearSet, Glyph, Grid, Landmark, Level, Move, Position, Turns, rules,
};

/// A draft from rows split by `/`.
pub fn draft(sketch: &str) -> Draft {
    Draft::from_rows(sketch.split('/')).unwrap()
}

/// A map as rows split by `/`.
pub fn sketch(map: &Grid<Glyph>) -> String {
    let row = |row: &[Glyph]| row.iter().map(|glyph| glyph.to_char()).collect::<String>();
    map.rows().map(row).collect::<Vec<_>>().join("/")
}

/// The same cases on every run.
pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Levels of up to 6×5 with every kind of tile and both turn rules.
pub fn levels() -> impl Strategy<Value = Level> {
    let ground: Vec<_> =
        "............##__BBB**xGG+yP%z^>v<".chars().filter_map(Glyph::from_char).collect();
    let turns = prop_oneof![Just(Turns::Free), Just(Turns::Alternate)];
    (3..=6_usize, 1..=5_usize, turns).prop_flat_map(move |(width, height, turns)| {
        prop::collection::vec(prop::sample::select(ground.clone()), width * height - 3)
            .prop_map(|ground| [ground, Landmark::ALL.map(Landmark::glyph).into()].concat())
            .prop_shuffle()
            .prop_map(move |glyphs| {
                let map = Grid::new(width as u32, glyphs).unwrap();
                Draft { about: Default::default(), turns, gear: Default::default(), map }
                    .to_level()
                    .unwrap()
            })
    })
}

/// Those levels with any set of gear.
pub fn geared_levels() -> impl Strategy<Value = Level> {
    let gear = prop::sample::subsequence(Vec::from_iter(GearSet::all()), 0..=GearSet::all().len());
    (levels(), gear).prop_filter_map("the rope is too short", |(level, gear)| {
        Draft { gear: GearSet::from_iter(gear), ..level.to_draft() }.to_level().ok()
    })
}

/// Any step or wait, legal or not.
pub fn moves() -> impl Strategy<Value = Move> {
    let direction = prop::option::weighted(0.85, prop::sample::select(Direction::ALL.to_vec()));
    (prop::sample::select(Brother::BOTH.to_vec()), direction)
        .prop_map(|(brother, direction)| Move { brother, direction })
}

/// Par by a forward search through the rules, sharing nothing with the solver.
pub fn par(level: &Level) -> Option<u32> {
    let next = |&at: &Position| rules::successors(&level.board, at).map(|(_, to)| to);
    let path = pathfinding::prelude::bfs(&level.start, next, |&at| level.board.is_won(at))?;
    Some(path.len() as u32 - 1)
}
