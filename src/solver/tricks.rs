//! The tricks that a position needs, shown by solving without them.

use super::pairs::{self, Edge, Graph, Pairs};
use super::{SolveError, Table, pace::Pace, plan};
use crate::puzzle::rules::{self, Rest, TrickSpotter};
use crate::puzzle::{Board, Brother, Level, Position, Solution, Trick, Tricks};

/// The tricks without which a position cannot be won, each tested alone; `None` in a dead end. The
/// table must be this board's.
///
/// Past [`PAIRS_LIMIT`](super::PAIRS_LIMIT) the answer is an error, unless the shortest solution
/// that it tries has no trick at all.
///
/// ```
/// use emberbros::puzzle::{Level, Trick};
/// use emberbros::solver::{self, Engine};
/// use emberbros::work::block_on;
///
/// let level = Level::from_sketch("L*MSB").unwrap();
/// let table = block_on(solver::solve(&level.board, Engine::Auto))?;
/// let needed = block_on(solver::tricks(&level.board, &table, level.start))?;
/// assert_eq!(needed, Some(Trick::LeaveExit.into()));
/// # Ok::<(), solver::SolveError>(())
/// ```
pub async fn tricks(
    board: &Board,
    table: &Table,
    from: Position,
) -> Result<Option<Tricks>, SolveError> {
    let Some(length) = table.remaining(from) else { return Ok(None) };
    let (pace, spotter) = (&mut Pace::default(), TrickSpotter::with_pauses(board).await);

    // A needed trick is in every solution, so only those of one are suspects.
    let (mut position, mut suspects) = (from, Tricks::empty());
    for left in (0..length).rev() {
        (position, suspects) = plainest_move(board, table, &spotter, position, left, suspects);
        pace.spend(64).await;
    }
    let mut needed = Tricks::empty();
    if !suspects.is_empty() {
        let graph = Graph::new(board, pace).await?;
        for trick in suspects {
            if !pairs::can_win(&graph, without(&graph, &spotter, trick), from, pace).await {
                needed |= trick;
            }
        }
    }
    Ok(Some(needed))
}

/// Makes the move that leaves `left` more and adds least to the tricks used so far.
fn plainest_move(
    board: &Board,
    table: &Table,
    spotter: &TrickSpotter,
    position: Position,
    left: u32,
    used: Tricks,
) -> (Position, Tricks) {
    let mut best = (position, Tricks::all());
    for (step, next) in rules::successors(board, position) {
        if table.remaining(next) == Some(left) {
            let tricks = used | spotter.tricks(position, step);
            if tricks == used {
                return (next, used);
            } else if tricks.len() <= best.1.len() {
                best = (next, tricks);
            }
        }
    }
    best
}

/// Whether no win from the start does without a trick. That holds of any trick in an impossible
/// level, so ask only about one that can be won. It makes no table.
pub async fn needs_trick(level: &Level, trick: Trick) -> Result<bool, SolveError> {
    let pace = &mut Pace::default();
    let graph = Graph::new(&level.board, pace).await?;
    let spotter = TrickSpotter::with_pauses(&level.board).await;
    Ok(!pairs::can_win(&graph, without(&graph, &spotter, trick), level.start, pace).await)
}

/// The moves remaining from every position, if no move may be this trick. A [`plan`] from this
/// table avoids it too.
pub async fn solve_without(board: &Board, trick: Trick) -> Result<Table, SolveError> {
    let pace = &mut Pace::default();
    let graph = Graph::new(board, pace).await?;
    let spotter = TrickSpotter::with_pauses(board).await;
    let pairs = Pairs::solve(&graph, without(&graph, &spotter, trick), board.turns, pace).await;
    Ok(Table::without(pairs, trick))
}

/// A shortest win from the start, under the level's turn rule, in which no move is this trick.
///
/// ```
/// use emberbros::puzzle::{Level, Trick};
/// use emberbros::{solver, work::block_on};
///
/// let level = Level::from_sketch("L*MSB/##...").unwrap();
/// let win = block_on(solver::win_without(&level, Trick::LeaveExit))?.unwrap();
/// assert_eq!(win.to_string(), "M:seen L:eee M:w");
/// # Ok::<(), solver::SolveError>(())
/// ```
pub async fn win_without(level: &Level, trick: Trick) -> Result<Option<Solution>, SolveError> {
    let table = solve_without(&level.board, trick).await?;
    Ok(plan(&level.board, &table, level.start, Brother::M))
}

/// The test that keeps the edges which are not this trick.
fn without(graph: &Graph, spotter: &TrickSpotter, trick: Trick) -> impl Fn(Edge) -> bool {
    let cells = graph.cells();
    move |Edge { from, to, brake, .. }| {
        !spotter.between(cells[from.index()], Rest { at: cells[to.index()], brake }).contains(trick)
    }
}
