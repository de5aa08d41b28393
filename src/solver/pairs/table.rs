//! The `pairs` engine: one search backwards from the win fills a table of moves remaining.

use fearless_simd::Simd;

use super::bits::{Side, Vector, with_simd};
use super::distances::Distances;
use super::graph::{Edge, Graph};
use super::layout::Layout;
use super::moves::Moves;
use super::wave::{PATCHES_AT_ONCE, Patch, Shape, Wave};
use crate::puzzle::{Position, Turns};
use crate::solver::pace::Pace;

/// Moves remaining for every pair of cells. Under `Alternate` the first of a pair moves next.
#[derive(Clone)]
pub struct Pairs {
    layout: Layout,
    shape: Shape,
    distances: Distances,
}

impl Pairs {
    pub async fn solve(graph: &Graph, turns: Turns, pace: &mut Pace) -> Self {
        let backwards = |&edge: &Edge| Edge { from: edge.to, to: edge.from, ..edge };
        let moves = Moves::new(graph, graph.edges.iter().map(backwards));
        let shape = match turns {
            Turns::Free => Shape::Triangle,
            Turns::Alternate => Shape::Square(graph.layout.clusters),
        };
        let mut wave = Wave::new(graph, shape, pace).await;
        wave.add_all(&[Patch::single(graph.exit, graph.exit)]);
        let mut distances = Distances::new(shape.index(graph.layout.clusters, 0), pace).await;
        let (mut front, mut distance) = (Vec::with_capacity(16), 0);
        while wave.advance(&mut front) {
            for patches in front.chunks(PATCHES_AT_ONCE) {
                with_simd!(simd => {
                    for patch in patches {
                        let block = shape.index(patch.first, patch.second);
                        distances.record(block, patch.bits.load(simd), distance);
                    }
                    take_back(simd, &moves, patches, &mut wave);
                });
                pace.spend(patches.len() * 16).await;
            }
            distance += 1;
        }
        Self { layout: graph.layout.clone(), shape, distances }
    }

    pub fn remaining(&self, position: Position) -> Option<u32> {
        let mut first = self.layout.slot(position.of(position.turn))?;
        let mut second = self.layout.slot(position.of(position.turn.other()))?;
        if self.shape == Shape::Triangle && first.cluster() < second.cluster() {
            (first, second) = (second, first);
        }
        let block = self.shape.index(first.cluster(), second.cluster());
        self.distances.get(block, first.lane(), second.lane())
    }

    /// The positions of a patch from which exactly this many moves remain.
    #[inline(always)]
    pub(super) fn at_distance<S: Simd>(&self, patch: Patch<Vector<S>>, moves: u32) -> Patch<Vector<S>> {
        let mirrored = self.shape == Shape::Triangle && patch.first < patch.second;
        let mut patch = if mirrored { patch.transposed() } else { patch };
        let block = self.shape.index(patch.first, patch.second);
        patch.bits = self.distances.select(block, patch.bits, moves);
        if mirrored { patch.transposed() } else { patch }
    }

    /// How many positions can be won, counting (M, L) and (L, M) apart.
    pub fn visited(&self) -> u64 {
        let clusters = self.layout.clusters;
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

/// Adds to the wave every position that is one move before these.
#[inline(always)]
fn take_back<S: Simd>(simd: S, backwards: &Moves, patches: &[Patch], wave: &mut Wave) {
    let mut wave = wave.inlet();
    if wave.shape == Shape::Triangle {
        for patch in patches {
            backwards.either(patch.load(simd), &mut wave);
        }
    } else {
        // The brother who is not next has just moved or waited. Before that, he was next.
        for patch in patches {
            let waited = patch.load(simd).transposed();
            let stay = backwards.one(waited, Side::Rows, &mut wave);
            wave.add(waited.with(stay | waited.bits));
        }
    }
}
