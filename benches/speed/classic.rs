//! Classic mazes, which every solver can take.

use std::path::Path;

use emberbros::generator::random::MazeKind;
use emberbros::solver::{Engine, PAIRS_LIMIT};

use crate::mazes::{Maze, Mazes, par};
use crate::measure::{Process, function, mean};
use crate::peers;
use crate::report::{Table, Unit::*};

/// The largest maze that the article's program takes.
pub const SIDE: u32 = 50;

/// The article's mean seconds on some mazes; not a number without its program.
pub fn article_seconds(mazes: &Mazes, program: Option<&Path>, set: &[Maze]) -> f64 {
    let Some(program) = program else { return f64::NAN };
    mean(set.iter().map(|maze| Process::article(program, &mazes.file(maze), maze).seconds(2)))
}

pub fn against_others(mazes: &Mazes, article: Option<&Path>) {
    let kinds = || MazeKind::CLASSIC.into_iter().chain([MazeKind::Impossible]);
    let sets: Vec<Vec<Maze>> =
        kinds().map(|kind| mazes.classic(kind, SIDE).take(4).collect()).collect();
    let each_kind = |mut table: Table, measure: &dyn Fn(&[Maze]) -> Vec<f64>| {
        for (kind, set) in kinds().zip(&sets) {
            if kind == MazeKind::Impossible {
                table.means();
            }
            table.row(&format!("{kind:?}"), &measure(set));
        }
    };
    let ours = |set: &[Maze]| {
        let [pairs, fields] =
            [Engine::Pairs, Engine::Fields].map(|engine| move |level: &_| par(level, engine));
        [function(3, set, pairs), function(5, set, fields)]
    };

    let columns = [
        ("article", Time),
        ("`pairs`", Time),
        ("ratio", Ratio),
        ("`fields`", Time),
        ("ratio", Ratio),
        ("`emberbros solve`", Time),
        ("ratio", Ratio),
        ("article's memory", Memory),
        ("`pairs`' memory", Memory),
    ];
    each_kind(
        Table::new("Classic 50×50, against the article's program", "kind", &columns),
        &|set| {
            let (theirs, [pairs, fields]) = (article_seconds(mazes, article, set), ours(set));
            let files: Vec<_> = set.iter().map(|maze| mazes.file(maze)).collect();
            let solve = |options, at: usize| Process::solve(options, [(&*files[at], &set[at])]);
            let process = mean((0..set.len()).map(|at| solve(&[], at).seconds(5)));
            let their_memory = article.map_or(f64::NAN, |program| {
                Process::article(program, &files[0], &set[0]).peak_bytes()
            });
            let memory =
                mean((0..set.len()).map(|at| solve(&["--engine", "pairs"], at).peak_bytes()));
            let timed = [pairs, fields, process].into_iter().flat_map(|ours| [ours, theirs / ours]);
            [theirs].into_iter().chain(timed).chain([their_memory, memory]).collect()
        },
    );

    let columns = ["textbook BFS", "`pathfinding` BFS", "`pathfinding` A*"]
        .map(|peer| [(peer, Time), ("`pairs`", Ratio), ("`fields`", Ratio)]);
    each_kind(Table::new("Classic 50×50, against Rust", "kind", columns.as_flattened()), &|set| {
        // The peers take seconds on some of these.
        let set = &set[..2];
        let [pairs, fields] = ours(set);
        let theirs = [peers::textbook, peers::bfs, peers::astar].map(|peer| function(1, set, peer));
        theirs.into_iter().flat_map(|theirs| [theirs, theirs / pairs, theirs / fields]).collect()
    });
}

pub fn terrain(mazes: &Mazes, folder: &Path) {
    let columns = [("open cells", Count), ("par", Count), ("`fields`", Time), ("`pairs`", Time)];
    let mut table = Table::new("Moving AI maps, with fire and buttons scattered", "map", &columns);
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort();
    for path in paths {
        let set = [mazes.on_terrain(&path)];
        let open_cells = set[0].level.board.open_cells();
        let time = |engine| function(3, &set, |level| par(level, engine));
        let pairs = if open_cells <= PAIRS_LIMIT { time(Engine::Pairs) } else { f64::NAN };
        let par = set[0].par.map_or(f64::NAN, f64::from);
        let name = path.file_stem().unwrap().to_string_lossy();
        table.row(&name, &[open_cells as f64, par, time(Engine::Fields), pairs]);
    }
}
