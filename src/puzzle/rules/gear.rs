//! The positions that gear forbids.

use super::Refusal;
use super::rope::{Nearby, slack};
use crate::puzzle::{Board, Cell, Gear};

/// What one piece of gear asks of the other brother, while one stands in some cell.
#[derive(Clone, Copy, Debug)]
pub struct Restraint {
    pub cells: Nearby,
    /// Whether he must keep to those cells, rather than off them.
    pub confines: bool,
    pub refusal: Refusal,
}

impl Restraint {
    #[inline]
    pub fn new(board: &Board, gear: Gear, cell: Cell) -> Self {
        match gear {
            Gear::Rucksacks => Self {
                cells: Nearby::only_if(cell, cell != board.exit()),
                confines: false,
                refusal: Refusal::Rucksack,
            },
            Gear::Rope => {
                Self { cells: slack(board.tiles(), cell), confines: true, refusal: Refusal::Rope }
            }
        }
    }
}

/// A board's gear, in the order in which its refusals count.
#[inline]
pub fn carried(board: &Board) -> impl Iterator<Item = Gear> + use<> {
    let gear = board.gear();
    [Gear::Rucksacks, Gear::Rope].into_iter().filter(move |&piece| gear.contains(piece))
}

/// Whether the board's gear lets the brothers stand in these two cells.
pub fn gear_allows(board: &Board, own: Cell, other: Cell) -> Result<(), Refusal> {
    carried(board).try_for_each(|gear| {
        let Restraint { cells, confines, refusal } = Restraint::new(board, gear, own);
        if cells.contains(board.tiles(), other) == confines { Ok(()) } else { Err(refusal) }
    })
}
