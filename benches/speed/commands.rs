//! `emberbros solve` as a whole process, on many mazes and on very large ones.

use std::path::Path;

use emberbros::generator::random::{LONGEST_SIDE, MazeKind};

use crate::classic::{SIDE, article_seconds};
use crate::mazes::Mazes;
use crate::measure::Process;
use crate::report::{Table, Unit::*};

pub fn batch(mazes: &Mazes, article: Option<&Path>) {
    let columns = [("article, estimated", Time), ("`emberbros solve`", Time), ("ratio", Ratio)];
    let mut table = Table::new("400 classic 50×50 mazes in one call", "kinds", &columns);
    let sets = MazeKind::CLASSIC.map(|kind| mazes.classic(kind, SIDE).take(80).collect::<Vec<_>>());
    // All of them would take the article a minute, so it gets one in twenty.
    let theirs = sets.iter().map(|set| 80.0 * article_seconds(mazes, article, &set[..4])).sum();
    let files: Vec<_> = sets.iter().flatten().map(|maze| (mazes.file(maze), maze)).collect();
    let ours =
        Process::solve(&[], files.iter().map(|(file, maze)| (file.as_path(), *maze))).seconds(5);
    table.row("80 of each", &[theirs, ours, theirs / ours]);
}

pub fn large(mazes: &Mazes, article: Option<&Path>) {
    let columns = [
        ("1000×1000", Time),
        ("÷ the article's 50×50", Ratio),
        ("5000×5000", Time),
        ("÷ 1000×1000", Ratio),
        ("peak bytes a cell", Ratio),
    ];
    let mut table = Table::new("`emberbros solve` on large classic mazes", "kind", &columns);
    for kind in MazeKind::CLASSIC.into_iter().chain([MazeKind::Impossible]) {
        if kind == MazeKind::Impossible {
            table.means();
        }
        let theirs =
            article_seconds(mazes, article, &mazes.classic(kind, SIDE).take(2).collect::<Vec<_>>());
        let [(large, _), (largest, bytes)] = [(1000, 5), (LONGEST_SIDE, 1)].map(|(side, runs)| {
            let maze = mazes.classic(kind, side).next().unwrap();
            let file = mazes.file(&maze);
            let process = Process::solve(&[], [(&*file, &maze)]);
            (process.seconds(runs), process.peak_bytes() / f64::from(side * side))
        });
        table.row(&format!("{kind:?}"), &[large, large / theirs, largest, largest / large, bytes]);
    }
}
