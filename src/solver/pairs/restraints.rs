//! What gear allows, asked of the rules once for each cell, and where it cuts slides short.

use super::bits::BitMatrix;
use super::graph::Edge;
use super::packing::{LANES, PackedCell, Packing};
use super::spots::Spots;
use crate::puzzle::rules::{self, Restraint};
use crate::puzzle::{Board, Cell, Gear, Refusal};
use crate::solver::pace::Pace;

/// Gear's change to the cells in which the other brother may be for an edge. It takes these cells
/// from an edge with the same ends that has them, and otherwise adds them.
pub type Flip = (Edge, Spots);

/// One piece of gear's [`Restraint`] for every cell.
struct Piece {
    confines: bool,
    refusal: Refusal,
    spots: Vec<Spots>,
    /// For each slot, the part of `spots` that holds its restraint's cells.
    parts: Vec<(u32, u32)>,
}

impl Piece {
    fn new(board: &Board, gear: Gear, packing: &Packing) -> Self {
        let Restraint { confines, refusal, .. } = Restraint::new(board, gear, board.exit());
        let slots = packing.clusters * LANES;
        Self { confines, refusal, spots: Vec::with_capacity(slots), parts: vec![(0, 0); slots] }
    }

    fn add(&mut self, board: &Board, gear: Gear, packing: &Packing, cells: &[Cell]) {
        for &cell in cells {
            let start = self.spots.len();
            let near = Restraint::new(board, gear, cell).cells.cells(board.tiles());
            Spots::gather(near.map(|near| packing.of(near)), &mut self.spots);
            self.parts[packing.of(cell).index()] = (start as u32, self.spots.len() as u32);
        }
    }

    #[inline]
    fn around(&self, slot: PackedCell) -> &[Spots] {
        let (start, end) = self.parts[slot.index()];
        &self.spots[start as usize..end as usize]
    }
}

/// A move that enters several cells, as it would be without gear.
pub struct Slide<'a> {
    pub edge: Edge,
    pub path: &'a [PackedCell],
    /// The cells whose ground, under the other brother, lets it go that far: a word for each group.
    pub beside: &'a [u64],
}

/// A board's gear, in the order in which its refusals count.
pub struct Restraints(Vec<Piece>);

impl Restraints {
    pub async fn new(board: &Board, open: &[Cell], packing: &Packing, pace: &mut Pace) -> Self {
        let mut pieces = Vec::new();
        for gear in rules::carried(board) {
            let mut piece = Piece::new(board, gear, packing);
            for cells in open.chunks(1024) {
                piece.add(board, gear, packing, cells);
                pace.spend(cells.len() * 32).await;
            }
            pieces.push(piece);
        }
        Self(pieces)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes what gear forbids out of the blocks whose first cluster is this one.
    #[inline]
    pub fn restrict(&self, first: usize, blocks: &mut [BitMatrix]) {
        if self.is_empty() {
            return;
        }
        let mut listed = vec![BitMatrix::EMPTY; blocks.len()];
        for piece in &self.0 {
            for lane in 0..LANES {
                for spots in piece.around(PackedCell::new(first, lane)) {
                    for (cluster, lanes) in spots.occupied().take_while(|it| it.0 < blocks.len()) {
                        listed[cluster].flip(lane, lanes);
                    }
                }
            }
            for (block, listed) in blocks.iter_mut().zip(&mut listed) {
                *block = if piece.confines { block.common(listed) } else { block.without(listed) };
                *listed = BitMatrix::EMPTY;
            }
        }
    }

    /// Adds the flips that gear makes of a slide, and says whether its own edge is still wanted.
    /// `crowd` is room to work in.
    #[inline]
    pub fn split(&self, slide: &Slide, crowd: &mut Vec<Spots>, flips: &mut Vec<Flip>) -> bool {
        let confining = self.0.iter().find(|piece| piece.confines);
        match confining {
            Some(piece) => {
                for spots in piece.around(slide.edge.from) {
                    self.split_confined(slide, spots.among(slide.beside), flips);
                }
            }
            None => self.split_unconfined(slide, crowd, flips),
        }
        confining.is_none()
    }

    /// The other brother is somewhere in `spots`, and each step leaves fewer that let the slide on.
    #[inline]
    fn split_confined(&self, slide: &Slide, mut spots: Spots, flips: &mut Vec<Flip>) {
        for (steps, &next) in slide.path.iter().enumerate() {
            for piece in &self.0 {
                let listed = spots.common(piece.around(next));
                let stopped = if piece.confines { spots.without(listed) } else { listed };
                slide.stop(steps, piece.refusal, stopped, flips);
                spots = spots.without(stopped);
            }
            if spots.is_empty() {
                return;
            }
        }
        flips.push((slide.edge, spots));
    }

    /// The other brother may be anywhere, and `crowd` gathers the few cells that stop the slide.
    #[inline]
    fn split_unconfined(&self, slide: &Slide, crowd: &mut Vec<Spots>, flips: &mut Vec<Flip>) {
        crowd.clear();
        for (steps, &next) in slide.path.iter().enumerate() {
            for piece in &self.0 {
                for spots in piece.around(next) {
                    let stopped = spots.among(slide.beside).add_to(crowd, 0);
                    slide.stop(steps, piece.refusal, stopped, flips);
                }
            }
        }
        flips.extend(crowd.iter().map(|&spots| (slide.edge, spots)));
    }
}

impl Slide<'_> {
    /// Ends it after so many steps while the other brother is in `spots`. After none, it is no move.
    #[inline]
    fn stop(&self, steps: usize, brake: Refusal, spots: Spots, flips: &mut Vec<Flip>) {
        if steps > 0 && !spots.is_empty() {
            flips.push((Edge { to: self.path[steps - 1], brake: Some(brake), ..self.edge }, spots));
        }
    }
}
