//! Where each brother can ever go.

use super::bits::BitMatrix;
use super::forward::Rounds;
use super::graph::{GROUNDS, Graph};
use super::moves::Moves;
use super::packing::{LANES, PackedCell};
use super::wave::Patch;
use crate::puzzle::{Brother, Cell, Direction, Level, rules};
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
}

/// Traces every move that can be made from a position that can be reached.
pub async fn reach(graph: &Graph, level: &Level, pace: &mut Pace) -> Reach {
    let (board, tiles) = (&level.board, level.board.tiles());
    let company = company(graph, level, pace).await;
    let mut cells = pace.filled([false; 2], tiles.values().len()).await;
    for &from in &graph.open {
        let slot = graph.packing.of(from);
        for (brother, company) in company.iter().enumerate() {
            let lanes = company[slot.cluster()];
            for (other, _) in
                GROUNDS.into_iter().zip(lanes).filter(|(_, lanes)| lanes >> slot.lane() & 1 == 1)
            {
                cells[from.index()][brother] = true;
                let mut steps = 8;
                for way in Direction::ALL {
                    let to = rules::travel(board, from, way, other).unwrap_or(from);
                    for cell in rules::crossed(board, from, way, to) {
                        cells[cell.index()][brother] = true;
                        steps += 4;
                    }
                }
                pace.spend(steps).await;
            }
        }
    }
    Reach { cells }
}

/// For each brother, cluster and ground: the lanes in which he can stand, with the level not yet
/// won, while the other is on that ground.
async fn company(graph: &Graph, level: &Level, pace: &mut Pace) -> [Vec<[u16; GROUNDS.len()]>; 2] {
    let moves = Moves::new(graph, graph.edges.iter().copied());
    let [m, l] = level.start.cells.map(|cell| graph.packing.of(cell));
    let mut search = Rounds::new(graph, pace).await;
    search.stop_at_the_win(graph);
    search.later.add_all(&[Patch::single(m, l)]);
    search.round(pace, |patches, now, _| moves.either(patches, now)).await;

    let clusters = graph.packing.clusters;
    let mut company = Brother::BOTH.map(|_| vec![[0; GROUNDS.len()]; clusters]);
    for first in 0..clusters {
        for second in 0..clusters {
            let (legal, unseen) = (graph.legal(first, second), *search.now.unseen(first, second));
            let mut seen = BitMatrix::from_rows(|row| legal.row(row) & !unseen.row(row));
            if [first, second] == [graph.exit.cluster(); 2] {
                seen.remove(graph.exit.lane(), graph.exit.lane());
            }
            let mirrored = seen.transposed();
            for lane in 0..LANES {
                let ground = |cluster| graph.ground_at(PackedCell::new(cluster, lane));
                company[Brother::M as usize][first][ground(second)] |= mirrored.row(lane);
                company[Brother::L as usize][second][ground(first)] |= seen.row(lane);
            }
        }
        pace.spend(clusters * 32).await;
    }
    company
}
