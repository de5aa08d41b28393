//! The tricks that a level needs, against those that its author means it to.

use super::report::{Problem, ProblemKind, Report, Skipped};
use crate::puzzle::{Level, Solution, Trick};
use crate::solver::{self, Table};

/// Finds the tricks of a level that can be won, and adds an error for each short cut.
pub async fn examine(
    level: &Level,
    table: &Table,
    report: &mut Report,
    so_far: &mut impl FnMut(&Report),
) {
    report.tricks = solver::tricks(&level.board, table, level.start).await.ok().flatten();
    let Some(tricks) = report.tricks else { return report.skipped.push(Skipped::Tricks) };
    so_far(report);

    for trick in level.about.needs - tricks {
        let solution = solver::win_without(level, trick).await.ok().flatten();
        report.problems.push(unneeded(trick, solution));
        so_far(report);
    }
}

fn unneeded(trick: Trick, solution: Option<Solution>) -> Problem {
    let message = format!("the level is meant to need {trick}, but can be won without it");
    let problem = Problem::new(ProblemKind::UnneededTrick, message, Vec::new());
    Problem { trick: Some(trick), solution, ..problem }
}
