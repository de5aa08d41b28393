//! Rectangles of cells, and the four ways across them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A place on a [`Grid`], counted along the rows from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A way to step. North is up.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The change in column and row of one step.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// How a solution writes it.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// A rectangle of values, at least one cell wide and high.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: u32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `values` into rows of `width`; `None` unless they make a whole rectangle.
    pub fn new(width: u32, values: Vec<T>) -> Option<Self> {
        let count = u32::try_from(values.len()).ok()?;
        (count > 0 && count.is_multiple_of(width)).then_some(Self { width, values })
    }

    /// Asks `value` for each column and row. A side of 0 counts as 1.
    pub fn from_fn(width: u32, height: u32, mut value: impl FnMut(u32, u32) -> T) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let values = (0..width * height).map(|at| value(at % width, at / width)).collect();
        Self { width, values }
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.values.len() as u32 / self.width
    }

    /// Every value, row after row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width as usize)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        (0..self.values.len() as u32).map(Cell)
    }

    /// The cell at a column and row counted from 0; `None` off the grid.
    #[inline]
    pub fn cell(&self, x: i32, y: i32) -> Option<Cell> {
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        let index = u64::from(y) * u64::from(self.width) + u64::from(x);
        (x < self.width && index < self.values.len() as u64).then_some(Cell(index as u32))
    }

    /// The column and row of a cell, counted from 0.
    #[inline]
    pub fn xy(&self, cell: Cell) -> (i32, i32) {
        ((cell.0 % self.width) as i32, (cell.0 / self.width) as i32)
    }

    /// The cell at a column and row counted from 1, as authors count; `None` off the grid.
    pub fn numbered(&self, (column, row): (u32, u32)) -> Option<Cell> {
        self.cell(i32::try_from(column).ok()? - 1, i32::try_from(row).ok()? - 1)
    }

    /// The column and row of a cell, counted from 1.
    pub fn number(&self, cell: Cell) -> (u32, u32) {
        (cell.0 % self.width + 1, cell.0 / self.width + 1)
    }

    #[inline]
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let ((x, y), (dx, dy)) = (self.xy(cell), direction.offset());
        self.cell(x + dx, y + dy)
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, values: self.values.iter().map(change).collect() }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.index()]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.index()]
    }
}
