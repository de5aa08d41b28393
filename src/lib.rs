//! Ember Brothers: two brothers must both reach a maze's exit, and fire is out only while one of
//! them stands on a button.

pub mod check;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod editing;
pub mod generator;
pub mod platform;
pub mod puzzle;
pub mod solver;
pub mod store;
pub mod work;
