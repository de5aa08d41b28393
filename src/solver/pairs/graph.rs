//! Every move on a board, asked of the rules once.

use std::sync::LazyLock;

use super::bits::BitMatrix;
use super::packing::{LANES, PackedCell, Packing, Spots};
use super::restraints::Restraints;
use crate::puzzle::rules::{self, Rest};
use crate::puzzle::{Board, Cell, Colour, Direction, Refusal, Tile};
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

pub const ANY_GROUND: Grounds = Grounds::MAX;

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
    /// What stops it, if it ends on ice.
    pub brake: Option<Refusal>,
    pub only_while: Condition,
}

impl Edge {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// The cells in which the other brother may be for an edge, given that both its ends are legal.
#[derive(Clone, Copy)]
pub enum Condition {
    /// Most moves are the same wherever he is.
    Anywhere,
    /// A slide that fire or a vent may stop, or gear may flip.
    On(Grounds),
    /// Gear takes these cells from the `On` edge that has them and the same ends, or else adds them.
    Flipped(Spots),
}

pub struct Graph {
    pub packing: Packing,
    pub exit: PackedCell,
    pub open: Vec<Cell>,
    pub edges: Vec<Edge>,
    pub icy: bool,
    restraints: Restraints,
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
        let restraints = Restraints::new(board, &open, &packing, pace).await;
        let mut graph = Self {
            packing,
            exit,
            open: Vec::new(),
            edges,
            icy: false,
            restraints,
            grounds,
            allowed,
        };
        let mut crowd = Vec::new();
        // A slide may cross the whole map, once for each ground.
        let effort = (tiles.width() + tiles.height()) as usize * 8;
        for cells in open.chunks(1 + 50_000 / effort) {
            let slides: usize =
                cells.iter().map(|&cell| graph.add_moves(board, cell, present, &mut crowd)).sum();
            graph.icy |= slides > 0;
            pace.spend(cells.len() * 16 + slides * effort).await;
        }
        Ok(Self { open, ..graph })
    }

    /// Adds the moves from one cell, and returns how many of them are slides.
    #[inline]
    fn add_moves(
        &mut self,
        board: &Board,
        cell: Cell,
        present: Grounds,
        crowd: &mut Vec<Spots>,
    ) -> usize {
        let (tiles, partners, mut slides) = (board.tiles(), &*PARTNERS, 0);
        let partners = |cell: Cell| partners[usize::from(ground(tiles[cell]))] & present;
        let (from, here) = (self.packing.of(cell), partners(cell));
        for way in Direction::ALL {
            let Some(next) = tiles.neighbour(cell, way) else { continue };
            let mut unasked = here & partners(next);
            if tiles[next] != Tile::Ice {
                // A single step is the same beside any partner that both cells allow.
                if let Some(other) = members(unasked).next()
                    && let Ok(to) = rules::step(board, cell, way, GROUNDS[other])
                {
                    let (to, only_while) = (self.packing.of(to), Condition::Anywhere);
                    self.edges.push(Edge { from, to, brake: None, only_while });
                }
                continue;
            }
            slides += 1;
            let mut ends = [None; GROUNDS.len()];
            for other in members(unasked) {
                ends[other] = rules::travel_without_gear(board, cell, way, GROUNDS[other]).ok();
            }
            while let Some(first) = members(unasked).next() {
                let alike = members(unasked).filter(|&other| ends[other] == ends[first]);
                let alike: Grounds = alike.map(|other| 1 << other).sum();
                unasked ^= alike;
                let Some(Rest { at, brake }) = ends[first] else { continue };
                let geared = !self.restraints.is_empty() && at != next;
                let only_while = match alike == here & partners(at) {
                    true if geared => Condition::On(ANY_GROUND),
                    true => Condition::Anywhere,
                    false => Condition::On(alike),
                };
                let edge = Edge { from, to: self.packing.of(at), brake, only_while };
                if geared {
                    let path = rules::crossed(board, cell, way, at).map(|it| self.packing.of(it));
                    let beside = |cluster: usize| lanes_on(alike, &self.grounds[cluster]);
                    self.restraints.split(edge, path, beside, crowd, &mut self.edges);
                } else {
                    self.edges.push(edge);
                }
            }
        }
        slides
    }

    /// Whether gear may change where a slide ends.
    pub fn can_tangle(&self) -> bool {
        self.icy && !self.restraints.is_empty()
    }

    /// The legal positions of each block whose first cluster is this one.
    #[inline]
    pub fn legal(&self, first: usize) -> impl Iterator<Item = BitMatrix> {
        let (grounds, geared) =
            (&self.grounds[first], self.restraints.allowed(first, self.packing.clusters));
        self.allowed.iter().enumerate().map(move |(second, allowed)| {
            let unburnt =
                BitMatrix::from_rows(|lane| allowed.row(usize::from(grounds[lane]) % LANES));
            geared.get(second).map_or(unburnt, |geared| unburnt.common(geared))
        })
    }

    /// The cell in each slot that is used.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = vec![Cell(0); self.packing.clusters * LANES];
        self.open.iter().for_each(|&cell| cells[self.packing.of(cell).index()] = cell);
        cells
    }

    pub fn ground_at(&self, slot: PackedCell) -> usize {
        self.grounds[slot.cluster()][slot.lane()].into()
    }

    /// The lanes of a cluster that hold one of these grounds.
    pub fn lanes_on(&self, grounds: Grounds, cluster: usize) -> u16 {
        lanes_on(grounds, &self.grounds[cluster])
    }
}

#[inline]
fn lanes_on(grounds: Grounds, cluster: &[u8; LANES]) -> u16 {
    if grounds == ANY_GROUND {
        return u16::MAX;
    }
    (0..LANES).map(|lane| (grounds >> cluster[lane] & 1) << lane).sum()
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
