//! Pieces that the author has declared idle on purpose.

use std::collections::BTreeSet;

use super::idle::{self, is_piece};
use super::report::{Problem, ProblemKind, describe, place};
use crate::puzzle::{Cell, Level};

pub struct Decoys<'a> {
    level: &'a Level,
    cells: BTreeSet<Cell>,
}

impl<'a> Decoys<'a> {
    pub fn of(level: &'a Level) -> Self {
        Self { level, cells: level.about.decoy_cells(level.board.tiles()).collect() }
    }

    /// One warning for all the decoys that mark no piece.
    pub fn misplaced(&self) -> Option<Problem> {
        let tiles = self.level.board.tiles();
        let cells: Vec<_> = self.cells.iter().copied().filter(|&at| !is_piece(tiles[at])).collect();
        let first = place(tiles, *cells.first()?);
        let message = match cells.len() {
            1 => format!("the decoy at {first} marks no button, fire or vent"),
            count => format!("{count} decoys mark no button, fire or vent, the first at {first}"),
        };
        Some(Problem::new(ProblemKind::FalseDecoy, message, cells))
    }

    /// The warning for a part that is idle but not declared, or declared but not idle.
    pub fn judge(&self, part: &[Cell], is_idle: bool) -> Option<Problem> {
        let tiles = self.level.board.tiles();
        match part.iter().find(|cell| self.cells.contains(cell)) {
            None if is_idle => Some(idle::warning(self.level, part)),
            Some(&decoy) if !is_idle => {
                let what = describe(tiles, &tiles[decoy].name(), &[decoy]);
                let message = format!(
                    "{what} is declared a decoy, but is not idle: plain floor in its place changes \
                     par, hand-offs or a needed trick"
                );
                let rest = part.iter().copied().filter(|&cell| cell != decoy);
                let cells = [decoy].into_iter().chain(rest).collect();
                Some(Problem::new(ProblemKind::FalseDecoy, message, cells))
            }
            _ => None,
        }
    }
}
