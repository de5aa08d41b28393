//! Every move on a board, asked of the rules once.

use std::sync::LazyLock;

use super::bits::{BitMatrix, Lanes};
use super::packing::{LANES, PackedCell, Packing};
use crate::puzzle::{Board, Cell, Colour, Direction, Tile, rules};
use crate::solver::{PAIRS_LIMIT, SolveError, pace::Pace};

/// The kinds of ground that a brother's moves can tell apart under the other brother. Rock stands
/// for an unused lane.
pub const GROUNDS: [Tile; 2 + 3 * Colour::ALL.len()] = {
    use {Colour::*, Tile::*};
    [
        Rock,
        Floor,
        Button(Orange),
        Button(Green),
        Button(Purple),
        Fire(Orange),
        Fire(Green),
        Fire(Purple),
        Vent(Orange),
        Vent(Green),
        Vent(Purple),
    ]
};

/// A tile's index in [`GROUNDS`].
fn ground(tile: Tile) -> u8 {
    match tile {
        Tile::Rock => 0,
        Tile::Floor | Tile::Exit | Tile::Ice | Tile::Arrow(_) => 1,
        Tile::Button(colour) => 2 + colour as u8,
        Tile::Fire(colour) => 5 + colour as u8,
        Tile::Vent(colour) => 8 + colour as u8,
    }
}

/// A set of grounds, a bit each.
pub type Grounds = u16;

/// For each ground, those that the other brother may stand on meanwhile.
static PARTNERS: LazyLock<[Grounds; GROUNDS.len()]> = LazyLock::new(|| {
    GROUNDS.map(|own| {
        let allowed = GROUNDS.into_iter().filter(|&other| rules::may_stand(own, other).is_ok());
        allowed.map(|other| 1 << ground(other)).sum()
    })
});

/// One brother's move.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: PackedCell,
    pub to: PackedCell,
    /// Most moves can be made whenever both ends are legal positions. Where a slide stops can also
    /// depend on the other brother, who must then be on one of these grounds.
    pub only_while: Option<Grounds>,
}

pub struct Graph {
    pub packing: Packing,
    pub exit: PackedCell,
    pub open: Vec<Cell>,
    pub edges: Vec<Edge>,
    pub icy: bool,
    /// For each cluster, the ground in each lane.
    grounds: Vec<[u8; LANES]>,
    /// For each cluster, a row for each ground under the other brother: the lanes then allowed.
    allowed: Vec<BitMatrix>,
}

impl Graph {
    /// How many open cells a board's graph has, unless they are too many.
    pub fn size(board: &Board) -> Result<usize, SolveError> {
        let open_cells = board.open_cells();
        if open_cells > PAIRS_LIMIT {
            return Err(SolveError::TooLarge { open_cells });
        }
        Ok(open_cells)
    }

    pub async fn new(board: &Board, pace: &mut Pace) -> Result<Self, SolveError> {
        let tiles = board.tiles();
        let open_cells = Self::size(board)?;
        let mut open = Vec::with_capacity(open_cells);
        open.extend(tiles.cells().filter(|&cell| tiles[cell] != Tile::Rock));
        let packing = Packing::new(board, &open, pace).await;

        let (mut grounds, mut present) = (vec![[0; LANES]; packing.clusters], 0);
        for &cell in &open {
            let slot = packing.of(cell);
            grounds[slot.cluster()][slot.lane()] = ground(tiles[cell]);
            present |= 1 << ground(tiles[cell]);
        }
        let partners = &*PARTNERS;
        let allowed = grounds
            .iter()
            .map(|lanes| BitMatrix::from_rows(|lane| partners[usize::from(lanes[lane])]))
            .map(BitMatrix::transposed)
            .collect();

        let (exit, edges) = (packing.of(board.exit()), Vec::with_capacity(4 * open_cells));
        let mut graph =
            Self { packing, exit, open: Vec::new(), edges, icy: false, grounds, allowed };
        // A slide may cross the whole map, once for each ground.
        let effort = (tiles.width() + tiles.height()) as usize * 8;
        for cells in open.chunks(1 + 50_000 / effort) {
            let slides: usize =
                cells.iter().map(|&cell| graph.add_moves(board, cell, present)).sum();
            graph.icy |= slides > 0;
            pace.spend(cells.len() * 16 + slides * effort).await;
        }
        Ok(Self { open, ..graph })
    }

    /// Adds the moves from one cell, and returns how many of them are slides.
    #[inline]
    fn add_moves(&mut self, board: &Board, cell: Cell, present: Grounds) -> usize {
        let (tiles, partners, mut slides) = (board.tiles(), &*PARTNERS, 0);
        let partners = |cell: Cell| partners[usize::from(ground(tiles[cell]))] & present;
        let (from, here) = (self.packing.of(cell), partners(cell));
        for way in Direction::ALL {
            let Some(next) = tiles.neighbour(cell, way) else { continue };
            let mut unasked = here & partners(next);
            if tiles[next] != Tile::Ice {
                // A single step is the same beside any partner that both cells allow.
                if let Some(other) = members(unasked).next()
                    && let Ok(to) = rules::travel(board, cell, way, GROUNDS[other])
                {
                    self.edges.push(Edge { from, to: self.packing.of(to), only_while: None });
                }
                continue;
            }
            slides += 1;
            let mut ends = [None; GROUNDS.len()];
            for other in members(unasked) {
                ends[other] = rules::travel(board, cell, way, GROUNDS[other]).ok();
            }
            while let Some(first) = members(unasked).next() {
                let alike = members(unasked).filter(|&other| ends[other] == ends[first]);
                let alike: Grounds = alike.map(|other| 1 << other).sum();
                unasked ^= alike;
                if let Some(to) = ends[first] {
                    let only_while = (alike != here & partners(to)).then_some(alike);
                    self.edges.push(Edge { from, to: self.packing.of(to), only_while });
                }
            }
        }
        slides
    }

    /// The legal positions of one block.
    #[inline]
    pub fn legal(&self, first: usize, second: usize) -> BitMatrix {
        let (grounds, allowed) = (&self.grounds[first], &self.allowed[second]);
        BitMatrix::from_rows(|lane| allowed.row(usize::from(grounds[lane]) % LANES))
    }

    pub fn ground_at(&self, slot: PackedCell) -> usize {
        self.grounds[slot.cluster()][slot.lane()].into()
    }

    /// The lanes of a cluster that hold one of these grounds.
    pub fn lanes_on(&self, grounds: Grounds, cluster: usize) -> Lanes {
        let mut lanes = Lanes::default();
        let on = |&lane: &usize| grounds >> self.grounds[cluster][lane] & 1 == 1;
        (0..LANES).filter(on).for_each(|lane| lanes.insert(lane));
        lanes
    }
}

/// The indices of a number's set bits, lowest first.
#[inline]
pub fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest: u64 = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}
