//! Where each brother can ever go.

use super::forward::Rounds;
use super::graph::{GROUNDS, Graph, members};
use super::moves::Moves;
use super::packing::{LANES, PackedCell};
use super::wave::Patch;
use crate::puzzle::{Board, Brother, Cell, Direction, Level, Refusal, Tile, rules};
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
    // Any other move enters only the cell where it ends, in a position that the search has seen.
    let mut to_trace = vec![0_u16; clusters];
    let tiles = board.tiles();
    for &cell in graph.open.iter().filter(|&&cell| matches!(tiles[cell], Tile::Ice | Tile::Exit)) {
        for from in tiles.neighbours(cell).filter_map(|from| graph.packing.slot(from)) {
            to_trace[from.cluster()] |= 1 << from.lane();
        }
    }
    // For each cluster, brother and ground under the other: the lanes whose moves have yet to be
    // traced as far as that ground lets them go.
    let mut untraced: Vec<_> = to_trace.iter().map(|&lanes| [[lanes; GROUNDS.len()]; 2]).collect();
    let (mut stood, mut legal) = (vec![[0; 2]; clusters], Vec::new());
    for first in 0..clusters {
        graph.legal(first, clusters, &mut legal);
        for (second, legal) in legal.iter().enumerate() {
            let mut seen = legal.without(search.now.unseen(first, second));
            if [first, second] == [graph.exit.cluster(); 2] {
                seen.remove(graph.exit.lane(), graph.exit.lane());
            }
            let mut steps = 32;
            for (brother, own, others, seen) in
                [(Brother::M, first, second, seen.transposed()), (Brother::L, second, first, seen)]
            {
                stood[own][brother as usize] |= (0..LANES).fold(0, |all, row| all | seen.row(row));
                let untraced = &mut untraced[own][brother as usize];
                for row in 0..LANES {
                    let other = PackedCell::new(others, row);
                    let untraced = &mut untraced[graph.ground_at(other)];
                    for lane in members(seen.row(row) & *untraced) {
                        let from = cells[PackedCell::new(own, lane).index()];
                        let whole =
                            reach.trace(board, brother, from, cells[other.index()], &mut steps);
                        *untraced ^= u16::from(whole) << lane;
                    }
                }
            }
            pace.spend(steps).await;
        }
    }
    for &cell in &graph.open {
        let slot = graph.packing.of(cell);
        for (reached, lanes) in reach.cells[cell.index()].iter_mut().zip(stood[slot.cluster()]) {
            *reached |= lanes >> slot.lane() & 1 == 1;
        }
    }
    reach
}
