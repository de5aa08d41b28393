//! Packing a board's open cells into clusters of 16.

use crate::puzzle::{Board, Cell, Grid, Tile};
use crate::solver::{PAIRS_LIMIT, pace::Pace};

pub const LANES: usize = 16;

/// A 4×4 square of the map makes a good cluster, since a step in one direction is one shift for all
/// of its cells. But rock wastes its lanes. So if a map's squares average fewer open cells than
/// this, only those with `NEARLY_FULL` are used.
const ROOMY: usize = 10;
const NEARLY_FULL: usize = 12;

/// Few enough squares that wasted lanes cost less than sorting the cells in any other way.
const FEW_SQUARES: usize = 9;

pub const MOST_CLUSTERS: usize = PAIRS_LIMIT / ROOMY;

/// Other cells are strung along corridors and wound into clusters in this order, in which a step
/// along the corridor is also a step between neighbouring lanes.
const WINDING: [usize; LANES] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];

/// A place in a cluster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PackedCell(u16);

impl PackedCell {
    const NONE: Self = Self(u16::MAX);

    pub fn new(cluster: usize, lane: usize) -> Self {
        Self((cluster * LANES + lane) as u16)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn cluster(self) -> usize {
        usize::from(self.0) / LANES
    }

    pub fn lane(self) -> usize {
        usize::from(self.0) % LANES
    }
}

/// Where each open cell went.
#[derive(Clone)]
pub struct Packing {
    slots: Vec<PackedCell>,
    pub clusters: usize,
}

impl Packing {
    /// `open` lists the cells that are not rock, in order.
    pub async fn new(board: &Board, open: &[Cell], pace: &mut Pace) -> Self {
        let tiles = board.tiles();
        let slots = pace.filled(PackedCell::NONE, tiles.values().len()).await;
        let mut packing = Self { slots, clusters: 0 };
        packing.place_squares(board, open);
        packing.place_corridors(tiles, open);
        pace.spend(open.len() * 8).await;
        packing
    }

    /// `None` for rock, and off the map.
    #[inline]
    pub fn slot(&self, cell: Cell) -> Option<PackedCell> {
        self.slots.get(cell.index()).copied().filter(|&slot| slot != PackedCell::NONE)
    }

    /// The slot of a cell that is known to be open.
    #[inline]
    pub fn of(&self, cell: Cell) -> PackedCell {
        self.slots[cell.index()]
    }

    fn place_squares(&mut self, board: &Board, open: &[Cell]) {
        let mut squares = squares(board, open);
        if squares.len() > FEW_SQUARES.max(open.len() / ROOMY) {
            squares.retain(|square| square.open >= NEARLY_FULL);
        }
        // The search's front is a band of pairs whose distances from the exit add up to about the
        // same. In this order, the band is one run of memory in each row of the table.
        squares.sort_by_key(|square| square.from_exit);
        for (cluster, square) in squares.iter().enumerate() {
            for (lane, cell) in square.cells.iter().enumerate() {
                if let Some(cell) = cell {
                    self.slots[cell.index()] = PackedCell::new(cluster, lane);
                }
            }
        }
        self.clusters = squares.len();
    }

    fn place_corridors(&mut self, tiles: &Grid<Tile>, open: &[Cell]) {
        let (mut placed, mut stack) = (0, Vec::new());
        for &first in open {
            let mut next = Some(first);
            while let Some(cell) = next {
                if self.slot(cell).is_none() {
                    self.slots[cell.index()] =
                        PackedCell::new(self.clusters + placed / LANES, WINDING[placed % LANES]);
                    placed += 1;
                    stack.extend(tiles.neighbours(cell).filter(|&by| tiles[by] != Tile::Rock));
                }
                next = stack.pop();
            }
        }
        self.clusters += placed.div_ceil(LANES);
    }
}

struct Square {
    cells: [Option<Cell>; LANES],
    open: usize,
    from_exit: usize,
}

/// The 4×4 squares that have open cells. They start at the first open row and column, so that a
/// border costs nothing.
fn squares(board: &Board, open: &[Cell]) -> Vec<Square> {
    let tiles = board.tiles();
    let corner = open.iter().map(|&cell| tiles.xy(cell)).reduce(|a, b| (a.0.min(b.0), a.1));
    let (left, top) = corner.unwrap_or_default();
    let place = |cell| {
        let (x, y) = tiles.xy(cell);
        ((x - left) as usize, (y - top) as usize)
    };
    let (exit, mut squares) = (place(board.exit()), Vec::new());
    // For each column of squares, the row and the index of the last one met.
    let mut latest = vec![None; tiles.width().div_ceil(4) as usize];
    for &cell in open {
        let (x, y) = place(cell);
        let index = match latest[x / 4] {
            Some((row, index)) if row == y / 4 => index,
            _ => {
                let from_exit = (x / 4).abs_diff(exit.0 / 4) + (y / 4).abs_diff(exit.1 / 4);
                squares.push(Square { cells: [None; LANES], open: 0, from_exit });
                latest[x / 4].insert((y / 4, squares.len() - 1)).1
            }
        };
        squares[index].cells[y % 4 * 4 + x % 4] = Some(cell);
        squares[index].open += 1;
    }
    squares
}
