//! Every move on a board, asked of the rules once.

use std::sync::LazyLock;

use super::bits::BitMatrix;
use super::packing::{LANES, PackedCell, Packing};
use super::restraints::{Flip, Restraints, Slide};
use super::spots::Spots;
use crate::puzzle::rules::{self, Rest};
use crate::puzzle::{Board, Cell, Colour, Direction, Gear, Grid, Refusal, Tile};
use crate::solver::{ICE_LIMIT, PAIRS_LIMIT, SolveError, pace::Pace};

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
    const COLOURS: u8 = Colour::ALL.len() as u8;
    match tile {
        Tile::Rock => 0,
        Tile::Floor | Tile::Exit | Tile::Ice | Tile::Arrow(_) => 1,
        Tile::Button(colour) => 2 + colour as u8,
        Tile::Fire(colour) => 2 + COLOURS + colour as u8,
        Tile::Vent(colour) => 2 + 2 * COLOURS + colour as u8,
    }
}

/// A set of grounds, a bit each.
pub type Grounds = u16;
const _: () = assert!(GROUNDS.len() <= Grounds::BITS as usize);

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
}

impl Edge {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// The other brother's grounds for an edge. `None` for most, which can be made whenever both ends
/// are legal positions; `Some` for a slide that fire or a vent may stop, or that gear may flip.
pub type Condition = Option<Grounds>;

/// What [`Graph::add_moves`] reuses from one slide to the next, if there is gear.
#[derive(Default)]
struct Scratch {
    path: Vec<PackedCell>,
    crowd: Vec<Spots>,
    /// The cells on each set of grounds that has been needed.
    cells_on: Vec<(Grounds, Vec<u64>)>,
}

pub struct Graph {
    pub packing: Packing,
    pub exit: PackedCell,
    pub open: Vec<Cell>,
    pub edges: Vec<(Edge, Condition)>,
    pub flips: Vec<Flip>,
    pub icy: bool,
    restraints: Restraints,
    /// For each cluster, the ground in each lane.
    grounds: Vec<[u8; LANES]>,
    /// For each cluster, a row for each ground under the other brother: the lanes then allowed.
    allowed: Vec<BitMatrix>,
}

impl Graph {
    /// How many open cells a board's graph has, unless it is past a limit.
    pub fn size(board: &Board) -> Result<usize, SolveError> {
        let open_cells = board.open_cells();
        if open_cells > PAIRS_LIMIT {
            return Err(SolveError::TooLarge { open_cells });
        }
        if board.gear() == Gear::Rucksacks && has_too_long_a_slide(board.tiles()) {
            return Err(SolveError::IceTooLong);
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
            flips: Vec::new(),
            icy: false,
            restraints,
            grounds,
            allowed,
        };
        let mut scratch = Scratch::default();
        // A slide may cross the whole map, twice.
        let effort = (tiles.width() + tiles.height()) as usize * 8;
        for cells in open.chunks(1 + 50_000 / effort) {
            let flips = graph.flips.len();
            let slides: usize =
                cells.iter().map(|&cell| graph.add_moves(board, cell, present, &mut scratch)).sum();
            graph.icy |= slides > 0;
            pace.spend(cells.len() * 16 + slides * effort + (graph.flips.len() - flips) * 8).await;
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
        scratch: &mut Scratch,
    ) -> usize {
        let (tiles, partners, mut slides) = (board.tiles(), &*PARTNERS, 0);
        let partners = |graph: &Self, slot| partners[graph.ground_at(slot)] & present;
        let from = self.packing.of(cell);
        let here = partners(self, from);
        for way in Direction::ALL {
            let Some(next) = tiles.neighbour(cell, way) else { continue };
            let Some(to) = self.packing.slot(next) else { continue };
            let mut unasked = here & partners(self, to);
            if tiles[next] != Tile::Ice {
                // A single step is the same beside any partner that both cells allow.
                if let Some(other) = members(unasked).next()
                    && rules::step(board, cell, way, GROUNDS[other]).is_ok()
                {
                    self.edges.push((Edge { from, to, brake: None }, None));
                }
                continue;
            }
            slides += 1;
            while let Some(other) = members(unasked).next() {
                let rest = rules::travel_without_gear(board, cell, way, GROUNDS[other]);
                let Ok(Rest { at, brake }) = rest else { break };
                // All ice is alike, so only the cell after it can tell one ground from another.
                let last = if brake.is_some() { tiles.neighbour(at, way) } else { Some(at) };
                let entering = last
                    .and_then(|last| self.packing.slot(last))
                    .map_or(0, |it| partners(self, it));
                let alike = unasked & if entering >> other & 1 == 1 { entering } else { !entering };
                unasked ^= alike;
                let edge = Edge { from, to: self.packing.of(at), brake };
                let condition = (alike != here & partners(self, edge.to)).then_some(alike);
                if self.restraints.is_empty() || at == next {
                    self.edges.push((edge, condition));
                } else if self.add_flips(edge, rules::crossed(board, cell, way, at), alike, scratch)
                {
                    self.edges.push((edge, condition.or(Some(ANY_GROUND))));
                }
            }
        }
        slides
    }

    /// Lets gear stop a slide that enters these cells while the other brother is on these grounds.
    /// Returns whether the slide's own edge is still wanted.
    #[inline(never)]
    fn add_flips(
        &mut self,
        edge: Edge,
        cells: impl Iterator<Item = Cell>,
        grounds: Grounds,
        scratch: &mut Scratch,
    ) -> bool {
        let Scratch { path, crowd, cells_on } = scratch;
        path.clear();
        path.extend(cells.map(|cell| self.packing.of(cell)));
        let words = || Spots::words(self.packing.clusters, |at| self.lanes_on(grounds, at));
        let (_, beside) = entry(cells_on, |known| known.0 == grounds, || (grounds, words()));
        if self.flips.is_empty() {
            self.flips.reserve(3 * self.edges.capacity());
        }
        self.restraints.split(&Slide { edge, path, beside }, crowd, &mut self.flips)
    }

    /// Sets `blocks` to the legal positions with the first brother in one cluster, and the second
    /// in each of the first few.
    #[inline]
    pub fn legal(&self, first: usize, seconds: usize, blocks: &mut Vec<BitMatrix>) {
        let grounds = &self.grounds[first];
        blocks.clear();
        blocks.extend(self.allowed[..seconds].iter().map(|allowed| {
            BitMatrix::from_rows(|lane| allowed.row(usize::from(grounds[lane]) % LANES))
        }));
        self.restraints.restrict(first, blocks);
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
        if grounds == ANY_GROUND {
            return u16::MAX;
        }
        let lanes = &self.grounds[cluster];
        (0..LANES).map(|lane| (grounds >> lanes[lane] & 1) << lane).sum()
    }
}

fn has_too_long_a_slide(tiles: &Grid<Tile>) -> bool {
    let is_ice = |cell: &Cell| tiles[*cell] == Tile::Ice;
    let is_too_long = |way: Direction| {
        let starts = tiles.cells().filter(is_ice);
        let mut starts =
            starts.filter(|&cell| tiles.neighbour(cell, way.opposite()).filter(is_ice).is_none());
        starts.any(|start| {
            let line = std::iter::successors(Some(start), |&cell| tiles.neighbour(cell, way));
            line.take_while(is_ice).count() > ICE_LIMIT
        })
    };
    tiles.width().max(tiles.height()) as usize > ICE_LIMIT
        && [Direction::East, Direction::South].into_iter().any(is_too_long)
}

/// The item of a short list that passes a test, added if there is none.
#[inline]
pub fn entry<T>(list: &mut Vec<T>, test: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
    match list.iter().rposition(test) {
        Some(index) => &mut list[index],
        None => list.push_mut(new()),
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
