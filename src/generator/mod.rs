//! New levels from a seed.

mod dice;
mod menu;
mod options;
pub mod random;

pub use options::{Difficulty, Options};
