//! Small sets of packed cells. A word holds a *group* of four clusters, so the whole of a small map.

use super::packing::{LANES, PackedCell};

const BITS: usize = u64::BITS as usize;

/// Some cells of one group. Packed, because a rink has millions of them.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
pub struct Spots {
    group: u16,
    bits: u64,
}

impl Spots {
    /// How many clusters make a group.
    const CLUSTERS: usize = BITS / LANES;

    #[inline]
    fn single(slot: PackedCell) -> Self {
        Self { group: (slot.index() / BITS) as u16, bits: 1 << (slot.index() % BITS) }
    }

    /// Adds one item to a list for each group that these slots are in.
    #[inline]
    pub fn gather(slots: impl Iterator<Item = PackedCell>, list: &mut Vec<Self>) {
        let (start, mut singles) = (list.len(), slots.map(Self::single));
        let Some(mut run) = singles.next() else { return };
        for single in singles {
            if single.group == run.group {
                run.bits |= single.bits;
            } else {
                std::mem::replace(&mut run, single).add_to(list, start);
            }
        }
        run.add_to(list, start);
    }

    /// Adds them to the part of a list from `start` on, and returns those that are new to it.
    #[inline]
    pub fn add_to(self, list: &mut Vec<Self>, start: usize) -> Self {
        let Some(known) = list[start..].iter_mut().rfind(|known| known.group == self.group) else {
            return *list.push_mut(self);
        };
        let new = self.without(*known);
        known.bits |= new.bits;
        new
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Those that are also in a list.
    #[inline]
    pub fn common(self, list: &[Self]) -> Self {
        let same = list.iter().find(|other| other.group == self.group);
        Self { bits: same.map_or(0, |other| self.bits & other.bits), ..self }
    }

    /// Those that are also in a set that has a word for every group.
    #[inline]
    pub fn among(self, words: &[u64]) -> Self {
        Self { bits: self.bits & words[usize::from(self.group)], ..self }
    }

    /// Without some of the same group.
    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits, ..self }
    }

    /// The clusters that hold any of them, in order, with their lanes.
    #[inline]
    pub fn occupied(self) -> impl Iterator<Item = (usize, u16)> {
        let (first, mut rest) = (usize::from(self.group) * Self::CLUSTERS, self.bits);
        std::iter::from_fn(move || {
            let at = (rest != 0).then_some(rest.trailing_zeros() as usize / LANES)?;
            let lanes = (rest >> (at * LANES)) as u16;
            rest ^= u64::from(lanes) << (at * LANES);
            Some((first + at, lanes))
        })
    }

    /// A word for every group, from the lanes of each cluster.
    pub fn words(clusters: usize, lanes: impl Fn(usize) -> u16) -> Vec<u64> {
        let mut words = vec![0; clusters.div_ceil(Self::CLUSTERS)];
        for at in 0..clusters {
            words[at / Self::CLUSTERS] |= u64::from(lanes(at)) << (at % Self::CLUSTERS * LANES);
        }
        words
    }
}
