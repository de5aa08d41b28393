//! Putting glyphs on a map.

use super::{Point, near};
use crate::puzzle::{Glyph, Grid, Landmark};

/// Whether a level has exactly one of this glyph.
pub fn is_landmark(glyph: Glyph) -> bool {
    Landmark::ALL.iter().any(|landmark| landmark.glyph() == glyph)
}

/// Paints one cell, if it is on the map. A start or the exit moves here and leaves floor behind.
pub fn put(map: &mut Grid<Glyph>, (x, y): Point, glyph: Glyph) {
    let Some(cell) = map.cell(x, y) else { return };
    if is_landmark(glyph) {
        *map = map.map(|&old| if old == glyph { Glyph::FLOOR } else { old });
    }
    map[cell] = glyph;
}

/// The cells from one point to another, both included. Each shares a side with the next, so a
/// corridor painted along them can be walked.
pub fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let (from, to) = (near(from), near(to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let steps = dx.abs() + dy.abs();
    (0..=steps).map(move |step| {
        // The share of the steps so far that went sideways, rounded.
        let across = (i64::from(step) * i64::from(dx.abs()) + i64::from(steps / 2))
            / i64::from(steps.max(1));
        let across = across as i32;
        (from.0 + across * dx.signum(), from.1 + (step - across) * dy.signum())
    })
}

/// Paints the patch of like cells around a point. A start or the exit goes to the point alone.
pub fn flood(map: &mut Grid<Glyph>, (x, y): Point, glyph: Glyph) {
    if is_landmark(glyph) {
        return put(map, (x, y), glyph);
    }
    let Some(first) = map.cell(x, y).filter(|&cell| map[cell] != glyph) else { return };
    let (old, mut waiting) = (map[first], vec![first]);
    while let Some(cell) = waiting.pop() {
        if map[cell] == old {
            map[cell] = glyph;
            waiting.extend(map.neighbours(cell));
        }
    }
}
