//! Where each brother can go: by the solver's search, or on a classic level by flood fills alone.

use super::patches::Patches;
use crate::puzzle::{Brother, Cell, Colour, Level, Refusal, Tile, rules};
use crate::solver::{self, SolveError};

/// The one button that a classic level has.
const BUTTON: Tile = Tile::Button(Colour::Orange);

/// The cells that each brother can ever stand on or slide across.
pub enum Reachable {
    Searched(solver::Reach),
    Flooded([Area; 2]),
}

impl Reachable {
    /// Refused only where solving the level would be.
    pub async fn of(level: &Level) -> Result<Self, SolveError> {
        if !level.board.is_classic() {
            return solver::reach(level).await.map(Self::Searched);
        }
        // With one colour, a brother goes wherever rock allows if the other can get to a button,
        // and otherwise only where there is no fire. The other gets to one alone, or with help.
        let alone = areas(level, |tile| rules::may_stand(tile, Tile::Floor).is_ok()).await;
        let helped = areas(level, |tile| rules::may_stand(tile, BUTTON).is_ok()).await;
        let can_hold = |own: usize| {
            alone[own].has_button || (alone[1 - own].has_button && helped[own].has_button)
        };
        let (m_holds, l_holds) = (can_hold(0), can_hold(1));
        let ([m_alone, l_alone], [m_helped, l_helped]) = (alone, helped);
        Ok(Self::Flooded([
            if l_holds { m_helped } else { m_alone },
            if m_holds { l_helped } else { l_alone },
        ]))
    }

    /// Where each could go if only rock stopped him.
    pub async fn within_rock(level: &Level) -> Self {
        Self::Flooded(areas(level, |tile| !is_wall(tile)).await)
    }

    pub fn by(&self, brother: Brother, cell: Cell) -> bool {
        match self {
            Self::Searched(reach) => reach.by(brother, cell),
            Self::Flooded(areas) => areas[brother as usize].cells[cell.index()],
        }
    }

    pub fn by_either(&self, cell: Cell) -> bool {
        Brother::BOTH.into_iter().any(|brother| self.by(brother, cell))
    }
}

/// Whether a tile stops a brother whatever the other does.
pub fn is_wall(tile: Tile) -> bool {
    rules::may_stand(tile, Tile::Floor) == Err(Refusal::Rock)
}

/// The cells joined to one start.
#[derive(Clone)]
pub struct Area {
    cells: Vec<bool>,
    has_button: bool,
}

async fn areas(level: &Level, is_open: impl Fn(Tile) -> bool + Copy) -> [Area; 2] {
    let [m, l] = level.start.cells;
    let first = area(level, m, is_open).await;
    let second = if first.cells[l.index()] { first.clone() } else { area(level, l, is_open).await };
    [first, second]
}

async fn area(level: &Level, start: Cell, is_open: impl Fn(Tile) -> bool) -> Area {
    let tiles = level.board.tiles();
    let (mut patches, mut has_button) = (Patches::new(tiles).await, false);
    let look = |cell| has_button |= tiles[cell] == BUTTON;
    patches.flood(start, |cell| is_open(tiles[cell]), look).await;
    Area { cells: patches.into_seen(), has_button }
}
