//! What an author wants to know of a draft: whether it can be won, how well, and what in it is idle.
//!
//! ```
//! use emberbros::check::{Verdict, check};
//! use emberbros::{puzzle::Draft, work::block_on};
//!
//! let draft = Draft::from_rows(["L*SMB#."]).unwrap();
//! let report = block_on(check(&draft, |_| {}));
//! assert_eq!(report.verdict, Verdict::Winnable { par: 5 });
//! assert_eq!(report.problems[0].message, "nobody can ever reach the floor at column 7, row 1");
//! ```

mod decoys;
mod idle;
mod impossible;
mod patches;
mod reach;
mod report;
#[cfg(test)]
mod tests;
mod tricks;
mod unreachable;

pub use idle::{Idle, idle};
pub use impossible::why_impossible;
pub use report::{Problem, ProblemKind, Report, Severity, Skipped, Verdict};

use crate::puzzle::{Cell, Draft, Flaw, Level};
use crate::solver::{self, Engine};
use decoys::Decoys;
use idle::Baseline;

/// Examines a draft. `so_far` hears the verdict as soon as it is known, then the tricks and any
/// short cut, then the hand-offs and each later finding, so that an editor need not wait for the
/// slowest.
pub async fn check(draft: &Draft, mut so_far: impl FnMut(&Report) + Send) -> Report {
    let level = match draft.to_level() {
        Ok(level) => level,
        Err(flaws) => {
            let mut report = Report::new(Verdict::Malformed);
            report.problems.extend(flaws.into_iter().map(|flaw| malformed(draft, flaw)));
            so_far(&report);
            return report;
        }
    };

    let table = solver::solve(&level.board, Engine::Auto).await;
    let mut report = match table.as_ref().map(|table| table.remaining(level.start)) {
        Ok(Some(par)) => Report::new(Verdict::Winnable { par }),
        Ok(None) => Report::new(Verdict::Impossible),
        Err(error) => {
            let problem = Problem::new(ProblemKind::TooLarge, error.to_string(), Vec::new());
            Report { problems: vec![problem], ..Report::new(Verdict::TooLarge) }
        }
    };
    so_far(&report);

    // This also frees the table, before other searches need the memory.
    if let (Ok(table), Some(_)) = (table, report.par()) {
        tricks::examine(&level, &table, &mut report, &mut so_far).await;
    }
    match report.verdict {
        Verdict::Winnable { par } => examine(&level, par, &mut report, &mut so_far).await,
        // No warnings: whatever lies beyond the obstacle would bury the one thing to mend.
        Verdict::Impossible => report.problems = why_impossible(&level).await,
        Verdict::TooLarge | Verdict::Malformed => unreachable::warn(&level, &mut report).await,
    }
    so_far(&report);
    report
}

async fn examine(level: &Level, par: u32, report: &mut Report, so_far: &mut impl FnMut(&Report)) {
    // Whatever is small enough for par is small enough for this.
    report.handoffs = solver::handoffs(level).await.ok().flatten();
    so_far(report);

    unreachable::warn(level, report).await;
    so_far(report);

    match solver::depth(level).await {
        Ok(depth) => report.depth = depth,
        Err(_) => report.skipped.push(Skipped::Depth),
    }
    so_far(report);

    let (decoys, baseline) =
        (Decoys::of(level), Baseline::new(level, par, report.handoffs, report.tricks));
    report.problems.extend(decoys.misplaced());
    let tried = |cells: &[Cell], is_idle| {
        if let Some(warning) = decoys.judge(cells, is_idle) {
            report.problems.push(warning);
            so_far(report);
        }
    };
    let untried = idle::search(level, baseline, tried).await;
    if untried > 0 {
        report.skipped.push(Skipped::Idle { untried });
    }
}

fn malformed(draft: &Draft, flaw: Flaw) -> Problem {
    match flaw {
        Flaw::Missing(_) => {
            Problem::new(ProblemKind::Malformed, format!("{flaw}; add one"), Vec::new())
        }
        Flaw::RopeTooShort(cell) => {
            Problem::new(ProblemKind::Malformed, format!("{flaw}; move one nearer"), vec![cell])
        }
        Flaw::Second(landmark, second) => {
            let others = draft.map.cells().filter(|&cell| draft.map[cell] == landmark.glyph());
            let cells = [second].into_iter().chain(others.filter(|&cell| cell != second)).collect();
            let message = format!("{flaw} at {}; keep only one", report::place(&draft.map, second));
            Problem::new(ProblemKind::Malformed, message, cells)
        }
    }
}
