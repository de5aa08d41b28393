//! The `pairs` engine on the rules that only it handles, and at both ends of its range.

use emberbros::generator::random::MazeKind;
use emberbros::puzzle::Turns::{self, Alternate, Free};
use emberbros::solver::{Engine, PAIRS_LIMIT};

use crate::classic::SIDE;
use crate::mazes::{Maze, Mazes, par};
use crate::measure::{Process, function};
use crate::peers;
use crate::report::{Table, Unit::*};

fn label(kind: MazeKind, turns: Turns) -> String {
    format!("{kind:?}{}", if turns == Alternate { ", `Alternate`" } else { "" })
}

fn seconds(runs: usize, set: &[Maze]) -> f64 {
    function(runs, set, |level| par(level, Engine::Pairs))
}

/// These kinds have as much rock as `Light`, and so as many open cells.
pub fn other_rules(mazes: &Mazes) {
    let columns =
        [("`pairs`", Time), ("÷ classic", Ratio), ("textbook BFS", Time), ("ratio", Ratio)];
    let mut table = Table::new("`pairs` on other rules, 50×50", "kind", &columns);
    let classic: Vec<_> = mazes.classic(MazeKind::Light, SIDE).take(2).collect();
    let free = [MazeKind::Colours, MazeKind::Vents, MazeKind::Ice, MazeKind::Arrows]
        .map(|kind| (kind, Free));
    for (kind, turns) in
        free.into_iter().chain([(MazeKind::Colours, Alternate), (MazeKind::Ice, Alternate)])
    {
        let set: Vec<_> = mazes.of(kind, turns, SIDE).take(2).collect();
        let (ours, plain) = (seconds(10, &set), seconds(10, &classic));
        let theirs = function(1, &set, peers::textbook);
        table.row(&label(kind, turns), &[ours, ours / plain, theirs, theirs / ours]);
    }
}

pub fn small_boards(mazes: &Mazes) {
    let ratios =
        ["textbook BFS", "`pathfinding` BFS", "`pathfinding` A*"].map(|peer| (peer, Ratio));
    let mut table = Table::new(
        "`pairs` on small boards",
        "kind",
        &[&[("`pairs`", Time)], &ratios[..]].concat(),
    );
    for (kind, turns, side) in [
        (MazeKind::Colours, Free, 7),
        (MazeKind::Colours, Free, 9),
        (MazeKind::Ice, Free, 9),
        (MazeKind::Colours, Alternate, 9),
        (MazeKind::Colours, Free, 16),
    ] {
        let set: Vec<_> = mazes.of(kind, turns, side).take(100).collect();
        let ours = seconds(5, &set);
        let [textbook, bfs, astar] =
            [peers::textbook, peers::bfs, peers::astar].map(|peer| function(3, &set, peer) / ours);
        table.row(&format!("{side}×{side} {}", label(kind, turns)), &[ours, textbook, bfs, astar]);
    }
}

/// Each run is a process, less its start-up, so that both sizes pay for touching new memory.
pub fn at_the_limit(mazes: &Mazes) {
    let size = [("open cells", Count), ("time", Time)];
    let columns = [&size[..], &size, &[("large ÷ small", Ratio), ("memory", Memory)]].concat();
    let mut table = Table::new("`pairs` from 2,500 open cells to its limit", "kind", &columns);
    let tiny = mazes.classic(MazeKind::Open, 5).next().unwrap();
    let starting = Process::solve(&[], [(&*mazes.file(&tiny), &tiny)]).seconds(20);
    let others = [(MazeKind::Colours, Free), (MazeKind::Ice, Free), (MazeKind::Colours, Alternate)];
    for (kind, turns) in MazeKind::CLASSIC.map(|kind| (kind, Free)).into_iter().chain(others) {
        let [small, large] = [PAIRS_LIMIT / 4, PAIRS_LIMIT].map(|open_cells| {
            let maze = mazes.with_open_cells(kind, turns, open_cells);
            let file = mazes.file(&maze);
            let process = Process::solve(&["--engine", "pairs"], [(&*file, &maze)]);
            [
                maze.level.board.open_cells() as f64,
                process.seconds(4) - starting,
                process.peak_bytes(),
            ]
        });
        table.row(
            &label(kind, turns),
            &[small[0], small[1], large[0], large[1], large[1] / small[1], large[2]],
        );
    }
    table.means();
}
