//! What gear allows, asked of the rules once for each cell, and where it cuts slides short.

use super::bits::BitMatrix;
use super::graph::{Condition, Edge};
use super::packing::{LANES, PackedCell, Packing, Spots};
use crate::puzzle::rules::{self, Restraint};
use crate::puzzle::{Board, Cell, Gear, Refusal};
use crate::solver::pace::Pace;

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
        Self { confines, refusal, spots: Vec::with_capacity(4 * slots), parts: vec![(0, 0); slots] }
    }

    /// `gathered` has a word for each cluster, and is clear between calls.
    fn add(
        &mut self,
        board: &Board,
        gear: Gear,
        packing: &Packing,
        cell: Cell,
        gathered: &mut [u16],
    ) {
        let start = self.spots.len();
        for near in Restraint::new(board, gear, cell).cells.cells(board.tiles()) {
            let slot = packing.of(near);
            if gathered[slot.cluster()] == 0 {
                self.spots.push(Spots { cluster: slot.cluster() as u16, lanes: 0 });
            }
            gathered[slot.cluster()] |= 1 << slot.lane();
        }
        for spots in &mut self.spots[start..] {
            spots.lanes = std::mem::take(&mut gathered[usize::from(spots.cluster)]);
        }
        self.parts[packing.of(cell).index()] = (start as u32, self.spots.len() as u32);
    }

    #[inline]
    fn around(&self, slot: PackedCell) -> &[Spots] {
        let (start, end) = self.parts[slot.index()];
        &self.spots[start as usize..end as usize]
    }
}

/// A board's gear, in the order in which its refusals count.
#[derive(Default)]
pub struct Restraints(Vec<Piece>);

impl Restraints {
    pub async fn new(board: &Board, open: &[Cell], packing: &Packing, pace: &mut Pace) -> Self {
        let mut pieces = Vec::new();
        for gear in rules::carried(board) {
            let (mut piece, mut gathered) =
                (Piece::new(board, gear, packing), vec![0; packing.clusters]);
            for cells in open.chunks(1024) {
                cells.iter().for_each(|&cell| piece.add(board, gear, packing, cell, &mut gathered));
                pace.spend(cells.len() * 32).await;
            }
            pieces.push(piece);
        }
        Self(pieces)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What gear allows in each block whose first cluster is this one; no blocks without gear.
    pub fn allowed(&self, first: usize, clusters: usize) -> Vec<BitMatrix> {
        let mut allowed = Vec::<BitMatrix>::new();
        for piece in &self.0 {
            let elsewhere = if piece.confines { BitMatrix::EMPTY } else { BitMatrix::FULL };
            let mut blocks = vec![elsewhere; clusters];
            for lane in 0..LANES {
                for spots in piece.around(PackedCell::new(first, lane)) {
                    blocks[usize::from(spots.cluster)].flip(lane, spots.lanes);
                }
            }
            blocks
                .iter_mut()
                .zip(&allowed)
                .for_each(|(block, so_far)| *block = block.common(so_far));
            allowed = blocks;
        }
        allowed
    }

    /// Adds the edges that gear makes of a slide, which but for gear would be `whole` and enter the
    /// cells of `path`. `beside` gives a cluster's lanes in which the other brother's ground lets
    /// it go that far, and `crowd` is room to work in.
    #[inline]
    pub fn split(
        &self,
        whole: Edge,
        path: impl Iterator<Item = PackedCell>,
        beside: impl Fn(usize) -> u16,
        crowd: &mut Vec<Spots>,
        edges: &mut Vec<Edge>,
    ) {
        let on_ground = |spots: &Spots| spots.keeping(beside(spots.cluster.into()));
        // If he is confined, `crowd` is where he may be for the slide to go on. Otherwise that is
        // nearly everywhere, and `crowd` is where he may not be.
        let confining = self.0.iter().find(|piece| piece.confines);
        crowd.clear();
        crowd.extend(confining.into_iter().flat_map(|it| it.around(whole.from)).map(on_ground));
        let mut at = whole.from;
        for next in path {
            for piece in &self.0 {
                let mut stop = |spots: Spots| {
                    if at != whole.from && spots.lanes != 0 {
                        let (brake, only_while) = (Some(piece.refusal), Condition::Flipped(spots));
                        edges.push(Edge { from: whole.from, to: at, brake, only_while });
                    }
                };
                if confining.is_some() {
                    for spots in crowd.iter_mut() {
                        let listed = piece.around(next).iter();
                        let listed = listed.filter(|listed| listed.cluster == spots.cluster);
                        let listed = listed.fold(0, |lanes, listed| lanes | listed.lanes);
                        let allowed = if piece.confines { listed } else { !listed };
                        stop(spots.keeping(!allowed));
                        spots.lanes &= allowed;
                    }
                } else {
                    for mut spots in piece.around(next).iter().map(on_ground) {
                        match crowd.iter_mut().rfind(|known| known.cluster == spots.cluster) {
                            Some(known) => {
                                spots.lanes &= !known.lanes;
                                known.lanes |= spots.lanes;
                            }
                            None => crowd.push(spots),
                        }
                        stop(spots);
                    }
                }
            }
            at = next;
            if confining.is_some() && crowd.iter().all(|spots| spots.lanes == 0) {
                return;
            }
        }
        if confining.is_none() {
            edges.push(whole);
        }
        for &spots in crowd.iter().filter(|spots| spots.lanes != 0) {
            edges.push(Edge { only_while: Condition::Flipped(spots), ..whole });
        }
    }
}
