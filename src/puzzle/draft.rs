//! A level as written or painted, before anyone has checked it.

use strum::EnumCount;

use super::{
    Board, Brother, Cell, GearSet, Glyph, Grid, Level, Position, ROPE_LENGTH, Refusal, Tile,
    Tricks, Turns, rules,
};

/// What the author says of a map. None of it changes the rules, and any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub name: String,
    pub author: String,
    /// Shown above the board.
    pub note: String,
    /// The tricks that it is meant to need.
    pub needs: Tricks,
    /// Nudges, the gentlest first.
    pub hints: Vec<String>,
    /// Pieces that are idle on purpose, by column and row counted from 1.
    pub decoys: Vec<(u32, u32)>,
}

impl About {
    /// The hints that say something. One that is being typed may be blank.
    pub fn nudges(&self) -> impl Iterator<Item = &str> {
        self.hints.iter().map(String::as_str).filter(|hint| !hint.trim().is_empty())
    }

    /// The decoys that lie on a map.
    pub fn decoy_cells<T>(&self, map: &Grid<T>) -> impl Iterator<Item = Cell> {
        self.decoys.iter().filter_map(|&decoy| map.numbered(decoy))
    }
}

/// A map that may lack a brother or have three exits. [`Draft::to_level`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub about: About,
    pub turns: Turns,
    pub gear: GearSet,
    pub map: Grid<Glyph>,
}

/// What every level has exactly one of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Landmark {
    Start(Brother),
    Exit,
}

impl Landmark {
    /// A start for each brother, and one of every other kind.
    pub const ALL: [Self; Brother::BOTH.len() + Self::COUNT - 1] =
        [Self::Start(Brother::M), Self::Start(Brother::L), Self::Exit];

    pub const fn glyph(self) -> Glyph {
        match self {
            Self::Start(brother) => Glyph::Start(brother),
            Self::Exit => Glyph::Tile(Tile::Exit),
        }
    }
}

impl std::fmt::Display for Landmark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Start(brother) => {
                write!(f, "start for {} (`{}`)", brother.name(), brother.letter())
            }
            Self::Exit => f.write_str("exit (`S`)"),
        }
    }
}

/// Why a draft is not yet a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the map has no {0}")]
    Missing(Landmark),
    #[error("the map has a second {0}")]
    Second(Landmark, Cell),
    /// The cell is Lou's start.
    #[error("the brothers start farther apart than the rope's {ROPE_LENGTH} steps")]
    RopeTooShort(Cell),
}

impl Draft {
    /// A nameless draft with `Free` turns; `None` unless the rows are a rectangle of glyphs.
    /// Files go through the readers instead, which also say where a mistake is.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let (mut width, mut glyphs) = (None, Vec::new());
        for row in rows {
            if *width.get_or_insert(row.len()) != row.len() {
                return None;
            }
            for character in row.chars() {
                glyphs.push(Glyph::from_char(character)?);
            }
        }
        let map = Grid::new(u32::try_from(width?).ok()?, glyphs)?;
        Some(Self { about: About::default(), turns: Turns::Free, gear: GearSet::empty(), map })
    }

    /// The map as text, one string a row.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.map.rows().map(|row| row.iter().map(|glyph| glyph.to_char()).collect())
    }

    /// Every cell in which a brother starts, however many there are.
    pub fn starts(&self) -> impl Iterator<Item = (Brother, Cell)> {
        self.map.cells().filter_map(|cell| match self.map[cell] {
            Glyph::Start(brother) => Some((brother, cell)),
            Glyph::Tile(_) => None,
        })
    }

    /// The level that this draft describes, or one flaw for each landmark that is wrong. The rope
    /// is measured only once they are right.
    pub fn to_level(&self) -> Result<Level, Vec<Flaw>> {
        let mut found = Landmark::ALL.map(|landmark| Err(Flaw::Missing(landmark)));
        for (cell, glyph) in self.map.cells().zip(self.map.values()) {
            let which = match glyph {
                Glyph::Start(brother) => *brother as usize,
                Glyph::Tile(Tile::Exit) => 2,
                Glyph::Tile(_) => continue,
            };
            found[which] = match found[which] {
                Err(Flaw::Missing(_)) => Ok(cell),
                Ok(_) => Err(Flaw::Second(Landmark::ALL[which], cell)),
                second => second,
            };
        }
        let [Ok(m), Ok(l), Ok(exit)] = found else {
            return Err(found.into_iter().filter_map(Result::err).collect());
        };
        let board = Board::new(self.map.map(|glyph| glyph.tile()), exit, self.turns, self.gear);
        if rules::gear_allows(&board, m, l) == Err(Refusal::Rope) {
            return Err(vec![Flaw::RopeTooShort(l)]);
        }
        Ok(Level { about: self.about.clone(), board, start: Position::new(m, l) })
    }
}
