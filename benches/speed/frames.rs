//! The longest that the solver can keep a frame waiting, on the largest levels the window shows.

use emberbros::generator::random::MazeKind;
use emberbros::puzzle::{Brother, Turns};
use emberbros::solver::{self, Engine, PAIRS_LIMIT};
use emberbros::work::block_on;
use futures_lite::future::poll_once;

use crate::mazes::Mazes;
use crate::measure::{function, timed};
use crate::report::{Table, Unit::*};

/// The seconds of a whole job, and of its longest stretch between two pauses. A job pauses at the
/// same points every time, so each stretch counts at the quicker of two runs.
fn stretches<Job: Future>(job: impl Fn() -> Job) -> [f64; 2] {
    let [first, second] = [(); 2].map(|()| {
        let (mut job, mut seconds) = (std::pin::pin!(job()), Vec::new());
        loop {
            let (result, stretch) = timed(|| block_on(poll_once(&mut job)));
            seconds.push(stretch);
            if result.is_some() {
                return seconds;
            }
        }
    });
    let quicker = first.into_iter().zip(second).map(|(first, second)| first.min(second));
    quicker.fold([0.0; 2], |[sum, longest], stretch| [sum + stretch, longest.max(stretch)])
}

pub fn longest_waits(mazes: &Mazes) {
    let jobs = ["solve", "hand-offs", "depth"].map(|job| [(job, Time), ("longest stretch", Time)]);
    let columns = [jobs.as_flattened(), &[("`plan`", Time)]].concat();
    let mut table = Table::new("Work between pauses", "level", &columns);
    let sized = |kind, side| mazes.classic(kind, side).next().unwrap();
    for (label, maze) in [
        ("16×16 Colours", sized(MazeKind::Colours, 16)),
        ("Ice, at the limit", mazes.with_open_cells(MazeKind::Ice, Turns::Free, PAIRS_LIMIT)),
        ("256×256 Open", sized(MazeKind::Open, 256)),
        ("256×256 Winding", sized(MazeKind::Winding, 256)),
    ] {
        let level = &maze.level;
        let solve = || solver::solve(&level.board, Engine::for_play(&level.board));
        let fits = level.board.open_cells() <= PAIRS_LIMIT;
        let depth = if fits { stretches(|| solver::depth(level)) } else { [f64::NAN; 2] };
        let jobs = [stretches(solve), stretches(|| solver::handoffs(level)), depth];
        let answers = block_on(solve()).unwrap();
        let plan = function(3, std::slice::from_ref(&maze), |level| {
            Some(solver::plan(&level.board, &answers, level.start, Brother::M)?.0.len() as u32)
        });
        table.row(label, &[jobs.as_flattened(), &[plan]].concat());
    }
}
