//! How a programmer would usually solve a level, given the rules.

use std::collections::VecDeque;

use emberbros::puzzle::{Brother, Direction, Level, Move, Position, Tile, Turns, rules};

/// The article's method: a forward search to the end, in an array with an entry for each position.
pub fn textbook(level: &Level) -> Option<u32> {
    let (board, cells) = (&level.board, level.board.tiles().values().len());
    let alternate = board.turns == Turns::Alternate;
    let index = |at: Position| {
        (at.turn as usize * cells + at.cells[0].index()) * cells + at.cells[1].index()
    };
    let mut moves = vec![u32::MAX; cells * cells * (1 + usize::from(alternate))];
    moves[index(level.start)] = 0;
    let (mut queue, mut par) = (VecDeque::from([level.start]), None);
    while let Some(at) = queue.pop_front() {
        let so_far = moves[index(at)];
        par = par.or(board.is_won(at).then_some(so_far));
        let mut make = |step| {
            if let Ok(next) = rules::apply(board, at, step)
                && moves[index(next)] == u32::MAX
            {
                moves[index(next)] = so_far + 1;
                queue.push_back(next);
            }
        };
        for brother in Brother::BOTH {
            Direction::ALL.into_iter().for_each(|way| make(Move::go(brother, way)));
        }
        if alternate {
            make(Move::wait(at.turn));
        }
    }
    par
}

/// The `pathfinding` crate's breadth-first search, which stops at the win.
pub fn bfs(level: &Level) -> Option<u32> {
    let next = |&at: &Position| rules::successors(&level.board, at).map(|(_, next)| next);
    let path = pathfinding::prelude::bfs(&level.start, next, |&at| level.board.is_won(at))?;
    Some(path.len() as u32 - 1)
}

/// The `pathfinding` crate's A*, guided by both brothers' distances from the exit on an empty map.
pub fn astar(level: &Level) -> Option<u32> {
    let (board, tiles) = (&level.board, level.board.tiles());
    // One slide can cover any distance in a line.
    let most = if tiles.values().contains(&Tile::Ice) { 1 } else { u32::MAX };
    let exit = tiles.xy(board.exit());
    let distance = |(x, y): (i32, i32)| x.abs_diff(exit.0).min(most) + y.abs_diff(exit.1).min(most);
    let guess = |at: &Position| at.cells.into_iter().map(|cell| distance(tiles.xy(cell))).sum();
    let next = |&at: &Position| rules::successors(board, at).map(|(_, next)| (next, 1));
    Some(pathfinding::prelude::astar(&level.start, next, guess, |&at| board.is_won(at))?.1)
}
