//! Timing functions and processes, and checking what they answer.

use std::fmt::Display;
use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use emberbros::puzzle::Level;

use crate::mazes::Maze;

const EMBERBROS: &str = env!("CARGO_BIN_EXE_emberbros");

/// How long a task has been ready to run but without a core; 0 except on Linux. This is taken off
/// every time, since on a busy machine it would slow long runs more than short ones, and flatter us.
fn seconds_kept_waiting(task: impl Display) -> f64 {
    let counts = std::fs::read_to_string(format!("/proc/{task}/schedstat")).unwrap_or_default();
    counts.split(' ').nth(1).map_or(0.0, |nanoseconds| nanoseconds.parse::<f64>().unwrap() / 1e9)
}

/// The result of some work, and its seconds.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let (outside, waited) = (Instant::now(), seconds_kept_waiting("thread-self"));
    let inside = Instant::now();
    let result = work();
    let inside = inside.elapsed().as_secs_f64();
    let waited = seconds_kept_waiting("thread-self") - waited;
    // Neither can be too low: the first may include waits, the second includes asking about them.
    (result, inside.min(outside.elapsed().as_secs_f64() - waited))
}

/// Mean seconds a maze, from each one's quickest run. A run goes through all the mazes, so that
/// the caches and the branch predictor do not learn one.
pub fn function(runs: usize, mazes: &[Maze], solve: impl Fn(&Level) -> Option<u32>) -> f64 {
    let mut best = vec![f64::INFINITY; mazes.len()];
    for _ in 0..runs {
        for (maze, best) in mazes.iter().zip(&mut best) {
            let (par, seconds) = timed(|| solve(black_box(&maze.level)));
            *best = best.min(seconds);
            assert_eq!(
                par,
                maze.par,
                "solvers disagree on {:?}",
                maze.level.to_draft().rows().collect::<Vec<_>>()
            );
        }
    }
    mean(best)
}

/// The geometric mean.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let logs: Vec<f64> = values.into_iter().map(f64::ln).collect();
    (logs.iter().sum::<f64>() / logs.len() as f64).exp()
}

/// A program that prints a line for each maze: it ends in par, or in a word if there is none.
pub struct Process<'a> {
    program: &'a Path,
    args: Vec<&'a std::ffi::OsStr>,
    input: Option<&'a Path>,
    pars: Vec<Option<u32>>,
}

impl<'a> Process<'a> {
    pub fn article(program: &'a Path, file: &'a Path, maze: &Maze) -> Self {
        Self { program, args: Vec::new(), input: Some(file), pars: vec![maze.par] }
    }

    /// `emberbros solve`, with these options.
    pub fn solve(
        options: &[&'a str],
        mazes: impl IntoIterator<Item = (&'a Path, &'a Maze)>,
    ) -> Self {
        let (files, pars): (Vec<_>, _) =
            mazes.into_iter().map(|(file, maze)| (file.as_os_str(), maze.par)).unzip();
        let args = ["solve"].iter().chain(options).map(|&arg| arg.as_ref()).chain(files).collect();
        Self { program: Path::new(EMBERBROS), args, input: None, pars }
    }

    /// Checks the answers, and returns the seconds taken and the standard error.
    fn run(&self, command: &mut Command) -> (f64, Vec<u8>) {
        let input = self.input.map_or(Stdio::null(), |file| File::open(file).unwrap().into());
        command.args(&self.args).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let started = Instant::now();
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let text = std::io::read_to_string(child.stdout.take().unwrap()).unwrap();
        // Several mazes are solved on several threads, whose waits overlap.
        let waited = if self.pars.len() == 1 { seconds_kept_waiting(child.id()) } else { 0.0 };
        let seconds = started.elapsed().as_secs_f64();
        let output = child.wait_with_output().unwrap();
        let pars: Vec<_> = text.lines().map(|line| line.rsplit(' ').next()?.parse().ok()).collect();
        assert!(output.status.success() && pars == self.pars, "{command:?}: {text} {output:?}");
        (seconds - waited, output.stderr)
    }

    /// From starting the process to its end, in the quickest of some runs.
    pub fn seconds(&self, runs: usize) -> f64 {
        (0..runs).map(|_| self.run(&mut Command::new(self.program)).0).fold(f64::INFINITY, f64::min)
    }

    /// Peak resident bytes, by GNU `time`; not a number where that is missing.
    pub fn peak_bytes(&self) -> f64 {
        let time = || Command::new("/usr/bin/time");
        if !time().arg("--version").output().is_ok_and(|output| output.status.success()) {
            return f64::NAN;
        }
        let (_, report) = self.run(time().args(["-f", "%M"]).arg(self.program));
        let report = String::from_utf8(report).unwrap();
        report.lines().next_back().unwrap().parse::<f64>().unwrap() * 1024.0
    }
}
