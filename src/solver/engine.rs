//! Choosing an engine, and the table of answers that either gives.

use std::fmt;
use std::sync::Arc;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    fields::Fields,
    pace::Pace,
    pairs::{Graph, Pairs},
};
use crate::puzzle::{Board, Position, Trick};

/// The most cells that are not rock which [`Engine::Pairs`] accepts.
pub const PAIRS_LIMIT: usize = 10_000;

/// The most cells of ice in a straight line that it accepts with rucksacks and no rope. A slide may
/// then end on each of them, so memory grows with the square of a line's length.
pub const ICE_LIMIT: usize = 256;

/// A way to solve a board. All are exact.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Engine {
    /// The faster engine that applies.
    #[default]
    Auto,
    /// A search over every pair of cells: any rules, up to [`PAIRS_LIMIT`] open cells.
    Pairs,
    /// Seven distance fields: classic levels of any size, in time linear in the map.
    Fields,
}

impl Engine {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// The engine that [`solve`] would run, never `Auto`, or its refusal. There is no search.
    pub fn resolve(self, board: &Board) -> Result<Self, SolveError> {
        match self {
            Self::Auto | Self::Fields if board.is_classic() => Ok(Self::Fields),
            Self::Fields => Err(SolveError::NotClassic),
            Self::Auto | Self::Pairs => Graph::size(board).map(|_| Self::Pairs),
        }
    }

    /// The engine that the game uses: `Pairs`, but for a classic level beyond its limit.
    pub fn for_play(board: &Board) -> Self {
        if board.open_cells() > PAIRS_LIMIT && board.is_classic() {
            Self::Fields
        } else {
            Self::Pairs
        }
    }
}

/// Why a board was not solved. An impossible level is an answer, not an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error(
        "too large to solve: the level has {open_cells} cells that are not rock, and the limit \
         is {PAIRS_LIMIT}"
    )]
    TooLarge { open_cells: usize },
    #[error(
        "too large to solve: with rucksacks and no rope, the limit is {ICE_LIMIT} cells of ice in \
         a straight line"
    )]
    IceTooLong,
    #[error(
        "the `fields` engine solves only classic levels: `Free` turns, no gear and the glyphs \
         `. # M L S * B`"
    )]
    NotClassic,
}

/// How many moves remain from every position of one board.
#[derive(Clone)]
pub struct Table {
    answers: Answers,
    /// What no move may be.
    pub(super) forbidden: Option<Trick>,
}

#[derive(Clone)]
enum Answers {
    /// The graph is kept for questions about tricks.
    Pairs(Pairs, Arc<Graph>),
    Fields(Fields),
}

impl Table {
    pub(super) fn without(pairs: Pairs, graph: Graph, trick: Trick) -> Self {
        Self { answers: Answers::Pairs(pairs, graph.into()), forbidden: Some(trick) }
    }

    pub(super) fn graph(&self) -> Option<&Graph> {
        match &self.answers {
            Answers::Pairs(_, graph) => Some(graph),
            Answers::Fields(_) => None,
        }
    }

    /// The fewest moves that win; `None` for a dead end or an illegal position.
    #[inline]
    pub fn remaining(&self, position: Position) -> Option<u32> {
        match &self.answers {
            Answers::Pairs(pairs, _) => pairs.remaining(position),
            Answers::Fields(fields) => fields.remaining(position),
        }
    }

    /// The engine that made the table; never `Auto`.
    pub fn engine(&self) -> Engine {
        match self.answers {
            Answers::Pairs(..) => Engine::Pairs,
            Answers::Fields(_) => Engine::Fields,
        }
    }

    /// How many positions (`Pairs`) or cells of a field (`Fields`) the search reached.
    pub fn visited(&self) -> u64 {
        match &self.answers {
            Answers::Pairs(pairs, _) => pairs.visited(),
            Answers::Fields(fields) => fields.visited,
        }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("engine", &self.engine()).finish_non_exhaustive()
    }
}

/// Finds the moves remaining from every position of a board.
///
/// ```
/// use emberbros::puzzle::Level;
/// use emberbros::solver::{Engine, SolveError, solve};
/// use emberbros::work::block_on;
///
/// let level = Level::from_sketch("L+SM_G").unwrap();
/// let table = block_on(solve(&level.board, Engine::Auto))?;
/// assert_eq!((table.engine(), table.remaining(level.start)), (Engine::Pairs, Some(5)));
/// assert_eq!(block_on(solve(&level.board, Engine::Fields)).err(), Some(SolveError::NotClassic));
/// # Ok::<(), SolveError>(())
/// ```
pub async fn solve(board: &Board, engine: Engine) -> Result<Table, SolveError> {
    let pace = &mut Pace::default();
    let answers = match engine.resolve(board)? {
        Engine::Fields => Answers::Fields(Fields::solve(board, pace).await),
        Engine::Auto | Engine::Pairs => {
            let graph = Graph::new(board, pace).await?;
            Answers::Pairs(Pairs::solve(&graph, |_| true, board.turns, pace).await, graph.into())
        }
    };
    Ok(Table { answers, forbidden: None })
}
