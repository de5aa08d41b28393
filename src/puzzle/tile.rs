//! What a cell can hold, and the characters that write it.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{Brother, Direction};

/// Ties a button to the fires it puts out and the vents it lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Colour {
    Orange,
    Green,
    Purple,
}

impl Colour {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn name(self) -> &'static str {
        self.into_str()
    }
}

/// The ground in one cell. No tile has memory, which keeps a game's whole state in its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount)]
pub enum Tile {
    Floor,
    Rock,
    Exit,
    Ice,
    Button(Colour),
    /// Burns unless a button of its colour is held.
    Fire(Colour),
    /// Burns only while a button of its colour is held.
    Vent(Colour),
    /// One-way floor.
    Arrow(Direction),
}

impl Tile {
    /// Whether the article's problem has this tile.
    pub const fn is_classic(self) -> bool {
        use Colour::Orange;
        matches!(
            self,
            Self::Floor | Self::Rock | Self::Exit | Self::Button(Orange) | Self::Fire(Orange)
        )
    }

    /// The tile in words, such as "green vent".
    pub fn name(self) -> String {
        match self {
            Self::Floor => "floor".into(),
            Self::Rock => "rock".into(),
            Self::Exit => "exit".into(),
            Self::Ice => "ice".into(),
            Self::Button(colour) => format!("{} button", colour.name()),
            Self::Fire(colour) => format!("{} fire", colour.name()),
            Self::Vent(colour) => format!("{} vent", colour.name()),
            Self::Arrow(direction) => format!("{} arrow", direction.name()),
        }
    }
}

/// One character of a map: a tile, or the floor on which a brother starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Glyph {
    Tile(Tile),
    Start(Brother),
}

impl Glyph {
    pub const FLOOR: Self = Self::Tile(Tile::Floor);
    pub const ROCK: Self = Self::Tile(Tile::Rock);

    /// Counted from the types, so that `ALL` does not compile until a new tile or colour is in it.
    /// Four kinds of tile come in several glyphs: three by colour, and arrows by direction.
    const COUNT: usize =
        Brother::BOTH.len() + (Tile::COUNT - 4) + 3 * Colour::ALL.len() + Direction::ALL.len();

    pub const ALL: [Self; Self::COUNT] = {
        use {Colour::*, Direction::*, Tile::*};
        [
            Self::FLOOR,
            Self::ROCK,
            Self::Start(Brother::M),
            Self::Start(Brother::L),
            Self::Tile(Exit),
            Self::Tile(Ice),
            Self::Tile(Button(Orange)),
            Self::Tile(Fire(Orange)),
            Self::Tile(Vent(Orange)),
            Self::Tile(Button(Green)),
            Self::Tile(Fire(Green)),
            Self::Tile(Vent(Green)),
            Self::Tile(Button(Purple)),
            Self::Tile(Fire(Purple)),
            Self::Tile(Vent(Purple)),
            Self::Tile(Arrow(North)),
            Self::Tile(Arrow(East)),
            Self::Tile(Arrow(South)),
            Self::Tile(Arrow(West)),
        ]
    };

    pub const fn to_char(self) -> char {
        use {Colour::*, Direction::*, Tile::*};
        match self {
            Self::Start(brother) => brother.letter(),
            Self::Tile(Floor) => '.',
            Self::Tile(Rock) => '#',
            Self::Tile(Exit) => 'S',
            Self::Tile(Ice) => '_',
            Self::Tile(Button(Orange)) => 'B',
            Self::Tile(Button(Green)) => 'G',
            Self::Tile(Button(Purple)) => 'P',
            Self::Tile(Fire(Orange)) => '*',
            Self::Tile(Fire(Green)) => '+',
            Self::Tile(Fire(Purple)) => '%',
            Self::Tile(Vent(Orange)) => 'x',
            Self::Tile(Vent(Green)) => 'y',
            Self::Tile(Vent(Purple)) => 'z',
            Self::Tile(Arrow(North)) => '^',
            Self::Tile(Arrow(East)) => '>',
            Self::Tile(Arrow(South)) => 'v',
            Self::Tile(Arrow(West)) => '<',
        }
    }

    /// Reads a map character; letters in either case.
    #[inline]
    pub fn from_char(character: char) -> Option<Self> {
        // A table, because the largest map has 25 million characters.
        static BY_CODE: [Option<Glyph>; 128] = {
            let mut table = [None; 128];
            let mut at = 0;
            while at < Glyph::ALL.len() {
                let glyph = Glyph::ALL[at];
                assert!(table[glyph.to_char() as usize].is_none(), "two glyphs share a character");
                table[glyph.to_char().to_ascii_lowercase() as usize] = Some(glyph);
                table[glyph.to_char().to_ascii_uppercase() as usize] = Some(glyph);
                at += 1;
            }
            table
        };
        *BY_CODE.get(character as usize)?
    }

    /// The ground under the glyph.
    pub const fn tile(self) -> Tile {
        match self {
            Self::Tile(tile) => tile,
            Self::Start(_) => Tile::Floor,
        }
    }
}
