//! A checked level: a board, and where the brothers start on it.

use super::{About, Brother, Cell, Draft, GearSet, Glyph, Grid, Tile};

/// Who may make the next move.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Turns {
    /// Either brother, every time.
    #[default]
    Free,
    /// M first, then strictly in turn; a wait counts as a move.
    Alternate,
}

/// The whole state of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Where M and L stand, in that order.
    pub cells: [Cell; 2],
    /// Whose turn it is under [`Turns::Alternate`]. Always M under [`Turns::Free`], so that equal
    /// states compare equal.
    pub turn: Brother,
}

impl Position {
    pub const fn new(m: Cell, l: Cell) -> Self {
        Self { cells: [m, l], turn: Brother::M }
    }

    pub const fn of(self, brother: Brother) -> Cell {
        self.cells[brother as usize]
    }

    /// The same position with one brother somewhere else.
    pub const fn with(mut self, brother: Brother, cell: Cell) -> Self {
        self.cells[brother as usize] = cell;
        self
    }
}

/// Everything about a level that never changes: all that the rules and the solver need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    tiles: Grid<Tile>,
    exit: Cell,
    pub turns: Turns,
    gear: GearSet,
}

impl Board {
    pub(super) fn new(tiles: Grid<Tile>, exit: Cell, turns: Turns, gear: GearSet) -> Self {
        Self { tiles, exit, turns, gear }
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn exit(&self) -> Cell {
        self.exit
    }

    pub fn gear(&self) -> GearSet {
        self.gear
    }

    /// How many cells are not rock.
    pub fn open_cells(&self) -> usize {
        self.tiles.values().iter().filter(|&&tile| tile != Tile::Rock).count()
    }

    /// Whether this is the article's problem: one colour of fire, `Free` turns and no gear.
    pub fn is_classic(&self) -> bool {
        self.turns == Turns::Free
            && self.gear.is_empty()
            && self.tiles.values().iter().all(|tile| tile.is_classic())
    }

    pub fn is_won(&self, position: Position) -> bool {
        position.cells == [self.exit; 2]
    }
}

/// A level that can be played. [`Draft::to_level`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    pub about: About,
    pub board: Board,
    pub start: Position,
}

impl Level {
    /// A level from rows split by `/`, such as `L*SMB`; `None` if they do not make one.
    pub fn from_sketch(sketch: &str) -> Option<Self> {
        Self::from_sketch_with(sketch, GearSet::empty())
    }

    /// Like [`from_sketch`](Self::from_sketch), with gear.
    pub fn from_sketch_with(sketch: &str, gear: impl Into<GearSet>) -> Option<Self> {
        Draft { gear: gear.into(), ..Draft::from_rows(sketch.split('/'))? }.to_level().ok()
    }

    pub fn with_turns(mut self, turns: Turns) -> Self {
        self.board.turns = turns;
        self
    }

    pub fn to_draft(&self) -> Draft {
        let mut map = self.board.tiles.map(|&tile| Glyph::Tile(tile));
        for brother in Brother::BOTH {
            map[self.start.of(brother)] = Glyph::Start(brother);
        }
        Draft { about: self.about.clone(), turns: self.board.turns, gear: self.board.gear, map }
    }
}
