//! The state of a breadth-first search over blocks: what is unseen, and what is at the front.

use fearless_simd::Simd;

use super::bits::{BitMatrix, Vector, with_simd};
use super::graph::{Graph, members};
use super::packing::{MOST_CLUSTERS, PackedCell};
use crate::solver::pace::Pace;

/// How much of a front to work on between chances to pause.
pub const PATCHES_AT_ONCE: usize = 1024;

/// A block is queued under one number. A row of them must be able to name every cluster.
const NAMES_A_ROW: usize = MOST_CLUSTERS.next_power_of_two();

/// Some positions of one block, which is named by the clusters of its two brothers.
#[derive(Clone, Copy)]
pub struct Patch<B = BitMatrix> {
    pub first: usize,
    pub second: usize,
    pub bits: B,
}

impl<B> Patch<B> {
    #[inline(always)]
    pub fn with<C>(&self, bits: C) -> Patch<C> {
        Patch { first: self.first, second: self.second, bits }
    }
}

impl Patch {
    pub fn single(first: PackedCell, second: PackedCell) -> Self {
        let bits = BitMatrix::single(first.lane(), second.lane());
        Self { first: first.cluster(), second: second.cluster(), bits }
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Patch<Vector<S>> {
        self.with(self.bits.load(simd))
    }
}

impl<S: Simd> Patch<Vector<S>> {
    /// The same positions with the brothers exchanged.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { first: self.second, second: self.first, bits: self.bits.transposed() }
    }
}

/// Exchanges the brothers in every position.
pub fn transpose(patches: &mut [Patch]) {
    with_simd!(simd => {
        for patch in patches {
            let mirrored = patch.load(simd).transposed();
            *patch = mirrored.with(mirrored.bits.store());
        }
    });
}

/// Which blocks are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// All of them, for this many clusters.
    Square(usize),
    /// Those with `first >= second`, which is enough when the brothers are interchangeable. A block
    /// on the diagonal holds both orders of each pair.
    Triangle,
}

impl Shape {
    #[inline(always)]
    pub fn index(self, first: usize, second: usize) -> usize {
        match self {
            Self::Square(clusters) => first * clusters + second,
            Self::Triangle => first * (first + 1) / 2 + second,
        }
    }
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block {
    /// Illegal positions count as seen from the start.
    unseen: BitMatrix,
    fresh: BitMatrix,
}

pub struct Wave {
    blocks: Vec<Block>,
    shape: Shape,
    /// The blocks that have fresh positions, and room for one more.
    queue: Vec<u32>,
    queued: usize,
    /// A bit for each name, clear between sorts.
    marks: Vec<u64>,
}

impl Wave {
    pub async fn new(graph: &Graph, shape: Shape, pace: &mut Pace) -> Self {
        let clusters = graph.packing.clusters;
        let mut blocks = Vec::with_capacity(shape.index(clusters, 0));
        let mut legal = Vec::with_capacity(clusters);
        for first in 0..clusters {
            let seconds = if shape == Shape::Triangle { first + 1 } else { clusters };
            graph.legal(first, seconds, &mut legal);
            blocks.extend(legal.iter().map(|&unseen| Block { unseen, fresh: BitMatrix::EMPTY }));
            pace.spend(seconds * 16).await;
        }
        Self {
            queue: vec![0; blocks.len() + 1],
            queued: 0,
            marks: vec![0; clusters * NAMES_A_ROW / 64],
            blocks,
            shape,
        }
    }

    /// Lets positions be added to the next front.
    #[inline(always)]
    pub fn inlet(&mut self) -> Inlet<'_> {
        let Self { blocks, shape, queue, queued, .. } = self;
        Inlet { blocks, shape: *shape, queue, queued: *queued, total: queued }
    }

    pub fn add_all(&mut self, patches: &[Patch]) {
        with_simd!(simd => {
            let mut inlet = self.inlet();
            for patch in patches {
                inlet.add(patch.load(simd));
            }
        });
    }

    /// Replaces `front` with what was added since the last call; `false` if that is nothing.
    pub fn advance(&mut self, front: &mut Vec<Patch>) -> bool {
        if self.queued > 16 + self.marks.len() / 4 {
            self.sort_queue();
        }
        self.take(self.queued, front)
    }

    /// Like `advance`, but takes only the latest few blocks: for floods, where order is no matter.
    pub fn take(&mut self, most: usize, front: &mut Vec<Patch>) -> bool {
        let (blocks, shape, count) = (&mut self.blocks[..], self.shape, most.min(self.queued));
        self.queued -= count;
        front.resize(count, Patch { first: 0, second: 0, bits: BitMatrix::EMPTY });
        for (patch, &name) in front.iter_mut().zip(&self.queue[self.queued..]) {
            let (first, second) = (name as usize / NAMES_A_ROW, name as usize % NAMES_A_ROW);
            let fresh = &mut blocks[shape.index(first, second)].fresh;
            *patch = Patch { first, second, bits: *fresh };
            *fresh = BitMatrix::EMPTY;
        }
        count > 0
    }

    /// A wide front is quicker in the table's order: memory is read ahead, and blocks in a row take
    /// the same branches. Marking and scanning sorts it in linear time.
    fn sort_queue(&mut self) {
        let (queue, marks) = (&mut self.queue[..self.queued], &mut self.marks[..]);
        queue.iter().for_each(|&name| marks[name as usize / 64] |= 1 << (name % 64));
        let mut sorted = 0;
        for (word, marks) in marks.iter_mut().enumerate() {
            for bit in members(std::mem::take(marks)) {
                queue[sorted] = (word * 64 + bit) as u32;
                sorted += 1;
            }
        }
    }

    /// Whether the search has found this position, if it is legal and its block is kept.
    pub fn has_seen(&mut self, first: PackedCell, second: PackedCell) -> bool {
        !self.unseen(first.cluster(), second.cluster()).has(first.lane(), second.lane())
    }

    /// The positions of a block that the search has yet to find.
    pub fn unseen(&mut self, first: usize, second: usize) -> &mut BitMatrix {
        &mut self.blocks[self.shape.index(first, second)].unseen
    }
}

/// A wave's parts, unpacked so that the inner loop can keep them in registers.
pub struct Inlet<'a> {
    blocks: &'a mut [Block],
    shape: Shape,
    queue: &'a mut [u32],
    queued: usize,
    total: &'a mut usize,
}

impl Inlet<'_> {
    /// Adds the unseen positions of a patch whose block is kept.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, Patch { first, second, bits }: Patch<Vector<S>>) {
        let block = &mut self.blocks[self.shape.index(first, second)];
        let (unseen, fresh) = (block.unseen.load(bits.simd()), block.fresh.load(bits.simd()));
        let found = bits & unseen;
        *block = Block { unseen: (unseen ^ found).store(), fresh: (fresh | found).store() };
        // No branch: whether anything was found is too hard for a processor to guess.
        self.queue[self.queued] = (first * NAMES_A_ROW + second) as u32;
        self.queued += usize::from(fresh.is_empty() & !found.is_empty());
    }

    /// Adds a patch that a move has taken out of its block, and so perhaps out of a triangle.
    #[inline(always)]
    pub fn add_moved<S: Simd>(&mut self, mut patch: Patch<Vector<S>>) {
        if self.shape == Shape::Triangle && patch.first <= patch.second {
            let mirrored = patch.transposed();
            patch = if patch.first == patch.second {
                patch.with(patch.bits | mirrored.bits)
            } else {
                mirrored
            };
        }
        self.add(patch);
    }
}

impl Drop for Inlet<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.total = self.queued;
    }
}
