//! Moves as masked shifts of a block.

use fearless_simd::Simd;

use super::bits::{BitMatrix, Lanes, Shift, Side, Vector, with_simd};
use super::graph::{Edge, Graph, Grounds};
use super::wave::{Inlet, Patch, Wave};
use crate::puzzle::Direction;

/// Straight moves of up to this many cells have shifts that are fixed in the code.
const LONGEST_STRIDE: usize = 3;

/// The shifts of a straight move: within a square, and over its edge into the next square.
const fn stride(way: usize, cells: usize) -> [Shift; 2] {
    let (right, down) = Direction::ALL[way].offset();
    let (right, down, inside, outside) = (right as i8, down as i8, cells as i8, cells as i8 - 4);
    [
        Shift { down: down * inside, right: right * inside },
        Shift { down: down * outside, right: right * outside },
    ]
}

/// The moves out of one cluster.
#[derive(Clone, Default)]
struct Exits {
    neighbours: [Option<u16>; 4],
    /// Any moves but strides, by the cluster that they lead to: long slides, slides that the other
    /// brother can stop, and forks in corridors.
    leaps: Vec<(u16, Vec<Leap>)>,
    /// For each length and direction, where each of the stride's two shifts may land.
    strides: [[[Lanes; 2]; 4]; LONGEST_STRIDE],
}

/// Moves from one cluster that share everything but their lanes.
#[derive(Clone)]
struct Leap {
    onto: Lanes,
    shift: Shift,
    /// Where the condition on the other brother starts in [`Moves::conditions`].
    condition: usize,
}

/// A set of edges, arranged to move a brother in 256 positions at once.
pub struct Moves {
    exits: Vec<Exits>,
    /// For each condition and then each cluster, the lanes that meet it.
    conditions: Vec<Lanes>,
    /// Whether to use strides of more than one cell, which pay only on ice.
    icy: bool,
}

impl Moves {
    pub fn new(graph: &Graph, edges: impl Iterator<Item = Edge>) -> Self {
        let clusters = graph.packing.clusters;
        let mut moves = Self {
            exits: vec![Exits::default(); clusters],
            conditions: Vec::new(),
            icy: graph.icy,
        };
        let mut known: Vec<Grounds> = Vec::new();
        for Edge { from, to, only_while } in edges {
            let exits = &mut moves.exits[from.cluster()];
            let (cluster, shift) = (to.cluster() as u16, Shift::between(from.lane(), to.lane()));
            if only_while.is_none()
                && let Some(lanes) = exits.stride(from.cluster() as u16, cluster, shift, graph.icy)
            {
                lanes.insert(to.lane());
                continue;
            }
            let grounds = only_while.unwrap_or(Grounds::MAX);
            let index = known.iter().position(|&other| other == grounds).unwrap_or_else(|| {
                moves.conditions.extend((0..clusters).map(|at| graph.lanes_on(grounds, at)));
                known.push(grounds);
                known.len() - 1
            });
            exits.leap(cluster, shift, index * clusters).insert(to.lane());
        }
        moves
    }

    /// Adds to a wave every position that one move of either brother makes of these.
    pub fn either(&self, patches: &[Patch], wave: &mut Wave) {
        with_simd!(simd => {
            let mut wave = wave.inlet();
            for patch in patches {
                let patch = patch.load(simd);
                let stay = self.one(patch, Side::Rows, &mut wave);
                let stay = stay | self.one(patch, Side::Columns, &mut wave);
                wave.add(patch.with(stay));
            }
        });
    }

    /// Adds to a wave these positions, and all that one move of the first brother makes of them.
    pub fn first_or_wait(&self, patches: &[Patch], wave: &mut Wave) {
        with_simd!(simd => {
            let mut wave = wave.inlet();
            for patch in patches {
                let patch = patch.load(simd);
                let stay = self.one(patch, Side::Rows, &mut wave);
                wave.add(patch.with(stay | patch.bits));
            }
        });
    }

    /// Moves one brother in every position of a patch. What stays in the block is returned, so that
    /// the caller can add it in one go; the rest is added to the wave.
    #[inline(always)]
    fn one<S: Simd>(&self, patch: Patch<Vector<S>>, side: Side, wave: &mut Inlet) -> Vector<S> {
        let Patch { first, second, bits } = patch;
        let (own, other, other_side) = match side {
            Side::Rows => (first, second, Side::Columns),
            Side::Columns => (second, first, Side::Rows),
        };
        let arrive = |cluster: u16, bits| match side {
            Side::Rows => Patch { first: cluster.into(), second, bits },
            Side::Columns => Patch { first, second: cluster.into(), bits },
        };
        let (exits, mut stay) = (&self.exits[own], BitMatrix::EMPTY.load(bits.simd()));
        // Written out four times, so that each shift is a constant.
        macro_rules! go {
            ($($way:literal)*) => {$({
                let mut out = BitMatrix::EMPTY.load(bits.simd());
                for cells in 1..LONGEST_STRIDE + 1 {
                    if cells == 1 || self.icy {
                        let (shifts, onto) = (stride($way, cells), &exits.strides[cells - 1][$way]);
                        stay = stay | bits.shifted(side, shifts[0], &onto[0]);
                        out = out | bits.shifted(side, shifts[1], &onto[1]);
                    }
                }
                if let Some(cluster) = exits.neighbours[$way] {
                    wave.add_moved(arrive(cluster, out));
                }
            })*};
        }
        go!(0 1 2 3);
        for (cluster, leaps) in &exits.leaps {
            let mut out = BitMatrix::EMPTY.load(bits.simd());
            for leap in leaps {
                let landed = bits.shifted(side, leap.shift, &leap.onto);
                out = out | landed.within(other_side, &self.conditions[leap.condition + other]);
            }
            if usize::from(*cluster) == own {
                stay = stay | out;
            } else {
                wave.add_moved(arrive(*cluster, out));
            }
        }
        stay
    }
}

impl Exits {
    /// The landing lanes of the stride that makes this move, if there is one.
    #[inline]
    fn stride(&mut self, own: u16, cluster: u16, shift: Shift, icy: bool) -> Option<&mut Lanes> {
        let leaves = cluster != own;
        let (across, along) = (shift.right != 0, shift.down + shift.right);
        let cells = usize::from(along.unsigned_abs()).abs_diff(4 * usize::from(leaves));
        // North, east, south, west. Over an edge, a shift points against its move.
        let way = usize::from(across) + 2 * usize::from((along > 0) ^ across ^ leaves);
        let longest = if icy { LONGEST_STRIDE } else { 1 };
        if across == (shift.down != 0) || cells > longest {
            return None;
        }
        let fits = !leaves || *self.neighbours[way].get_or_insert(cluster) == cluster;
        fits.then(|| &mut self.strides[cells - 1][way][usize::from(leaves)])
    }

    fn leap(&mut self, cluster: u16, shift: Shift, condition: usize) -> &mut Lanes {
        let (_, leaps) =
            entry(&mut self.leaps, |known| known.0 == cluster, || (cluster, Vec::new()));
        let same = |leap: &Leap| (leap.shift, leap.condition) == (shift, condition);
        &mut entry(leaps, same, || Leap { onto: Lanes::default(), shift, condition }).onto
    }
}

/// The item of a short list that passes a test, added if there is none.
fn entry<T>(list: &mut Vec<T>, test: impl Fn(&T) -> bool, new: impl FnOnce() -> T) -> &mut T {
    match list.iter().rposition(test) {
        Some(index) => &mut list[index],
        None => list.push_mut(new()),
    }
}
