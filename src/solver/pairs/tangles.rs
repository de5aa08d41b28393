//! The blocks in which gear changes where a slide ends, each with moves of its own.

use super::bits::{BitMatrix, Shift, with_simd};
use super::graph::Edge;
use super::packing::Spots;

/// Moves out of one block that share everything but their positions.
#[derive(Clone, Copy)]
pub struct Hop {
    /// Where they land, for a mover on the rows and on the columns.
    pub onto: [BitMatrix; 2],
    pub cluster: u16,
    pub shift: Shift,
}

#[derive(Default)]
pub struct Tangles {
    clusters: usize,
    /// For the mover's cluster and then the other's: one more than the index in `hops`, or 0.
    numbers: Vec<u32>,
    /// In the order of the clusters that they lead to.
    hops: Vec<Vec<Hop>>,
}

impl Tangles {
    pub fn new(clusters: usize) -> Self {
        let hops = Vec::with_capacity(4 * clusters);
        Self { clusters, numbers: vec![0; clusters * clusters], hops }
    }

    /// A block's hops, if it is a tangle.
    #[inline(always)]
    pub fn of(&self, own: usize, other: usize) -> Option<&[Hop]> {
        let number = *self.numbers.get(own * self.clusters + other)?;
        self.hops.get((number as usize).wrapping_sub(1)).map(Vec::as_slice)
    }

    /// Switches an edge on or off for some cells of the other brother.
    #[inline]
    pub fn flip(&mut self, Edge { from, to, .. }: Edge, other: Spots) {
        let number = &mut self.numbers[from.cluster() * self.clusters + usize::from(other.cluster)];
        if *number == 0 {
            self.hops.push(Vec::with_capacity(14));
            *number = self.hops.len() as u32;
        }
        let hops = &mut self.hops[*number as usize - 1];
        let (cluster, shift) = (to.cluster() as u16, Shift::between(from.lane(), to.lane()));
        let key = |cluster: u16, Shift { down, right }| {
            i32::from(cluster) * 64 + i32::from(down) * 8 + i32::from(right)
        };
        let found = hops.binary_search_by_key(&key(cluster, shift), |it| key(it.cluster, it.shift));
        let index = found.unwrap_or_else(|index| {
            hops.insert(index, Hop { onto: [BitMatrix::EMPTY; 2], cluster, shift });
            index
        });
        hops[index].onto[0].flip(to.lane(), other.lanes);
    }

    /// Flips an edge in every tangle that it leaves, for the lanes that `beside` gives the other
    /// brother's cluster.
    pub fn flip_in_all(&mut self, edge: Edge, beside: impl Fn(usize) -> u16) {
        for other in 0..self.clusters {
            if self.numbers[edge.from.cluster() * self.clusters + other] != 0 {
                self.flip(edge, Spots { cluster: other as u16, lanes: beside(other) });
            }
        }
    }

    /// Readies one cluster's hops for a mover on the columns, and returns how many they are.
    pub fn mirror(&mut self, own: usize) -> usize {
        let numbers = &self.numbers[own * self.clusters..][..self.clusters];
        let mut count = 0;
        with_simd!(simd => {
            for &number in numbers.iter().filter(|&&number| number != 0) {
                for Hop { onto, .. } in &mut self.hops[number as usize - 1] {
                    onto[1] = onto[0].load(simd).transposed().store();
                    count += 1;
                }
            }
        });
        count
    }
}
