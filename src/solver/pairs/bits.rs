//! A 16×16 matrix of bits, in memory and in a vector register.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{prelude::*, u8x32, u32x8, u64x4};

/// Evaluates an expression with `$simd` bound to the best instruction set that this processor has.
/// Whatever it calls with `$simd` must be `#[inline(always)]`, or is compiled without that set.
/// Keep it out of `async fn`s, whose bodies are compiled again in every crate that runs them.
macro_rules! with_simd {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $work)
    };
}

pub(super) use with_simd;

/// A set of positions in one block: a row for each lane of the first brother's cluster, a column
/// for each lane of the second's. A word holds four rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct BitMatrix([u64; 4]);

/// Which brother of a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Rows,
    Columns,
}

/// The way from one lane to another, with a cluster's lanes seen as a 4×4 square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shift {
    pub down: i8,
    pub right: i8,
}

impl Shift {
    /// How many there are: up to three lanes either way, down and across.
    pub const COUNT: usize = 7 * 7;

    pub fn index(self) -> usize {
        ((self.down + 3) * 7 + self.right + 3) as usize
    }

    pub fn between(from: usize, to: usize) -> Self {
        Self { down: (to / 4) as i8 - (from / 4) as i8, right: (to % 4) as i8 - (from % 4) as i8 }
    }
}

/// The first column of each row in a word.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

impl BitMatrix {
    pub const EMPTY: Self = Self([0; 4]);

    pub fn single(row: usize, column: usize) -> Self {
        let mut bits = Self::EMPTY;
        bits.0[row / 4] = 1 << (row % 4 * 16 + column);
        bits
    }

    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        Self(from_fn(|word| (0..4).map(|at| u64::from(row(word * 4 + at)) << (at * 16)).sum()))
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> u16 {
        (self.0[row / 4] >> (row % 4 * 16)) as u16
    }

    #[inline(always)]
    pub fn has(&self, row: usize, column: usize) -> bool {
        self.0[row / 4] >> (row % 4 * 16 + column) & 1 == 1
    }

    pub fn remove(&mut self, row: usize, column: usize) {
        self.0[row / 4] &= !(1 << (row % 4 * 16 + column));
    }

    /// Inverts some columns of one row.
    #[inline(always)]
    pub fn flip(&mut self, row: usize, columns: u16) {
        self.0[row / 4] ^= u64::from(columns) << (row % 4 * 16);
    }

    pub fn common(self, other: &Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(self, other: &Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn union(self, other: &Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn transposed(self) -> Self {
        with_simd!(simd => self.load(simd).transposed().store())
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector(u64x4::load_array_ref(simd, &self.0))
    }
}

/// [`BitMatrix`] in a register of whichever instruction set `S` the processor has.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd>(u64x4<S>);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn store(self) -> BitMatrix {
        BitMatrix(self.0.to_array())
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0.simd
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.bitcast::<u32x8<S>>().simd_eq(0).all_true()
    }

    /// Everything or nothing, without a branch.
    #[inline(always)]
    pub fn only_if(self, keep: bool) -> Self {
        Self(self.0 & u64::from(keep).wrapping_neg())
    }

    /// Moves one brother in every position, and keeps those in which he lands in `onto`. Bits that
    /// run off the square end up in lanes that the shift cannot lead to, so they are dropped too.
    #[inline(always)]
    pub fn shifted(self, side: Side, shift: Shift, onto: &Lanes) -> Self {
        self.shifted_unmasked(side, shift).within(side, onto)
    }

    /// [`shifted`](Self::shifted), for a caller who has a mask of his own.
    #[inline(always)]
    pub fn shifted_unmasked(self, side: Side, Shift { down, right }: Shift) -> Self {
        let (words, by) = match side {
            Side::Columns => (self.0, down * 4 + right),
            // A table, because a slide's shift is not known in advance and a branch would be missed.
            Side::Rows => (
                [
                    self.0,
                    self.0.rotate_elements_right::<1>(),
                    self.0.rotate_elements_right::<2>(),
                    self.0.rotate_elements_right::<3>(),
                ][down as usize % 4],
                right * 16,
            ),
        };
        Self(words << by.max(0) as u32 >> (-by).max(0) as u32)
    }

    /// The positions in which the brother on this side stands in one of the lanes.
    #[inline(always)]
    pub fn within(self, side: Side, lanes: &Lanes) -> Self {
        match side {
            Side::Rows => Self(self.0 & u64x4::load_array_ref(self.simd(), &lanes.rows)),
            Side::Columns => Self(self.0 & lanes.columns),
        }
    }

    /// The same positions with the brothers exchanged.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        // Gather each 8×8 quarter into the word where its mirror image belongs, and turn it there
        // by swapping the off-diagonal parts of its squares of side 2, 4 and 8.
        let bytes = self.0.bitcast::<u8x32<S>>();
        let (top, bottom) = bytes.split();
        let (left, right) = top.deinterleave(bottom);
        let mut words = left.combine(right).bitcast::<u64x4<S>>();
        for (by, mask) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0xcccc_0000_cccc), (28, 0xf0f0_f0f0u64)]
        {
            let differ = (words >> by ^ words) & mask;
            words = words ^ differ ^ differ << by;
        }
        let (top, bottom) = words.bitcast::<u8x32<S>>().split();
        let top = top.zip_low(top.slide::<8>(top));
        let bottom = bottom.zip_low(bottom.slide::<8>(bottom));
        Self(top.combine(bottom).bitcast())
    }
}

macro_rules! bitwise {
    ($($name:ident $method:ident),*) => {$(
        impl<S: Simd> $name for Vector<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

/// Some lanes of a cluster, kept ready to mask either side of a block.
#[derive(Clone, Copy, Default)]
pub struct Lanes {
    rows: [u64; 4],
    columns: u64,
}

impl Lanes {
    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.rows[lane / 4] |= 0xffff << (lane % 4 * 16);
        self.columns |= FIRST_COLUMN << lane;
    }
}
