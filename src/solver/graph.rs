//! Every move on a board, looked up in the rules once.

use super::{PAIRS_LIMIT, SolveError, pace::Pace};
use crate::puzzle::{Board, Cell, Direction, Tile, rules};

pub const NONE: u16 = u16::MAX;

#[derive(Clone)]
pub struct Graph {
    pub cells: Vec<Cell>,
    pub node_of: Vec<u16>,
    pub exit: usize,
    kind: Vec<u8>,
    steps: Vec<[u16; 4]>,
}

impl Graph {
    pub async fn new(board: &Board) -> Result<Self, SolveError> {
        let open_cells = board.open_cells();
        if open_cells > PAIRS_LIMIT {
            return Err(SolveError::TooLarge { open_cells });
        }
        let tiles = board.tiles();
        let mut pace = Pace::default();
        let cells: Vec<Cell> = tiles.cells().filter(|&cell| tiles[cell] != Tile::Rock).collect();
        let mut node_of = pace.filled(NONE, tiles.values().len()).await;
        let (mut kinds, mut kind) = (Vec::new(), Vec::new());
        for (node, &cell) in cells.iter().enumerate() {
            node_of[cell.index()] = node as u16;
            let tile = match tiles[cell] {
                Tile::Exit | Tile::Ice | Tile::Arrow(_) => Tile::Floor,
                tile => tile,
            };
            if !kinds.contains(&tile) {
                kinds.push(tile);
            }
            kind.extend(kinds.iter().position(|&known| known == tile).map(|at| at as u8));
        }
        let mut steps = Vec::new();
        for other in kinds {
            for &cell in &cells {
                let legal = rules::may_stand(tiles[cell], other).is_ok();
                steps.push(Direction::ALL.map(|way| {
                    let to = rules::travel(board, cell, way, other).ok().filter(|_| legal);
                    to.map_or(NONE, |to| node_of[to.index()])
                }));
                pace.spend(50).await;
            }
        }
        Ok(Self { exit: node_of[board.exit().index()].into(), cells, node_of, kind, steps })
    }

    pub fn node(&self, cell: Cell) -> Option<usize> {
        self.node_of.get(cell.index()).filter(|&&node| node != NONE).map(|&node| node.into())
    }

    /// The row of the move table for a mover and his brother.
    pub fn row(&self, mover: usize, other: usize) -> usize {
        usize::from(self.kind[other]) * self.cells.len() + mover
    }

    pub fn moves(&self, mover: usize, other: usize) -> impl Iterator<Item = usize> + use<> {
        self.steps[self.row(mover, other)].into_iter().filter(|&to| to != NONE).map(usize::from)
    }

    /// For each row of the move table, the nodes that lead there.
    pub fn reversed(&self) -> Vec<Vec<u16>> {
        let count = self.cells.len();
        let mut sources = vec![Vec::new(); self.steps.len()];
        for (row, steps) in self.steps.iter().enumerate() {
            for &to in steps.iter().filter(|&&to| to != NONE) {
                sources[row - row % count + usize::from(to)].push((row % count) as u16);
            }
        }
        sources
    }
}
