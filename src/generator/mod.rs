//! New levels from a seed.

mod dice;
mod menu;
mod options;

pub use options::{Difficulty, Options};
