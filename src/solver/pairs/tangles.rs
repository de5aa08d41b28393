//! The blocks in which gear changes where a slide ends, each with moves of its own.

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
    /// The cluster and the shift that each number stands for.
    known: Vec<(u16, Shift)>,
    /// The other brother's clusters that make a tangle with this one.
    others: Vec<usize>,
}

impl Ways {
    #[inline(always)]
    fn number(&mut self, Edge { from, to, .. }: Edge) -> usize {
        let (cluster, shift) = (to.cluster() as u16, Shift::between(from.lane(), to.lane()));
        let (_, numbers) =
            entry(&mut self.numbers, |known| known.0 == cluster, || (cluster, [0; Shift::COUNT]));
        let number = &mut numbers[shift.index()];
        if *number == 0 {
            self.known.push((cluster, shift));
            *number = self.known.len() as u16;
        }
        usize::from(*number) - 1
    }
}

#[derive(Default)]
pub struct Tangles {
    clusters: usize,
    /// For the mover's cluster and then the other's: one more than the tangle's index, or 0.
    numbers: Vec<u32>,
    /// For each tangle, with those that lead to one cluster together.
    hops: Vec<Vec<Hop>>,
    /// For each cluster.
    ways: Vec<Ways>,
    /// Until it is finished, where each of its cluster's ways lands for each tangle.
    landings: Vec<Vec<BitMatrix>>,
}

impl Tangles {
    pub fn new(clusters: usize) -> Self {
        let ways = || Ways {
            numbers: Vec::with_capacity(4),
            known: Vec::with_capacity(32),
            others: Vec::with_capacity(8),
        };
        Self {
            clusters,
            numbers: vec![0; clusters * clusters],
            hops: Vec::new(),
            ways: std::iter::repeat_with(ways).take(clusters).collect(),
            landings: Vec::with_capacity(4 * clusters),
        }
    }

    /// A block's hops, if it is a tangle.
    #[inline(always)]
    pub fn of(&self, own: usize, other: usize) -> Option<&[Hop]> {
        let number = *self.numbers.get(own * self.clusters + other)?;
        self.hops.get((number as usize).wrapping_sub(1)).map(Vec::as_slice)
    }

    /// Switches an edge on or off for some cells of the other brother, which makes tangles of them.
    #[inline]
    pub fn flip(&mut self, edge: Edge, spots: Spots) {
        let own = edge.from.cluster();
        let way = self.ways[own].number(edge);
        for (other, lanes) in spots.occupied() {
            let number = &mut self.numbers[own * self.clusters + other];
            if *number == 0 {
                self.landings.push(vec![BitMatrix::EMPTY; 24]);
                self.ways[own].others.push(other);
                *number = self.landings.len() as u32;
            }
            landing(&mut self.landings[*number as usize - 1], way).flip(edge.to.lane(), lanes);
        }
    }

    /// Flips an edge in every tangle that it leaves, with the other brother on these grounds, and
    /// returns how many they are. It must come after every [`flip`](Self::flip).
    #[inline]
    pub fn flip_in_all(&mut self, graph: &Graph, edge: Edge, grounds: Grounds) -> usize {
        let own = edge.from.cluster();
        let ways = &mut self.ways[own];
        let way = ways.number(edge);
        for &other in &ways.others {
            let tangle = self.numbers[own * self.clusters + other] as usize - 1;
            let lanes = graph.lanes_on(grounds, other);
            landing(&mut self.landings[tangle], way).flip(edge.to.lane(), lanes);
        }
        ways.others.len()
    }

    /// Makes the hops out of one cluster once all is flipped, and returns how much work that was.
    pub fn finish(&mut self, own: usize) -> usize {
        let Ways { known, others, .. } = std::mem::take(&mut self.ways[own]);
        let mut order: Vec<_> = known.into_iter().enumerate().collect();
        order.sort_unstable_by_key(|&(_, (cluster, _))| cluster);
        self.hops.resize_with(self.landings.len(), Vec::new);
        with_simd!(simd => {
            for &other in &others {
                let tangle = self.numbers[own * self.clusters + other] as usize - 1;
                let (landings, hops) = (std::mem::take(&mut self.landings[tangle]), &mut self.hops[tangle]);
                hops.reserve_exact(landings.iter().filter(|&&onto| onto != BitMatrix::EMPTY).count());
                for &(way, (cluster, shift)) in &order {
                    if let Some(&onto) = landings.get(way).filter(|&&onto| onto != BitMatrix::EMPTY) {
                        let onto = [onto, onto.load(simd).transposed().store()];
                        hops.push(Hop { onto, cluster, shift });
                    }
                }
            }
        });
        others.len() * order.len()
    }
}

#[inline(always)]
fn landing(landings: &mut Vec<BitMatrix>, way: usize) -> &mut BitMatrix {
    if way >= landings.len() {
        landings.resize(way + 16, BitMatrix::EMPTY);
    }
    &mut landings[way]
}
