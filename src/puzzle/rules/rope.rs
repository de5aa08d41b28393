//! How far the rope reaches round rock.

use std::iter;

use crate::puzzle::{Cell, Grid, ROPE_LENGTH, Tile};

const RADIUS: i32 = ROPE_LENGTH as i32;
/// Bits in a row of [`Nearby`]. The spare one keeps a step east or west out of the next row.
const ROW: i32 = 2 * RADIUS + 2;
const CENTRE: i32 = RADIUS * ROW + RADIUS;

/// Some of the cells at most [`ROPE_LENGTH`] columns and rows from one cell, a bit each.
#[derive(Clone, Copy, Debug)]
pub struct Nearby {
    centre: Cell,
    bits: u64,
}

impl Nearby {
    /// The cell itself, or nothing.
    pub(super) fn only_if(centre: Cell, keep: bool) -> Self {
        Self { centre, bits: u64::from(keep) << CENTRE }
    }

    #[inline]
    pub fn contains(self, tiles: &Grid<Tile>, cell: Cell) -> bool {
        let ((x, y), (centre_x, centre_y)) = (tiles.xy(cell), tiles.xy(self.centre));
        let (right, down) = (x - centre_x, y - centre_y);
        right.abs().max(down.abs()) <= RADIUS && self.bits >> (CENTRE + down * ROW + right) & 1 == 1
    }

    /// In the order of the map.
    #[inline]
    pub fn cells(self, tiles: &Grid<Tile>) -> impl Iterator<Item = Cell> + use<> {
        let (width, mut rest) = (tiles.width(), self.bits);
        let corner = self.centre.0.wrapping_sub(ROPE_LENGTH * (width + 1));
        iter::from_fn(move || {
            let bit = (rest != 0).then_some(rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(Cell(corner.wrapping_add(bit / ROW as u32 * width + bit % ROW as u32)))
        })
    }
}

/// For each number of steps up to the rope's length, the cells that so many reach.
#[inline]
fn reaches(tiles: &Grid<Tile>, centre: Cell) -> [Nearby; ROPE_LENGTH as usize + 1] {
    let (x, width) = (tiles.xy(centre).0, tiles.width() as i32);
    // A cell past the side of the map is read from another row, and then masked off.
    let (first, last) = ((RADIUS - x).max(0), (RADIUS + width - 1 - x).min(2 * RADIUS));
    let (on_the_map, mut open) = ((2 << last) - (1 << first), 0);
    for down in -RADIUS..RADIUS + 1 {
        let (span, mut row) = (RADIUS - down.abs(), 0);
        for right in -span..span + 1 {
            let at = centre.index().wrapping_add_signed((down * width + right) as isize);
            let is_open = tiles.values().get(at).is_some_and(|&tile| tile != Tile::Rock);
            row |= u64::from(is_open) << (RADIUS + right);
        }
        open |= (row & on_the_map) << ((RADIUS + down) * ROW);
    }
    let mut next: u64 = open & 1 << CENTRE;
    std::array::from_fn(|_| {
        let bits = next;
        next = open & (bits | bits << 1 | bits >> 1 | bits << ROW | bits >> ROW);
        Nearby { centre, bits }
    })
}

/// The cells that the rope reaches.
#[inline]
pub(super) fn slack(tiles: &Grid<Tile>, from: Cell) -> Nearby {
    reaches(tiles, from)[ROPE_LENGTH as usize]
}

/// Every cell within the rope of this one, itself included, in the order of the map. Rock has none.
pub fn within_rope(tiles: &Grid<Tile>, from: Cell) -> Vec<Cell> {
    slack(tiles, from).cells(tiles).collect()
}

/// A shortest walk over cells that are not rock, with both its ends; `None` if that takes more than
/// [`ROPE_LENGTH`] steps.
///
/// ```
/// use emberbros::puzzle::{Cell, Level, rules};
///
/// let level = Level::from_sketch("M#L/..S").unwrap();
/// let rope = |to| rules::rope(level.board.tiles(), Cell(0), Cell(to));
/// assert_eq!(rope(5), Some([0, 3, 4, 5].map(Cell).into()));
/// assert_eq!(rope(2), None);
/// ```
pub fn rope(tiles: &Grid<Tile>, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let reaches = reaches(tiles, to);
    let steps = reaches.iter().position(|reach| reach.contains(tiles, from))?;
    let (mut walk, mut at) = (vec![from], from);
    for nearer in reaches[..steps].iter().rev() {
        at = tiles.neighbours(at).find(|&next| nearer.contains(tiles, next))?;
        walk.push(at);
    }
    Some(walk)
}
