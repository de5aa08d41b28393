//! Moves remaining for every position, in about a byte each and exact for any par.
//!
//! The positions of a block are near each other, so their distances are too. A block keeps the
//! least once, and each position how much it adds, plus one: 0 is a dead end. Those numbers are
//! written in base 16, and a block gets another digit only when it needs one.

use std::num::NonZeroU32;

use fearless_simd::Simd;

use super::bits::{BitMatrix, Vector};
use crate::solver::pace::Pace;

/// One digit of every position in a block, as a matrix for each of its bits.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Digit([BitMatrix; 4]);

#[derive(Clone, Copy)]
struct Note {
    /// The block's least distance. Only its lowest digit's note is read for this.
    least: u32,
    /// The index of the block's next higher digit.
    higher: Option<NonZeroU32>,
}

const BLANK: (Digit, Note) = (Digit([BitMatrix::EMPTY; 4]), Note { least: u32::MAX, higher: None });

#[derive(Clone)]
pub struct Distances {
    /// Each block's lowest digit, then higher digits as they were needed.
    digits: Vec<Digit>,
    notes: Vec<Note>,
}

impl Distances {
    pub async fn new(blocks: usize, pace: &mut Pace) -> Self {
        // Room that is never written costs nothing, and saves moving everything to grow.
        let (mut digits, mut notes) =
            (Vec::with_capacity(3 * blocks), Vec::with_capacity(3 * blocks));
        pace.fill(&mut digits, BLANK.0, blocks).await;
        pace.fill(&mut notes, BLANK.1, blocks).await;
        Self { digits, notes }
    }

    /// Records the distance of some positions. Distances must come in rising order.
    #[inline(always)]
    pub fn record<S: Simd>(&mut self, block: usize, positions: Vector<S>, distance: u32) {
        let least = &mut self.notes[block].least;
        *least = distance.min(*least);
        let (mut index, mut number) = (block, distance - *least + 1);
        loop {
            for (bit, plane) in self.digits[index].0.iter_mut().enumerate() {
                *plane = (plane.load(positions.simd()) | positions.only_if(number >> bit & 1 == 1))
                    .store();
            }
            number /= 16;
            if number == 0 {
                return;
            }
            index = self.higher(index).unwrap_or_else(|| self.add_digit_above(index));
        }
    }

    #[inline(always)]
    fn higher(&self, index: usize) -> Option<usize> {
        self.notes[index].higher.map(|higher| higher.get() as usize)
    }

    #[inline(never)]
    fn add_digit_above(&mut self, index: usize) -> usize {
        let higher = self.digits.len();
        self.digits.push(BLANK.0);
        self.notes.push(BLANK.1);
        self.notes[index].higher = NonZeroU32::new(higher as u32);
        higher
    }

    /// A matrix for each bit of a block's numbers, the lowest first.
    #[inline(always)]
    fn planes(&self, block: usize) -> impl Iterator<Item = &BitMatrix> {
        std::iter::successors(Some(block), |&index| self.higher(index))
            .flat_map(|index| &self.digits[index].0)
    }

    #[inline]
    pub fn get(&self, block: usize, row: usize, column: usize) -> Option<u32> {
        let bits = self.planes(block).map(|plane| u32::from(plane.has(row, column)));
        let number: u32 = bits.enumerate().map(|(place, bit)| bit << place).sum();
        Some(number.checked_sub(1)? + self.notes[block].least)
    }

    /// Those of some positions that are at exactly this distance.
    #[inline(always)]
    pub fn select<S: Simd>(
        &self,
        block: usize,
        mut positions: Vector<S>,
        distance: u32,
    ) -> Vector<S> {
        let Some(offset) = distance.checked_sub(self.notes[block].least) else {
            return positions.only_if(false);
        };
        let mut number = offset + 1;
        for plane in self.planes(block) {
            let ones = positions & plane.load(positions.simd());
            positions = ones ^ positions.only_if(number & 1 == 0);
            number /= 2;
        }
        positions.only_if(number == 0)
    }

    /// How many positions of a block have a distance.
    pub fn count(&self, block: usize) -> u32 {
        self.planes(block).fold(BitMatrix::EMPTY, BitMatrix::union).count()
    }
}
