//! The puzzle itself: maps, levels, the rules and a game with its history.

mod draft;
pub mod format;
mod game;
mod gear;
mod grid;
mod level;
pub mod limits;
mod moves;
pub mod rules;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod tile;
mod trick;
mod walk;

pub use draft::{About, Draft, Flaw, Landmark};
pub use game::{Change, Game, History};
pub use gear::{Gear, GearSet, ROPE_LENGTH};
pub use grid::{Cell, Direction, Grid};
pub use level::{Board, Level, Position, Turns};
pub use moves::{Brother, Move, Solution, SolutionError};
pub use rules::Refusal;
pub use tile::{Colour, Glyph, Tile};
pub use trick::{Trick, Tricks};
pub use walk::walk;
