//! Where each brother can ever go.

use super::bits::BitMatrix;
use super::forward::Rounds;
use super::graph::{GROUNDS, Graph, members};
use super::moves::Moves;
use super::packing::{LANES, PackedCell};
use super::wave::Patch;
use crate::puzzle::{Board, Brother, Cell, Direction, Level, Refusal, rules};
use crate::solver::pace::Pace;

/// The cells that each brother can ever stand on or slide across.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    cells: Vec<[bool; 2]>,
}

impl Reach {
    pub fn by(&self, brother: Brother, cell: Cell) -> bool {
        self.cells.get(cell.index()).is_some_and(|reached| reached[brother as usize])
    }

    pub fn by_either(&self, cell: Cell) -> bool {
        Brother::BOTH.into_iter().any(|brother| self.by(brother, cell))
    }

    /// Adds one brother's moves from a position, and counts the work in `steps`. `false` if gear
    /// held him back, so that he might go farther with the other elsewhere on the same ground.
    fn trace(
        &mut self,
        board: &Board,
        brother: Brother,
        from: Cell,
        other: Cell,
        steps: &mut usize,
    ) -> bool {
        let mut whole = true;
        self.cells[from.index()][brother as usize] = true;
        for way in Direction::ALL {
            let (to, stop) = match rules::travel(board, from, way, other) {
                Ok(rest) => (rest.at, rest.brake),
                Err(refusal) => (from, Some(refusal)),
            };
            whole &= !stop.is_some_and(Refusal::is_gear);
            for cell in rules::crossed(board, from, way, to) {
                self.cells[cell.index()][brother as usize] = true;
                *steps += 8;
            }
        }
        whole
    }
}

/// Traces the moves that can be made from the positions that can be reached.
pub async fn reach(graph: &Graph, level: &Level, pace: &mut Pace) -> Reach {
    let moves = Moves::forwards(graph, |_| true, pace).await;
    let [m, l] = level.start.cells.map(|cell| graph.packing.of(cell));
    let mut search = Rounds::new(graph, pace).await;
    search.stop_at_the_win(graph);
    search.later.add_all(&[Patch::single(m, l)]);
    search.round(pace, |patches, now, _| moves.either(patches, now)).await;

    let (board, clusters, cells) = (&level.board, graph.packing.clusters, graph.cells());
    let mut reach = Reach { cells: pace.filled([false; 2], board.tiles().values().len()).await };
    // For each brother, cluster and ground under the other: the lanes from which his moves have
    // been traced as far as that ground lets them go.
    let mut done = Brother::BOTH.map(|_| vec![[0; GROUNDS.len()]; clusters]);
    for first in 0..clusters {
        for (second, legal) in graph.legal(first).enumerate() {
            let unseen = *search.now.unseen(first, second);
            let mut seen = BitMatrix::from_rows(|row| legal.row(row) & !unseen.row(row));
            if [first, second] == [graph.exit.cluster(); 2] {
                seen.remove(graph.exit.lane(), graph.exit.lane());
            }
            let mut steps = 32;
            for (brother, own, others, seen) in
                [(Brother::M, first, second, seen.transposed()), (Brother::L, second, first, seen)]
            {
                let done = &mut done[brother as usize][own];
                for row in 0..LANES {
                    let other = PackedCell::new(others, row);
                    let done = &mut done[graph.ground_at(other)];
                    for lane in members(seen.row(row) & !*done) {
                        let from = cells[PackedCell::new(own, lane).index()];
                        let whole =
                            reach.trace(board, brother, from, cells[other.index()], &mut steps);
                        *done |= u16::from(whole) << lane;
                    }
                }
            }
            pace.spend(steps).await;
        }
    }
    reach
}
