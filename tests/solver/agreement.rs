//! The solver against the plain searches.

use std::collections::HashSet;

use emberbros::generator::random::{self, MazeKind};
use emberbros::puzzle::{Brother, Position, Tile, Turns, rules};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;

use crate::plain::{self, levels, sketch};
use crate::table;

#[test]
fn moves_remaining_match_a_forward_search_from_every_position() {
    for level in (0..42).map(|seed| plain::level(5, 3, seed)).flat_map(plain::with_any_gear) {
        let tables = [Engine::Auto, Engine::Pairs].map(|engine| table(&level, engine));
        for at in plain::positions(&level) {
            let expected =
                rules::is_legal(&level.board, at).then(|| plain::par(&level, at)).flatten();
            assert_eq!(
                tables.each_ref().map(|it| it.remaining(at)),
                [expected; 2],
                "{}",
                sketch(&level)
            );
        }
    }
}

/// Only the true distances are 0 at the win and elsewhere one more than the best move's.
#[test]
fn every_entry_of_a_larger_table_is_one_more_than_the_best_move_leaves() {
    let mazes =
        [MazeKind::Winding, MazeKind::Dense, MazeKind::Vents, MazeKind::Ice, MazeKind::Arrows]
            .map(|kind| random::maze(kind, 21, 19, 5).unwrap().to_level().unwrap());
    let alternate = mazes.clone().map(|level| level.with_turns(Turns::Alternate));
    let icy = plain::with_any_gear(mazes[3].clone()).skip(1);
    for level in levels().chain(mazes).chain(alternate).chain(icy) {
        let (board, table, mut winnable) = (&level.board, table(&level, Engine::Pairs), 0);
        for at in plain::positions(&level) {
            let expected = match rules::is_legal(board, at) {
                false => None,
                true if board.is_won(at) => Some(0),
                true => rules::successors(board, at)
                    .filter_map(|(_, next)| Some(table.remaining(next)? + 1))
                    .min(),
            };
            assert_eq!(table.remaining(at), expected, "{at:?} in {}", sketch(&level));
            winnable += u64::from(expected.is_some() && at.turn == Brother::M);
        }
        assert_eq!(table.visited(), winnable, "{}", sketch(&level));
    }
}

#[test]
fn handoffs_match_a_plain_search() {
    for level in levels() {
        let free = level.clone().with_turns(Turns::Free);
        let changes =
            Brother::BOTH.into_iter().filter_map(|first| plain::changes(&free, first, |_, _| true));
        assert_eq!(block_on(solver::handoffs(&level)), Ok(changes.min()), "{}", sketch(&level));
    }
}

#[test]
fn depth_matches_a_plain_search() {
    for level in levels() {
        let free = level.clone().with_turns(Turns::Free);
        let (board, table) = (&free.board, table(&free, Engine::Pairs));
        let expected = table.remaining(free.start).and_then(|par| {
            let shortest = plain::distances(&free, free.start)
                .into_iter()
                .filter_map(|(at, moves)| (table.remaining(at)? + moves == par).then_some(at));
            let hot = |at: Position, brother| {
                matches!(board.tiles()[at.of(brother)], Tile::Fire(_) | Tile::Vent(_))
            };
            let steps = |at| {
                let moves = rules::successors(board, at);
                moves
                    .map(|(step, next)| (next, hot(next, step.brother) && !hot(at, step.brother)))
                    .collect()
            };
            plain::costs(shortest, steps).into_values().max()
        });
        assert_eq!(block_on(solver::depth(&level)), Ok(expected), "{}", sketch(&level));
    }
}

#[test]
fn reach_is_every_cell_stood_on_or_slid_across() {
    for level in levels() {
        let (board, tiles) = (&level.board, level.board.tiles());
        let mut expected =
            HashSet::from(Brother::BOTH.map(|brother| (brother, level.start.of(brother))));
        for at in plain::distances(&level, level.start).into_keys() {
            for (step, next) in rules::successors(board, at) {
                let mut cell = at.of(step.brother);
                while cell != next.of(step.brother) {
                    cell = tiles.neighbour(cell, step.direction.unwrap()).unwrap();
                    expected.insert((step.brother, cell));
                }
            }
        }
        let reach = block_on(solver::reach(&level)).unwrap();
        let all = tiles.cells().flat_map(|cell| Brother::BOTH.map(|brother| (brother, cell)));
        let found: HashSet<_> = all.filter(|&(brother, cell)| reach.by(brother, cell)).collect();
        assert_eq!(found, expected, "{}", sketch(&level));
    }
}
