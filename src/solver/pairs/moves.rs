//! Moves as masked shifts of a block.

use std::ops::Range;

use fearless_simd::Simd;

use super::bits::{BitMatrix, Lanes, Shift, Side, Vector, with_simd};
use super::graph::{ANY_GROUND, Condition, Edge, Graph, Grounds, entry, members};
use super::tangles::Tangles;
use super::wave::{Inlet, Patch, Wave};
use crate::puzzle::Direction;
use crate::solver::pace::Pace;

/// How many edges to arrange between chances to pause.
const EDGES_AT_ONCE: usize = 1024;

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
    /// The grounds that each condition stands for.
    grounds: Vec<Grounds>,
    /// Whether to use strides of more than one cell, which pay only on ice.
    icy: bool,
    /// In these blocks, hops take the place of every move but the strides of one cell.
    tangles: Tangles,
}

impl Moves {
    /// The edges that pass `keep`.
    pub async fn forwards(graph: &Graph, keep: impl Fn(Edge) -> bool, pace: &mut Pace) -> Self {
        Self::new(graph, move |edge| keep(edge).then_some(edge), pace).await
    }

    /// The edges that pass `keep`, each from its end to its start.
    pub async fn backwards(graph: &Graph, keep: impl Fn(Edge) -> bool, pace: &mut Pace) -> Self {
        Self::new(graph, move |edge| keep(edge).then_some(edge.reversed()), pace).await
    }

    async fn new(graph: &Graph, pick: impl Fn(Edge) -> Option<Edge>, pace: &mut Pace) -> Self {
        let clusters = graph.packing.clusters;
        let tangled = !graph.flips.is_empty();
        let mut moves = Self {
            exits: vec![Exits::default(); clusters],
            conditions: Vec::new(),
            grounds: Vec::new(),
            icy: graph.icy,
            tangles: if tangled { Tangles::new(clusters) } else { Tangles::default() },
        };
        for flips in graph.flips.chunks(EDGES_AT_ONCE) {
            for &(edge, spots) in flips {
                pick(edge).into_iter().for_each(|edge| moves.tangles.flip(edge, spots));
            }
            pace.spend(flips.len() * 16).await;
        }
        for edges in graph.edges.chunks(EDGES_AT_ONCE) {
            pace.spend(moves.add_all(graph, edges, &pick) * 8).await;
        }
        for own in (0..clusters).filter(|_| tangled) {
            pace.spend(moves.tangles.finish(own) * 8).await;
        }
        moves
    }

    /// Arranges the edges that are picked, and returns how much work that was.
    fn add_all(
        &mut self,
        graph: &Graph,
        edges: &[(Edge, Condition)],
        pick: impl Fn(Edge) -> Option<Edge>,
    ) -> usize {
        let (tangled, mut work) = (!graph.flips.is_empty(), edges.len());
        // A tangle makes the strides of one cell and no others. So those must be the same wherever
        // the other brother is, and it needs every other move as a hop.
        let longest = if self.icy && !tangled { LONGEST_STRIDE } else { 1 };
        for &(edge, condition) in edges {
            let Some(edge) = pick(edge) else { continue };
            let lengths = match condition {
                None => 1..longest + 1,
                Some(ANY_GROUND) => 2..LONGEST_STRIDE + 1,
                Some(_) => 0..0,
            };
            let grounds = condition.unwrap_or(ANY_GROUND);
            let strides = self.add(graph, edge, grounds, lengths);
            if tangled && !(strides && condition.is_none()) {
                work += self.tangles.flip_in_all(graph, edge, grounds);
            }
        }
        work
    }

    /// Arranges an edge as a stride of one of these lengths if it can, and says whether it did.
    #[inline(always)]
    fn add(
        &mut self,
        graph: &Graph,
        Edge { from, to, .. }: Edge,
        grounds: Grounds,
        lengths: Range<usize>,
    ) -> bool {
        let exits = &mut self.exits[from.cluster()];
        let (cluster, shift) = (to.cluster() as u16, Shift::between(from.lane(), to.lane()));
        if let Some(lanes) = exits.stride(from.cluster() as u16, cluster, shift, lengths) {
            lanes.insert(to.lane());
            return true;
        }
        let clusters = graph.packing.clusters;
        let index = self.grounds.iter().position(|&known| known == grounds).unwrap_or_else(|| {
            self.conditions.extend((0..clusters).map(|at| {
                let mut lanes = Lanes::default();
                members(graph.lanes_on(grounds, at)).for_each(|lane| lanes.insert(lane));
                lanes
            }));
            self.grounds.push(grounds);
            self.grounds.len() - 1
        });
        exits.leap(cluster, shift, index * clusters).insert(to.lane());
        false
    }

    /// Adds to a wave every position that one move of either brother makes of these.
    pub fn either(&self, patches: &[Patch], wave: &mut Wave) {
        if self.tangles.is_empty() {
            self.spread::<false, true>(patches, wave);
        } else {
            self.spread::<true, true>(patches, wave);
        }
    }

    /// Adds to a wave these positions, and all that one move of the first brother makes of them.
    pub fn first_or_wait(&self, patches: &[Patch], wave: &mut Wave) {
        if self.tangles.is_empty() {
            self.spread::<false, false>(patches, wave);
        } else {
            self.spread::<true, false>(patches, wave);
        }
    }

    /// The inner loop. It is compiled for each case, so that only gear pays to look for tangles.
    fn spread<const TANGLED: bool, const EITHER: bool>(&self, patches: &[Patch], wave: &mut Wave) {
        with_simd!(simd => {
            let mut wave = wave.inlet();
            for patch in patches {
                let patch = patch.load(simd);
                let first = self.one::<_, TANGLED>(patch, Side::Rows, &mut wave);
                let rest = if EITHER {
                    self.one::<_, TANGLED>(patch, Side::Columns, &mut wave)
                } else {
                    patch.bits
                };
                wave.add(patch.with(first | rest));
            }
        });
    }

    /// Moves one brother in every position of a patch. What stays in the block is returned, so that
    /// the caller can add it in one go; the rest is added to the wave.
    #[inline(always)]
    fn one<S: Simd, const TANGLED: bool>(
        &self,
        patch: Patch<Vector<S>>,
        side: Side,
        wave: &mut Inlet,
    ) -> Vector<S> {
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
        let hops = if TANGLED { self.tangles.of(own, other) } else { None };
        let long = self.icy && hops.is_none();
        // Written out four times, so that each shift is a constant.
        macro_rules! go {
            ($($way:literal)*) => {$({
                let mut out = BitMatrix::EMPTY.load(bits.simd());
                for cells in 1..LONGEST_STRIDE + 1 {
                    if cells == 1 || long {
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
        macro_rules! land {
            ($cluster:expr, $out:expr) => {
                if usize::from($cluster) == own {
                    stay = stay | $out;
                } else {
                    wave.add_moved(arrive($cluster, $out));
                }
            };
        }
        if let Some(hops) = hops {
            let mut out = BitMatrix::EMPTY.load(bits.simd());
            for (index, hop) in hops.iter().enumerate() {
                let onto = hop.onto[side as usize].load(bits.simd());
                out = out | bits.shifted_unmasked(side, hop.shift) & onto;
                if hops.get(index + 1).is_none_or(|next| next.cluster != hop.cluster) {
                    land!(hop.cluster, out);
                    out = BitMatrix::EMPTY.load(bits.simd());
                }
            }
            return stay;
        }
        for (cluster, leaps) in &exits.leaps {
            let mut out = BitMatrix::EMPTY.load(bits.simd());
            for leap in leaps {
                let landed = bits.shifted(side, leap.shift, &leap.onto);
                out = out | landed.within(other_side, &self.conditions[leap.condition + other]);
            }
            land!(*cluster, out);
        }
        stay
    }
}

impl Exits {
    /// The landing lanes of the stride that makes this move, if there is one.
    #[inline]
    fn stride(
        &mut self,
        own: u16,
        cluster: u16,
        shift: Shift,
        lengths: Range<usize>,
    ) -> Option<&mut Lanes> {
        let leaves = cluster != own;
        let (across, along) = (shift.right != 0, shift.down + shift.right);
        let cells = usize::from(along.unsigned_abs()).abs_diff(4 * usize::from(leaves));
        // North, east, south, west. Over an edge, a shift points against its move.
        let way = usize::from(across) + 2 * usize::from((along > 0) ^ across ^ leaves);
        if across == (shift.down != 0) || !lengths.contains(&cells) {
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
