//! The `pairs` engine: one search backwards from the win fills a table of moves remaining.

use super::bits::with_simd;
use super::distances::Distances;
use super::graph::{Edge, Graph};
use super::moves::Moves;
use super::packing::Packing;
use super::wave::{PATCHES_AT_ONCE, Patch, Shape, Wave, transpose};
use crate::puzzle::{Position, Turns};
use crate::solver::pace::Pace;

/// Moves remaining for every pair of cells. Under `Alternate` the first of a pair moves next.
#[derive(Clone)]
pub struct Pairs {
    packing: Packing,
    shape: Shape,
    distances: Distances,
}

impl Pairs {
    /// Uses only the edges that pass `keep`.
    pub async fn solve(
        graph: &Graph,
        keep: impl Fn(Edge) -> bool,
        turns: Turns,
        pace: &mut Pace,
    ) -> Self {
        let moves = Moves::backwards(graph, keep, pace).await;
        let shape = match turns {
            Turns::Free => Shape::Triangle,
            Turns::Alternate => Shape::Square(graph.packing.clusters),
        };
        let mut wave = Wave::new(graph, shape, pace).await;
        wave.add_all(&[Patch::single(graph.exit, graph.exit)]);
        let distances = Distances::new(shape.index(graph.packing.clusters, 0), pace).await;
        let mut table = Self { packing: graph.packing.clone(), shape, distances };
        let (mut front, mut distance) = (Vec::with_capacity(16), 0);
        while wave.advance(&mut front) {
            for patches in front.chunks_mut(PATCHES_AT_ONCE) {
                table.record(patches, distance);
                match turns {
                    Turns::Free => moves.either(patches, &mut wave),
                    // The brother who is not next has just moved or waited. Before that, he was.
                    Turns::Alternate => {
                        transpose(patches);
                        moves.first_or_wait(patches, &mut wave);
                    }
                }
                pace.spend(patches.len() * 16).await;
            }
            distance += 1;
        }
        table
    }

    fn record(&mut self, patches: &[Patch], distance: u32) {
        with_simd!(simd => {
            for patch in patches {
                let block = self.shape.index(patch.first, patch.second);
                self.distances.record(block, patch.bits.load(simd), distance);
            }
        });
    }

    pub fn remaining(&self, position: Position) -> Option<u32> {
        let mut first = self.packing.slot(position.of(position.turn))?;
        let mut second = self.packing.slot(position.of(position.turn.other()))?;
        if self.shape == Shape::Triangle && first.cluster() < second.cluster() {
            (first, second) = (second, first);
        }
        let block = self.shape.index(first.cluster(), second.cluster());
        self.distances.get(block, first.lane(), second.lane())
    }

    /// Sets `kept` to those positions of the patches from which exactly this many moves remain.
    pub(super) fn select(&self, patches: &[Patch], moves: u32, kept: &mut Vec<Patch>) {
        kept.clear();
        with_simd!(simd => {
            for patch in patches {
                let mirrored = self.shape == Shape::Triangle && patch.first < patch.second;
                let stored = if mirrored { patch.load(simd).transposed() } else { patch.load(simd) };
                let block = self.shape.index(stored.first, stored.second);
                let bits = self.distances.select(block, stored.bits, moves);
                if !bits.is_empty() {
                    kept.push(patch.with(if mirrored { bits.transposed() } else { bits }.store()));
                }
            }
        });
    }

    /// How many positions can be won, counting (M, L) and (L, M) apart.
    pub fn visited(&self) -> u64 {
        let clusters = self.packing.clusters;
        let won = |first: usize, second: usize| {
            let block = match self.shape {
                Shape::Triangle => self.shape.index(first.max(second), first.min(second)),
                Shape::Square(_) => self.shape.index(first, second),
            };
            u64::from(self.distances.count(block))
        };
        (0..clusters * clusters).map(|at| won(at / clusters, at % clusters)).sum()
    }
}
