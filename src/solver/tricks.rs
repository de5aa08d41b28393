//! The tricks that a position needs, shown by solving without them.

use super::pairs::{self, Edge, Graph, Pairs};
use super::{SolveError, Table, pace::Pace, plan};
use crate::puzzle::rules::{self, Rest, TrickSpotter};
use crate::puzzle::{Board, Brother, Direction, Level, Move, Position, Solution, Trick, Tricks};

/// The tricks without which a position cannot be won, each tested alone; `None` in a dead end. The
/// table must be what [`solve`](super::solve) made of this board.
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

    // A needed trick is in every solution, so only those of one have to be tested.
    let mut way =
        Way { position: from, mover: from.turn, heading: Direction::North, used: Tricks::empty() };
    for left in (0..length).rev() {
        way = way.plainest_move(board, table, &spotter, left);
        pace.spend(64).await;
    }
    let mut needed = Tricks::empty();
    if !way.used.is_empty() {
        let graph = match table.graph() {
            Some(graph) => graph,
            None => &Graph::new(board, pace).await?,
        };
        for trick in way.used {
            if !pairs::can_win(graph, without(graph, &spotter, trick), from, pace).await {
                needed |= trick;
            }
        }
    }
    Ok(Some(needed))
}

/// The first part of a shortest solution.
#[derive(Clone, Copy)]
struct Way {
    position: Position,
    mover: Brother,
    heading: Direction,
    used: Tricks,
}

impl Way {
    /// Makes a move that leaves `left` more, and adds least to the tricks used.
    fn plainest_move(
        self,
        board: &Board,
        table: &Table,
        spotter: &TrickSpotter,
        left: u32,
    ) -> Self {
        let Self { position, mover, heading, used } = self;
        // The likeliest first: the same brother, straight on.
        let turned = heading.clockwise();
        let ways =
            [Some(heading), Some(turned), Some(turned.opposite()), Some(heading.opposite()), None];
        let mut best = Self { used: Tricks::all(), ..self };
        for brother in [mover, mover.other()] {
            for direction in ways {
                let step = Move { brother, direction };
                if let Ok(next) = rules::apply(board, position, step)
                    && table.remaining(next) == Some(left)
                {
                    let way = Self {
                        position: next,
                        mover: brother,
                        heading: direction.unwrap_or(heading),
                        used: used | spotter.tricks(position, step),
                    };
                    if way.used == used {
                        return way;
                    } else if way.used.len() <= best.used.len() {
                        best = way;
                    }
                }
            }
        }
        best
    }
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
    Ok(Table::without(pairs, graph, trick))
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
