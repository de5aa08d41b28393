//! Ember Brothers: two brothers must both reach a maze's exit, and fire is out only while one of
//! them stands on a button.
//!
//! This library is the whole game. Other programs can use its rules, formats and solver; with
//! `default-features = false` it has no window and needs no system packages.
//!
//! ```
//! use emberbros::puzzle::{Brother, format, rules};
//! use emberbros::solver::{self, Engine};
//! use emberbros::work::block_on;
//!
//! let text = r#"(map: [
//!     "S.B.",
//!     "****",
//!     "L.M.",
//!     "B...",
//! ])"#;
//! let level = format::read_level("hall.ron", text.as_bytes())?;
//!
//! // One search gives the moves remaining from every position. From the start, that is par.
//! let table = block_on(solver::solve(&level.board, Engine::Auto))?;
//! assert_eq!(table.remaining(level.start), Some(8));
//!
//! let solution = solver::plan(&level.board, &table, level.start, Brother::M).expect("it has a par");
//! assert_eq!(solution.to_string(), "L:s M:nn L:nnn M:ww");
//!
//! // The rules are one pure function, which also says why a move is refused.
//! let mut position = level.start;
//! for &step in &solution.0 {
//!     position = rules::apply(&level.board, position, step)?;
//! }
//! assert!(level.board.is_won(position));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | holds |
//! |---|---|
//! | [`puzzle`] | maps, levels, the [rules](puzzle::rules), the [formats](puzzle::format), a game with undo |
//! | [`solver`] | par, solutions and hints from any position; hand-offs and depth |
//! | [`check`] | what is wrong or idle in a level, cell by cell |
//! | [`generator`] | new levels from a seed |
//! | [`editing`] | the editor's operations, with their history |
//! | [`store`] | the campaign and the player's saved data |
//! | [`platform`] | what differs between a desktop and a browser |
//! | [`work`] | why slow functions are `async`, and how to run one without a runtime |
//! | `cli` | the commands; not in a browser |
//! | `app` | the window, behind the `game` feature; the only user of Bevy and egui |

#[cfg(feature = "game")]
pub mod app;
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
