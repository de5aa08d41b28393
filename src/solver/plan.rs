//! Turning moves remaining into a solution that is easy to follow.

use std::collections::{HashSet, VecDeque};

use super::Table;
use crate::puzzle::rules::{self, TrickSpotter};
use crate::puzzle::{Board, Brother, Direction, Move, Position, Solution, Trick, Turns};

/// How many positions the search for the fewest changes may try: a millisecond or two. A wide-open
/// level has millions on its shortest ways.
const SEARCH_LIMIT: usize = 8_000;

/// A shortest way to win from a position; `None` from a dead end.
///
/// Under `Free` turns it has the fewest changes of brother (on a level with very many shortest
/// ways, only few), and `active` starts unless that costs a change. Under `Alternate` a brother
/// waits whenever he can afford to, so nobody fidgets. The table must be this board's.
pub fn plan(board: &Board, table: &Table, from: Position, active: Brother) -> Option<Solution> {
    let forbidden = table.forbidden.map(|trick| (trick, TrickSpotter::new(board)));
    let ways = Ways { board, table, forbidden, from, length: table.remaining(from)? };
    if board.turns == Turns::Alternate || ways.length as usize > SEARCH_LIMIT {
        return ways.stubborn(active);
    }
    ways.fewest_changes(active).or_else(|| {
        let both = [active, active.other()].into_iter().filter_map(|first| ways.stubborn(first));
        both.min_by_key(|solution| solution.stretches().count())
    })
}

/// The shortest ways from one position.
struct Ways<'a> {
    board: &'a Board,
    table: &'a Table,
    forbidden: Option<(Trick, TrickSpotter<'a>)>,
    from: Position,
    length: u32,
}

/// A position on a shortest way, and how the search came to it.
#[derive(Clone, Copy)]
struct Visit {
    position: Position,
    left: u32,
    mover: Brother,
    /// The earlier visit's index, and the move from there.
    came_by: Option<(usize, Move)>,
}

impl Ways<'_> {
    /// One brother's moves that leave one move fewer than `left`.
    fn onward(
        &self,
        position: Position,
        left: u32,
        brother: Brother,
    ) -> impl DoubleEndedIterator<Item = (Move, Position)> {
        let steps = Direction::ALL.map(|way| Move::go(brother, way));
        [Move::wait(brother)].into_iter().chain(steps).filter_map(move |step| {
            let next = rules::apply(self.board, position, step).ok()?;
            let allowed = |(trick, spotter): &(Trick, TrickSpotter)| {
                !spotter.tricks(position, step).contains(*trick)
            };
            (self.table.remaining(next)? + 1 == left && self.forbidden.as_ref().is_none_or(allowed))
                .then_some((step, next))
        })
    }

    /// Stays with one brother for as long as he has a move on a shortest way.
    fn stubborn(&self, mut mover: Brother) -> Option<Solution> {
        let (mut position, mut moves) = (self.from, Vec::with_capacity(self.length as usize));
        for left in (1..=self.length).rev() {
            let by = |brother| self.onward(position, left, brother).next();
            let (step, next) = by(mover).or_else(|| by(mover.other()))?;
            (position, mover) = (next, step.brother);
            moves.push(step);
        }
        Some(Solution(moves))
    }

    /// A 0-1 search along the shortest ways: a move is free, a change of brother costs one. `None`
    /// if it runs past its limit.
    fn fewest_changes(&self, active: Brother) -> Option<Solution> {
        let start = |mover| Visit { position: self.from, left: self.length, mover, came_by: None };
        let mut queue = VecDeque::from([start(active), start(active.other())]);
        let (mut visits, mut seen) = (Vec::<Visit>::new(), HashSet::new());
        while let Some(visit) = queue.pop_front().filter(|_| visits.len() < SEARCH_LIMIT) {
            let Visit { position, left, mover, came_by } = visit;
            if left == 0 {
                let trail = std::iter::successors(came_by, |&(earlier, _)| visits[earlier].came_by);
                let mut moves: Vec<Move> = trail.map(|(_, step)| step).collect();
                moves.reverse();
                return Some(Solution(moves));
            }
            if !seen.insert((position, mover)) {
                continue;
            }
            for (step, position) in self.onward(position, left, mover).rev() {
                let came_by = Some((visits.len(), step));
                queue.push_front(Visit { position, left: left - 1, mover, came_by });
            }
            queue.push_back(Visit { mover: mover.other(), ..visit });
            visits.push(visit);
        }
        None
    }
}
