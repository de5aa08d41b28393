//! How long a level takes to generate on one thread. Every level is also checked.

use std::time::Instant;

use emberbros::check::check;
use emberbros::generator::{Difficulty, Options, generate};
use emberbros::puzzle::Turns;
use emberbros::work::block_on;

use crate::report::{Table, Unit};

pub fn levels(seed: u32) {
    let mut table = Table::new(
        "The generator",
        "options",
        &[
            ("levels", Unit::Count),
            ("not found", Unit::Count),
            ("median", Unit::Time),
            ("worst", Unit::Time),
            ("target ÷ worst", Unit::Ratio),
        ],
    );
    let mut row = |label: String, count: u64, target: f64, options: &dyn Fn(u64) -> Options| {
        let seeds = (0..count).map(|at| (u64::from(seed) << 32) + at);
        let mut runs: Vec<(f64, bool)> = seeds.map(|seed| timed(&options(seed))).collect();
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let failures = runs.iter().filter(|(_, found)| !found).count();
        let (median, worst) = (runs[runs.len() / 2].0, runs[runs.len() - 1].0);
        table.row(&label, &[count as f64, failures as f64, median, worst, target / worst]);
    };

    let plain = |difficulty, seed| Options { difficulty, seed, ..Options::default() };
    for difficulty in Difficulty::ALL {
        let target = if difficulty < Difficulty::Hard { 0.5 } else { 2.0 };
        row(format!("{difficulty}, 9×9"), 30, target, &|seed| plain(difficulty, seed));
    }
    for difficulty in Difficulty::ALL {
        row(format!("{difficulty}, 9×9, every rule"), 8, 2.0, &|seed| Options {
            colours: 3,
            ice: true,
            arrows: true,
            vents: true,
            turns: Turns::Alternate,
            ..plain(difficulty, seed)
        });
    }
    for difficulty in Difficulty::ALL {
        row(format!("{difficulty}, Endless"), 8, f64::NAN, &|seed| {
            Options::endless(difficulty, seed)
        });
    }
    for (difficulty, side, count) in
        [(Difficulty::Hard, 16, 2), (Difficulty::Hard, 32, 2), (Difficulty::Fiendish, 5, 1)]
    {
        row(format!("{difficulty}, {side}×{side}"), count, f64::NAN, &|seed| Options {
            width: side,
            height: side,
            ..plain(difficulty, seed)
        });
    }
}

/// The seconds taken, and whether a level was found.
fn timed(options: &Options) -> (f64, bool) {
    let (started, spent) = (Instant::now(), processor_seconds());
    let level = block_on(generate(options));
    let seconds = match (spent, processor_seconds()) {
        (Some(before), Some(after)) => after - before,
        _ => started.elapsed().as_secs_f64(),
    };
    if let Ok(level) = &level {
        let report = block_on(check(&level.to_draft(), |_| {}));
        let in_band = report.handoffs.is_some_and(|it| options.difficulty.handoffs().contains(&it));
        let is_deep = report.depth >= Some(options.difficulty.least_depth());
        assert!(in_band && is_deep && report.problems.is_empty(), "{options:?}: {report:?}");
    }
    (seconds, level.is_ok())
}

/// This thread's time on a core, where Linux tells it. A level takes too long to slip between
/// other processes, so a clock would count their time too.
fn processor_seconds() -> Option<f64> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(figures.split(' ').next()?.parse::<f64>().ok()? / 1e9)
}
