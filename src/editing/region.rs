//! A selected rectangle, and what is copied from one.

use std::fmt;

use super::{Point, near, paint};
use crate::puzzle::{Draft, Glyph, Grid};

/// A rectangle of at least one cell. It may hang over the map's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    first: Point,
    last: Point,
}

impl Region {
    /// The rectangle with these opposite corners, both included.
    pub fn between(a: Point, b: Point) -> Self {
        let (a, b) = (near(a), near(b));
        Self { first: (a.0.min(b.0), a.1.min(b.1)), last: (a.0.max(b.0), a.1.max(b.1)) }
    }

    /// The whole of a map.
    pub fn all(map: &Grid<Glyph>) -> Self {
        Self::between((0, 0), (map.width() as i32 - 1, map.height() as i32 - 1))
    }

    pub fn top_left(self) -> Point {
        self.first
    }

    pub fn bottom_right(self) -> Point {
        self.last
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.first.0..=self.last.0).contains(&x) && (self.first.1..=self.last.1).contains(&y)
    }

    pub fn shifted(self, by: Point) -> Self {
        let (dx, dy) = near(by);
        Self::between((self.first.0 + dx, self.first.1 + dy), (self.last.0 + dx, self.last.1 + dy))
    }

    /// The part that lies on the map, if any does.
    pub fn within(self, map: &Grid<Glyph>) -> Option<Self> {
        let edge = Self::all(map).last;
        let first = (self.first.0.max(0), self.first.1.max(0));
        let last = (self.last.0.min(edge.0), self.last.1.min(edge.1));
        (first.0 <= last.0 && first.1 <= last.1).then_some(Self { first, last })
    }

    /// The points that lie on the map, row after row.
    pub(super) fn points(self, map: &Grid<Glyph>) -> impl Iterator<Item = Point> + use<> {
        self.within(map).into_iter().flat_map(|Self { first, last }| {
            (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
        })
    }

    pub(super) fn fill(self, map: &mut Grid<Glyph>, glyph: Glyph) {
        self.points(map).for_each(|point| paint::put(map, point, glyph));
    }

    /// The draft with this region's cells moved to another of its size, leaving floor.
    pub(super) fn carry(self, draft: &Draft, to: Self) -> Draft {
        let mut map = draft.map.clone();
        if let Some(clip) = Clip::copy(&map, self) {
            self.fill(&mut map, Glyph::FLOOR);
            clip.stamp(&mut map, to.first);
        }
        draft.rearranged(map, |at @ (x, y)| {
            if self.contains(at) {
                Some((x + to.first.0 - self.first.0, y + to.first.1 - self.first.1))
            } else {
                (!to.contains(at)).then_some(at)
            }
        })
    }
}

/// A copied piece of a map. As text it is plain rows of glyphs, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(pub Grid<Glyph>);

impl Clip {
    /// Reads rows of glyphs; `None` unless they make a rectangle. Blank lines and indentation are
    /// ignored, and so are the quotes and commas around rows copied out of a RON file.
    pub fn from_text(text: &str) -> Option<Self> {
        let rows = text.lines().map(|line| line.trim().trim_matches(['"', ',']));
        Draft::from_rows(rows.filter(|row| !row.is_empty())).map(|draft| Self(draft.map))
    }

    /// The cells that the clip covers when its top left corner is at a point.
    pub fn region_at(&self, top_left: Point) -> Region {
        Region::all(&self.0).shifted(top_left)
    }

    pub(super) fn copy(map: &Grid<Glyph>, region: Region) -> Option<Self> {
        let Region { first, last } = region.within(map)?;
        let glyphs = region.points(map).filter_map(|(x, y)| Some(map[map.cell(x, y)?]));
        Grid::new((last.0 - first.0 + 1) as u32, glyphs.collect()).map(Self)
    }

    /// Paints the clip on a map, losing what hangs over the edge.
    pub(super) fn stamp(&self, map: &mut Grid<Glyph>, top_left: Point) {
        let region = self.region_at(top_left);
        // Each landmark is placed once, however often the clip repeats it: placing one scans the map.
        let mut placed = Vec::new();
        for (x, y) in region.points(map) {
            let Some(cell) = self.0.cell(x - region.first.0, y - region.first.1) else { continue };
            let glyph = if placed.contains(&self.0[cell]) { Glyph::FLOOR } else { self.0[cell] };
            if paint::is_landmark(glyph) {
                placed.push(glyph);
            }
            paint::put(map, (x, y), glyph);
        }
    }
}

impl fmt::Display for Clip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|glyph| glyph.to_char()).collect::<String>())
        })
    }
}
