//! Searches with a trick forbidden, against plain ones that ask the rules about every move.

use std::collections::HashMap;

use emberbros::puzzle::rules::{self, TrickSpotter};
use emberbros::puzzle::{Level, Position, Trick, Tricks};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;

use crate::plain::{self, sketch};
use crate::{table, wins};

/// For each position, the positions one move before it and the tricks of that move.
type Arrivals = HashMap<Position, Vec<(Position, Tricks)>>;

fn arrivals(level: &Level, spotter: &TrickSpotter) -> Arrivals {
    let mut arrivals = Arrivals::new();
    for at in plain::positions(level).filter(|&at| rules::is_legal(&level.board, at)) {
        for (step, next) in rules::successors(&level.board, at) {
            arrivals.entry(next).or_default().push((at, spotter.tricks(at, step)));
        }
    }
    arrivals
}

/// The moves remaining from each position that can be won without a trick.
fn remaining(level: &Level, arrivals: &Arrivals, trick: Trick) -> HashMap<Position, u32> {
    plain::costs(plain::positions(level).filter(|&at| level.board.is_won(at)), |at| {
        let allowed = arrivals.get(&at).into_iter().flatten().filter(|it| !it.1.contains(trick));
        allowed.map(|&(before, _)| (before, true)).collect()
    })
}

#[test]
fn every_answer_about_tricks_matches_a_plain_search() {
    let mut ever_needed = Tricks::empty();
    let vent_brake = Level::from_sketch("M__#B_/_#_B__/_S____/_#_#x_/L#____").unwrap();
    // Five is prime to the number of sets of gear, of mixes and of turn rules.
    for level in plain::levels().step_by(5).chain([vent_brake]) {
        let (board, name) = (&level.board, sketch(&level));
        let spotter = TrickSpotter::new(board);
        let arrivals = arrivals(&level, &spotter);
        let mut without = Vec::new();
        for trick in Tricks::all() {
            let expected = remaining(&level, &arrivals, trick);
            let table = block_on(solver::solve_without(board, trick)).unwrap();
            for at in plain::positions(&level) {
                assert_eq!(
                    table.remaining(at),
                    expected.get(&at).copied(),
                    "{trick} {at:?} {name}"
                );
            }

            let par = table.remaining(level.start);
            let needed = block_on(solver::needs_trick(&level, trick));
            assert_eq!(needed, Ok(par.is_none()), "{trick} {name}");
            let win = block_on(solver::win_without(&level, trick)).unwrap();
            assert_eq!(win.as_ref().map(|win| win.0.len() as u32), par, "{trick} {name}");
            assert!(win.as_ref().is_none_or(|win| wins(&level, win)), "{trick} {name}");
            win.unwrap_or_default().0.into_iter().fold(level.start, |at, step| {
                assert!(!spotter.tricks(at, step).contains(trick), "{trick} {name}");
                rules::apply(board, at, step).unwrap()
            });
            without.push((trick, table));
        }

        let table = table(&level, Engine::Auto);
        let stride = 1 + board.open_cells().pow(2) / 400;
        for at in plain::positions(&level).step_by(stride) {
            let lost = without.iter().filter(|(_, table)| table.remaining(at).is_none());
            let expected = table.remaining(at).map(|_| lost.map(|&(trick, _)| trick).collect());
            assert_eq!(block_on(solver::tricks(board, &table, at)), Ok(expected), "{at:?} {name}");
            ever_needed |= expected.unwrap_or_default();
        }
    }
    assert_eq!(ever_needed, Tricks::all());
}
