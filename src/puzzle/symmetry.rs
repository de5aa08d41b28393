//! Turning and mirroring a map, which leave the puzzle the same.

use super::{About, Cell, Direction, Draft, Glyph, Grid, Tile};

impl Glyph {
    fn redirected(self, change: impl Fn(Direction) -> Direction) -> Self {
        match self {
            Self::Tile(Tile::Arrow(way)) => Self::Tile(Tile::Arrow(change(way))),
            other => other,
        }
    }
}

impl Grid<Glyph> {
    /// A quarter turn clockwise. Arrows turn too.
    pub fn rotated(&self) -> Self {
        let (width, height) = (self.width(), self.height());
        Self::from_fn(height, width, |x, y| {
            self[Cell((height - 1 - x) * width + y)].redirected(Direction::clockwise)
        })
    }

    /// Left and right exchanged. Arrows turn too.
    pub fn mirrored(&self) -> Self {
        let width = self.width();
        Self::from_fn(width, self.height(), |x, y| {
            self[Cell(y * width + width - 1 - x)].redirected(|way| match way {
                Direction::East | Direction::West => way.opposite(),
                Direction::North | Direction::South => way,
            })
        })
    }

    /// Top and bottom exchanged. Arrows turn too.
    pub fn flipped(&self) -> Self {
        self.rotated().rotated().mirrored()
    }
}

impl Draft {
    /// A quarter turn clockwise, decoys included.
    pub fn rotated(&self) -> Self {
        let last_row = self.map.height() as i32 - 1;
        self.rearranged(self.map.rotated(), |(x, y)| Some((last_row - y, x)))
    }

    /// Left and right exchanged, decoys included.
    pub fn mirrored(&self) -> Self {
        let last_column = self.map.width() as i32 - 1;
        self.rearranged(self.map.mirrored(), |(x, y)| Some((last_column - x, y)))
    }

    /// Top and bottom exchanged, decoys included.
    pub fn flipped(&self) -> Self {
        self.rotated().rotated().mirrored()
    }

    /// The draft with another map. `moved` says where each old cell is now, by column and row from
    /// 0, so that decoys follow their cells; one whose cell is gone or off the map is dropped.
    pub fn rearranged(
        &self,
        map: Grid<Glyph>,
        moved: impl Fn((i32, i32)) -> Option<(i32, i32)>,
    ) -> Self {
        let follow = |cell| {
            let (x, y) = moved(self.map.xy(cell))?;
            Some(map.number(map.cell(x, y)?))
        };
        let decoys = self.about.decoy_cells(&self.map).filter_map(follow).collect();
        Self { about: About { decoys, ..self.about.clone() }, map, ..*self }
    }

    /// One nameless draft for all that differ only by rotation, mirroring or which brother starts
    /// where. It is for finding repeats, not for playing: under `Alternate` M moves first, so
    /// exchanging the brothers can change par by one.
    pub fn canonical(&self) -> Self {
        let exchanged = self.map.map(|&glyph| match glyph {
            Glyph::Start(brother) => Glyph::Start(brother.other()),
            tile => tile,
        });
        let mut least = self.map.clone();
        for mut map in [self.map.mirrored(), self.map.clone(), exchanged.mirrored(), exchanged] {
            for _ in Direction::ALL {
                map = map.rotated();
                if (map.width(), map.values()) < (least.width(), least.values()) {
                    least.clone_from(&map);
                }
            }
        }
        Self { about: About::default(), turns: self.turns, gear: self.gear, map: least }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::puzzle::testing::{self, draft, sketch};
    use crate::puzzle::{Draft, Level, Turns};

    fn turned(draft: &Draft) -> [Draft; 2] {
        [draft.rotated(), draft.mirrored()]
    }

    #[test]
    fn arrows_turn_with_the_map() {
        let original = draft("M>./^LS");
        assert_eq!(sketch(&original.map.rotated()), ">M/Lv/S.");
        assert_eq!(sketch(&original.map.mirrored()), ".<M/SL^");
        assert_eq!(sketch(&original.map.flipped()), "vLS/M>.");
    }

    #[test]
    fn different_puzzles_have_different_canonical_forms() {
        assert_ne!(draft("M>LS").canonical(), draft("M<LS").canonical());
        assert_ne!(draft("ML/S.").canonical(), draft("MLS.").canonical());
        let alternate = Draft { turns: Turns::Alternate, ..draft("MLS") };
        assert_ne!(alternate.canonical(), draft("MLS").canonical());
    }

    proptest! {
        #![proptest_config(testing::config(128))]

        #[test]
        fn rotating_or_mirroring_keeps_par(level in testing::levels()) {
            for turned in turned(&level.to_draft()) {
                prop_assert_eq!(testing::par(&turned.to_level().unwrap()), testing::par(&level));
            }
        }

        #[test]
        fn every_likeness_has_the_same_canonical_form(level in testing::levels()) {
            let mut exchanged: Level = level.clone();
            exchanged.start.cells.reverse();
            exchanged.about.name = "Another name".into();
            let original = level.to_draft();
            for likeness in turned(&original).into_iter().chain([exchanged.to_draft()]) {
                prop_assert_eq!(likeness.canonical(), original.canonical());
            }
        }
    }
}
