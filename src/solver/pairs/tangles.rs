//! The blocks in which gear changes where a slide ends, each with moves of its own.

use std::ops::Range;

use super::bits::{BitMatrix, Shift, with_simd};
use super::graph::{Edge, Graph, Grounds, entry};
use super::spots::Spots;

/// Moves out of one block that share everything but their positions.
#[derive(Clone, Copy)]
pub struct Hop {
    /// Where they land, for a mover on the rows and on the columns.
    pub onto: [BitMatrix; 2],
    pub cluster: u16,
    pub shift: Shift,
}

/// The shifts out of one cluster that some edge has used, numbered as they were met.
#[derive(Clone, Default)]
struct Ways {
    /// For each cluster that they lead to and each shift, one more than its number, or 0.
    numbers: Vec<(u16, [u16; Shift::COUNT])>,
    /// Each one's cluster, shift and number.
    known: Vec<(u16, Shift, u16)>,
    /// The tangles that they leave.
    tangles: Vec<usize>,
}

impl Ways {
    #[inline(always)]
    fn number(&mut self, Edge { from, to, .. }: Edge) -> usize {
        let (cluster, shift) = (to.cluster() as u16, Shift::between(from.lane(), to.lane()));
        let (_, numbers) =
            entry(&mut self.numbers, |known| known.0 == cluster, || (cluster, [0; Shift::COUNT]));
        let number = &mut numbers[shift.index()];
        if *number == 0 {
            self.known.push((cluster, shift, self.known.len() as u16));
            *number = self.known.len() as u16;
        }
        usize::from(*number) - 1
    }
}

struct Tangle {
    /// The other brother's cluster.
    other: usize,
    /// Until it is finished: for each way, its index in [`Landings`], or 0.
    landings: Vec<u32>,
    /// Afterwards: its part of [`Tangles::hops`], with those that lead to one cluster together.
    hops: Range<usize>,
}

/// Where each way lands for each tangle. A rink's tangles use few of many ways, so these are handed
/// out on demand.
#[derive(Default)]
struct Landings {
    all: Vec<BitMatrix>,
    /// How many are handed out. The first never is, so that index 0 can mean none.
    used: usize,
}

impl Landings {
    #[inline(always)]
    fn of(&mut self, tangle: &mut Tangle, way: usize) -> &mut BitMatrix {
        if way >= tangle.landings.len() {
            tangle.landings.resize(way + 48, 0);
        }
        if self.used + 1 >= self.all.len() {
            self.all.resize(self.used + 256, BitMatrix::EMPTY);
        }
        // No branch: whether it is new is too hard for a processor to guess.
        let index = &mut tangle.landings[way];
        let is_new = *index == 0;
        self.used += usize::from(is_new);
        *index = std::hint::select_unpredictable(is_new, self.used as u32, *index);
        &mut self.all[*index as usize]
    }
}

#[derive(Default)]
pub struct Tangles {
    clusters: usize,
    /// For the mover's cluster and then the other's: one more than the tangle's index, or 0.
    numbers: Vec<u32>,
    tangles: Vec<Tangle>,
    /// For each cluster.
    ways: Vec<Ways>,
    landings: Landings,
    hops: Vec<Hop>,
}

impl Tangles {
    pub fn new(clusters: usize) -> Self {
        let ways = || Ways {
            numbers: Vec::with_capacity(4),
            known: Vec::with_capacity(48),
            tangles: Vec::with_capacity(8),
        };
        Self {
            clusters,
            numbers: vec![0; clusters * clusters],
            tangles: Vec::with_capacity(4 * clusters),
            ways: std::iter::repeat_with(ways).take(clusters).collect(),
            landings: Landings::default(),
            hops: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tangles.is_empty()
    }

    /// A block's hops, if it is a tangle.
    #[inline(always)]
    pub fn of(&self, own: usize, other: usize) -> Option<&[Hop]> {
        let number = self.numbers[own * self.clusters + other];
        let tangle = self.tangles.get((number as usize).wrapping_sub(1))?;
        Some(&self.hops[tangle.hops.clone()])
    }

    /// Switches an edge on or off for some cells of the other brother, which makes tangles of them.
    #[inline]
    pub fn flip(&mut self, edge: Edge, spots: Spots) {
        let own = edge.from.cluster();
        let way = self.ways[own].number(edge);
        for (other, lanes) in spots.occupied() {
            let number = &mut self.numbers[own * self.clusters + other];
            if *number == 0 {
                self.ways[own].tangles.push(self.tangles.len());
                self.tangles.push(Tangle { other, landings: Vec::new(), hops: 0..0 });
                *number = self.tangles.len() as u32;
            }
            let tangle = &mut self.tangles[*number as usize - 1];
            self.landings.of(tangle, way).flip(edge.to.lane(), lanes);
        }
    }

    /// Flips an edge in every tangle that it leaves, with the other brother on these grounds, and
    /// returns how many they are. It must come after every [`flip`](Self::flip).
    #[inline]
    pub fn flip_in_all(&mut self, graph: &Graph, edge: Edge, grounds: Grounds) -> usize {
        let ways = &mut self.ways[edge.from.cluster()];
        let way = ways.number(edge);
        for &index in &ways.tangles {
            let tangle = &mut self.tangles[index];
            let lanes = graph.lanes_on(grounds, tangle.other);
            self.landings.of(tangle, way).flip(edge.to.lane(), lanes);
        }
        ways.tangles.len()
    }

    /// Makes the hops out of one cluster once all is flipped, and returns how much work that was.
    pub fn finish(&mut self, own: usize) -> usize {
        let Ways { mut known, tangles, .. } = std::mem::take(&mut self.ways[own]);
        known.sort_unstable_by_key(|&(cluster, ..)| cluster);
        self.hops.reserve_exact(self.landings.used - self.hops.len());
        let mut in_use = known.clone();
        with_simd!(simd => {
            for &index in &tangles {
                let tangle = &mut self.tangles[index];
                let (landings, mut count) = (std::mem::take(&mut tangle.landings), 0);
                let landing = |way: u16| landings.get(usize::from(way)).map_or(0, |&it| it as usize);
                for &way in &known {
                    in_use[count] = way;
                    count += usize::from(landing(way.2) != 0);
                }
                tangle.hops = self.hops.len()..self.hops.len() + count;
                for &(cluster, shift, way) in &in_use[..count] {
                    let onto = self.landings.all[landing(way)];
                    let onto = [onto, onto.load(simd).transposed().store()];
                    self.hops.push(Hop { onto, cluster, shift });
                }
            }
        });
        tangles.len() * known.len()
    }
}
