//! What a level is like: par, hand-offs, depth, and where the brothers can go.

use super::pairs::{self, Graph, Reach};
use super::{Engine, SolveError, fields::Fields, pace::Pace, solve};
use crate::puzzle::Level;

/// The fewest moves in any win, for when the table is not wanted; `None` if the level is impossible.
pub async fn par(level: &Level) -> Result<Option<u32>, SolveError> {
    Ok(solve(&level.board, Engine::Auto).await?.remaining(level.start))
}

/// The fewest changes of the moving brother in any win, shortest or not; `None` if the level is
/// impossible. At 1, neither brother needs the other. A classic level may be of any size.
///
/// ```
/// use emberbros::{puzzle::Level, solver, work::block_on};
///
/// let level = Level::from_sketch("L*SMB").unwrap();
/// assert_eq!(block_on(solver::handoffs(&level)), Ok(Some(2)));
/// ```
pub async fn handoffs(level: &Level) -> Result<Option<u32>, SolveError> {
    let pace = &mut Pace::default();
    if level.board.is_classic() {
        return Ok(Fields::solve(&level.board, pace).await.handoffs(level.start));
    }
    Ok(pairs::handoffs(&Graph::new(&level.board, pace).await?, level.start, pace).await)
}

/// How far a player can go wrong; `None` if the level is impossible.
///
/// Every position that can be reached from a shortest `Free` solution takes some least number of
/// moves from other ground onto fire or a vent. Depth is the greatest of these numbers.
///
/// ```
/// use emberbros::{puzzle::Level, solver, work::block_on};
///
/// // Nobody need cross the fire, but one brother can let the other in.
/// let level = Level::from_sketch("*LSMB").unwrap();
/// assert_eq!(block_on(solver::depth(&level)), Ok(Some(1)));
/// ```
pub async fn depth(level: &Level) -> Result<Option<u32>, SolveError> {
    let pace = &mut Pace::default();
    Ok(pairs::depth(&Graph::new(&level.board, pace).await?, level.start, pace).await)
}

/// The cells that each brother can ever stand on or slide across, before the level is won.
///
/// ```
/// use emberbros::puzzle::{Brother, Cell, Level};
/// use emberbros::{solver, work::block_on};
///
/// let reach = block_on(solver::reach(&Level::from_sketch("L*SMB").unwrap()))?;
/// assert!(reach.by(Brother::L, Cell(4)));
/// # Ok::<(), solver::SolveError>(())
/// ```
pub async fn reach(level: &Level) -> Result<Reach, SolveError> {
    let pace = &mut Pace::default();
    Ok(pairs::reach(&Graph::new(&level.board, pace).await?, level, pace).await)
}
