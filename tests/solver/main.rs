//! The solver, against recorded cases and against plain searches that know only the rules.

mod agreement;
mod cases;
mod hints;
mod limits;
mod plain;
mod random;
mod tricks;

use emberbros::puzzle::{Level, Solution, rules};
use emberbros::solver::{self, Engine, Table};
use emberbros::work::block_on;

fn table(level: &Level, engine: Engine) -> Table {
    block_on(solver::solve(&level.board, engine)).unwrap()
}

/// Whether a solution is legal from the level's start, and ends on the win.
fn wins(level: &Level, solution: &Solution) -> bool {
    let play = |position, &step| rules::apply(&level.board, position, step);
    solution.0.iter().try_fold(level.start, play).is_ok_and(|end| level.board.is_won(end))
}
