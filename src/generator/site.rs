//! Questions about a map under construction. Its border is always rock, so every inner cell has
//! four neighbours.

use crate::puzzle::{Cell, Direction, Glyph, Grid, Tile};

pub(super) type Map = Grid<Glyph>;

/// Every cell but the border's, row after row.
pub(super) fn inner<T>(map: &Grid<T>) -> impl Iterator<Item = Cell> + use<T> {
    let (width, height) = (map.width(), map.height());
    (1..height - 1).flat_map(move |y| (1..width - 1).map(move |x| Cell(y * width + x)))
}

/// The neighbours of an inner cell, in the order of [`Direction::ALL`].
pub(super) fn around<T>(map: &Grid<T>, Cell(at): Cell) -> [Cell; 4] {
    [at - map.width(), at + 1, at + map.width(), at - 1].map(Cell)
}

/// If an inner cell has rock on two opposite sides and none on the others, a way through it.
pub(super) fn doorway(map: &Map, cell: Cell) -> Option<Direction> {
    match around(map, cell).map(|side| map[side] == Glyph::ROCK) {
        [false, true, false, true] => Some(Direction::North),
        [true, false, true, false] => Some(Direction::East),
        _ => None,
    }
}

pub(super) fn is_flame(tile: Tile) -> bool {
    matches!(tile, Tile::Fire(_) | Tile::Vent(_))
}

/// Whether this is a start or the exit, which may be moved but never painted over.
pub(super) fn is_landmark(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Start(_) | Glyph::Tile(Tile::Exit))
}
