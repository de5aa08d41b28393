//! Exact answers about a level: moves remaining from any position, shortest solutions, hand-offs,
//! depth and tricks. `docs/solver.md` explains the methods.
//!
//! ```
//! use emberbros::puzzle::{Brother, Level};
//! use emberbros::solver::{self, Engine};
//! use emberbros::work::block_on;
//!
//! let level = Level::from_sketch("L*SMB").unwrap();
//! let table = block_on(solver::solve(&level.board, Engine::Auto))?;
//! assert_eq!(table.remaining(level.start), Some(5));
//!
//! let solution = solver::plan(&level.board, &table, level.start, Brother::M).unwrap();
//! assert_eq!(solution.to_string(), "M:e L:ee M:ww");
//! # Ok::<(), solver::SolveError>(())
//! ```

mod engine;
mod fields;
mod key_moment;
mod measures;
mod pace;
mod pairs;
mod plan;
mod tricks;

pub use engine::{Engine, ICE_LIMIT, PAIRS_LIMIT, SolveError, Table, solve};
pub use key_moment::{KeyMoment, key_moment};
pub use measures::{depth, handoffs, par, reach};
pub(crate) use pace::Pace;
pub use pairs::Reach;
pub use plan::plan;
pub use tricks::{needs_trick, solve_without, tricks, win_without};
