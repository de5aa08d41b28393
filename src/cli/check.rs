//! `emberbros check`: par, hand-offs, depth, tricks and problems, for levels and folders of them.

mod findings;
mod folder;

use std::sync::atomic::{AtomicBool, Ordering};

use super::{
    outcome::{Error, Outcome, Status},
    output,
    parallel::{self, Budget},
    solve::{MEMORY, memory_to_read, memory_to_solve},
    source::{self, Source},
};
use crate::{
    check::{self, Report, Severity},
    solver::Engine,
};
use findings::Findings;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  emberbros check hall.ron
  emberbros check --strict levels/
  emberbros check --json levels/ 1-3

Exit status: 1 if a level is malformed, impossible, too large to solve or can be won without a trick in its `needs`; 2 if one cannot be opened.")]
pub struct Args {
    /// Folders of .ron files, paths, `-`, share codes or campaign numbers
    #[arg(value_name = "PATH", required = true, value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<Source>,
    /// Print an object a line: level, name, verdict, gear, par, handoffs, depth, tricks, problems, skipped
    #[arg(long)]
    json: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args) -> Outcome {
    source::refuse_second_stdin(&args.paths)?;
    let mut tally = Tally::default();
    let mut sources = Vec::new();
    for found in args.paths.iter().flat_map(folder::expand) {
        match found {
            Ok(source) => sources.push(source),
            Err(error) => tally.unopened(&error),
        }
    }

    let budget = Budget::new(MEMORY);
    let bar = source::progress_bar(&sources);
    let has_failed = AtomicBool::new(tally.status(args.strict) != Status::Done);
    // With nobody reading, a level is examined only while it could still change the status.
    let is_needless = |is_winnable: bool| {
        output::is_closed() && (has_failed.load(Ordering::Relaxed) || (is_winnable && !args.strict))
    };
    parallel::in_order(
        &sources,
        async |source| examine(source, &budget, is_needless).await,
        |source, examined| {
            bar.inc(1);
            bar.suspend(|| match examined {
                Ok(Some(findings)) => {
                    tally.count(&findings);
                    if args.json { output::json(&findings) } else { findings.print(source) }
                }
                Ok(None) => Ok(()),
                Err(error) => {
                    tally.unopened(&error);
                    Ok(())
                }
            })?;
            has_failed.store(tally.status(args.strict) != Status::Done, Ordering::Relaxed);
            Ok::<_, Error>(())
        },
    )?;
    bar.finish_and_clear();

    if sources.len() > 1 && !args.json {
        output::line(&tally)?;
    }
    Ok(tally.status(args.strict))
}

/// `None` if given up. `is_needless` is told whether the level is known to be winnable yet.
async fn examine(
    source: &Source,
    budget: &Budget,
    is_needless: impl Fn(bool) -> bool,
) -> Result<Option<Findings>, Error> {
    let share = budget.reserve(memory_to_read(source));
    let document = match source.document() {
        Err(Error::Read(error)) => return Ok(Some(Findings::unreadable(source, error))),
        other => other?,
    };
    // Hand-offs and depth search every pair of cells, whichever engine finds par.
    let needed =
        document.draft.to_level().map_or(0, |level| memory_to_solve(&level.board, Engine::Pairs));
    let _share = share.at_least(needed);

    let is_winnable = AtomicBool::new(false);
    let so_far = |report: &Report| is_winnable.store(report.par().is_some(), Ordering::Relaxed);
    let is_needless = || is_needless(is_winnable.load(Ordering::Relaxed));
    let report = parallel::unless(is_needless, check::check(&document.draft, so_far)).await;
    Ok(report.map(|report| Findings::new(source, &document, report)))
}

/// How many levels ended each way.
#[derive(Default)]
struct Tally {
    clean: usize,
    warned: usize,
    failed: usize,
    unopened: usize,
}

impl Tally {
    fn count(&mut self, findings: &Findings) {
        match findings.worst() {
            None => self.clean += 1,
            Some(Severity::Warning) => self.warned += 1,
            Some(Severity::Error) => self.failed += 1,
        }
    }

    fn unopened(&mut self, error: &Error) {
        output::report(error);
        self.unopened += 1;
    }

    fn status(&self, strict: bool) -> Status {
        if self.unopened > 0 {
            Status::BadInput
        } else if self.failed > 0 || (strict && self.warned > 0) {
            Status::Fault
        } else {
            Status::Done
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { clean, warned, failed, unopened } = self;
        write!(f, "{clean} clean, {warned} with warnings, {failed} with errors")?;
        if *unopened > 0 {
            write!(f, ", {unopened} not opened")?;
        }
        Ok(())
    }
}
