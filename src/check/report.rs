//! What a check finds.

use std::fmt;

use serde::Serialize;

use crate::puzzle::{Cell, Grid, Solution, Trick, Tricks};

/// Everything known about a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    /// The tricks that the level needs; `None` if that is not known, or it cannot be won.
    pub tricks: Option<Tricks>,
    pub handoffs: Option<u32>,
    pub depth: Option<u32>,
    /// Errors, then warnings.
    pub problems: Vec<Problem>,
    /// What the level's size ruled out. Empty if the check was complete.
    pub skipped: Vec<Skipped>,
}

impl Report {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self {
            verdict,
            tricks: None,
            handoffs: None,
            depth: None,
            problems: Vec::new(),
            skipped: Vec::new(),
        }
    }

    pub fn par(&self) -> Option<u32> {
        match self.verdict {
            Verdict::Winnable { par } => Some(par),
            _ => None,
        }
    }

    /// The severity of the gravest problem.
    pub fn worst(&self) -> Option<Severity> {
        self.problems.iter().map(|problem| problem.severity).max()
    }
}

/// Whether a draft can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It lacks a brother or the exit, has one twice, or starts beyond the rope's length.
    Malformed,
    /// Beyond the solver's limit, so it may or may not be winnable.
    TooLarge,
    Impossible,
    Winnable {
        par: u32,
    },
}

/// Something to mend or to think about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub severity: Severity,
    /// For the author. It counts columns and rows from 1.
    pub message: String,
    /// The cells to mark, the one to look at first in front. Empty if it concerns the whole map.
    pub cells: Vec<Cell>,
    /// For an unneeded trick, which one.
    pub trick: Option<Trick>,
    /// For an unneeded trick, a shortest win without it.
    pub solution: Option<Solution>,
}

impl Problem {
    pub(super) fn new(kind: ProblemKind, message: String, cells: Vec<Cell>) -> Self {
        let severity = match kind {
            ProblemKind::Malformed
            | ProblemKind::TooLarge
            | ProblemKind::Impossible
            | ProblemKind::UnneededTrick => Severity::Error,
            ProblemKind::Unreachable | ProblemKind::Idle | ProblemKind::FalseDecoy => {
                Severity::Warning
            }
        };
        Self { kind, severity, message, cells, trick: None, solution: None }
    }
}

/// The sorts of problem, for programs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProblemKind {
    Malformed,
    TooLarge,
    Impossible,
    /// The level can be won without a trick in its `needs`.
    UnneededTrick,
    Unreachable,
    Idle,
    /// A declared decoy that is not idle.
    FalseDecoy,
}

/// How much a problem matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Severity {
    /// The level works, and the author may have meant it: a decoy is fair.
    Warning,
    Error,
}

/// A part of the check that was left out. Its `Display` is a whole remark for the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skipped {
    /// Finding the tricks, and so holding the level to its `needs`.
    Tricks,
    Depth,
    /// The search for where each brother can go; only what rock seals off was found.
    Reach,
    /// This many buttons and patches were not tried as floor.
    Idle {
        untried: usize,
    },
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the level is too large to ")?;
        match self {
            Self::Tricks => f.write_str("find its tricks, or to hold it to any `needs`"),
            Self::Depth => f.write_str("measure depth"),
            Self::Reach => f.write_str("trace where each brother can go; only rock was considered"),
            Self::Idle { untried } => {
                write!(f, "test every button and patch for being idle; {untried} went untested")
            }
        }
    }
}

/// A cell as an author counts it.
pub(super) fn place<T>(grid: &Grid<T>, cell: Cell) -> String {
    let (x, y) = grid.xy(cell);
    format!("column {}, row {}", x + 1, y + 1)
}

/// Some cells in words: "the ice at column 2, row 1", or "the 3 cells of ice from column 2, row 1".
pub(super) fn describe<T>(grid: &Grid<T>, name: &str, cells: &[Cell]) -> String {
    let first = place(grid, cells[0]);
    match cells.len() {
        1 => format!("the {name} at {first}"),
        count => format!("the {count} cells of {name} from {first}"),
    }
}
