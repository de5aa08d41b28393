//! The symmetry of a map's rock. It makes a map look built, and what stands in it need not follow.

use crate::puzzle::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Balance {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Balance {
    /// The cell that should be rock exactly when this one is. It may be the cell itself.
    pub fn twin<T>(self, grid: &Grid<T>, Cell(at): Cell) -> Cell {
        let (width, last) = (grid.width(), grid.values().len() as u32 - 1);
        let across = || at - at % width + (width - 1 - at % width);
        Cell(match self {
            Self::None => at,
            Self::LeftRight => across(),
            Self::TopBottom => last - across(),
            Self::HalfTurn => last - at,
        })
    }
}
