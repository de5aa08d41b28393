//! What gear adds to a table, and what a level's tricks cost beside it.

use emberbros::generator::{self, Difficulty, Options};
use emberbros::puzzle::{Draft, Gear, GearSet, Level, Tricks};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;

use crate::mazes::{Footing, Maze, Mazes, par};
use crate::measure::{function, mean, timed};
use crate::report::{Table, Unit::*};

/// Each side, with how many mazes to time and how often.
const SIZES: [(u32, usize, usize); 2] = [(9, 300, 10), (50, 6, 5)];

fn sets() -> [(&'static str, GearSet); 3] {
    [("rucksacks", Gear::Rucksacks.into()), ("rope", Gear::Rope.into()), ("both", GearSet::all())]
}

pub fn tables(mazes: &Mazes) {
    let ratios = sets().map(|(name, _)| (name, Ratio));
    let columns = [&[("without", Time)], &ratios[..]].concat();
    let mut table = Table::new("`pairs` with gear ÷ the same maps without", "maps", &columns);
    for (side, count, runs) in SIZES {
        for footing in Footing::ALL {
            let timings = sets().map(|(_, gear)| {
                let geared: Vec<_> = mazes.with_gear(footing, side, gear).take(count).collect();
                let bare = |maze: &Maze| Draft { gear: GearSet::empty(), ..maze.level.to_draft() };
                let bare: Vec<_> =
                    geared.iter().map(|maze| Maze::new(bare(maze).to_level().unwrap())).collect();
                [bare, geared].map(|set| function(runs, &set, |level| par(level, Engine::Pairs)))
            });
            let without = mean(timings.map(|[bare, _]| bare));
            let ratios = timings.map(|[bare, geared]| geared / bare);
            table.row(&format!("{side}×{side} {footing:?}"), &[&[without], &ratios[..]].concat());
        }
    }
}

pub fn tricks(mazes: &Mazes, seed: u32) {
    let columns = [
        ("levels", Count),
        ("tricks ÷ table", Ratio),
        ("levels that need one", Count),
        ("tricks ÷ table", Ratio),
        ("worst", Ratio),
    ];
    let mut table = Table::new("All the tricks of a level ÷ its `pairs` table", "maps", &columns);
    let mut row = |label: &str, levels: &[Level], runs| {
        let costs = costs(levels, runs);
        let all = || costs.iter().map(|&(_, ratio)| ratio);
        let needy = || costs.iter().filter(|(needed, _)| !needed.is_empty()).map(|it| it.1);
        let (count, worst) = (needy().count() as f64, all().fold(0.0, f64::max));
        table.row(label, &[costs.len() as f64, mean(all()), count, mean(needy()), worst]);
    };
    for (side, count, runs) in SIZES {
        for footing in Footing::ALL {
            let sets = sets().map(|(_, gear)| gear).into_iter().chain([GearSet::empty()]);
            let mazes = sets.flat_map(|gear| mazes.with_gear(footing, side, gear).take(count));
            let levels: Vec<_> = mazes.map(|maze| maze.level).collect();
            row(&format!("{side}×{side} {footing:?}"), &levels, runs);
        }
    }
    let generated = (0..12).filter_map(|at| {
        let (seed, difficulty) = ((u64::from(seed) << 32) + at, Difficulty::Fiendish);
        let options = Options { difficulty, seed, ice: true, vents: true, ..Options::default() };
        block_on(generator::generate(&options)).ok()
    });
    row("9×9 generated: fiendish, ice, vents", &generated.collect::<Vec<_>>(), 10);
}

/// Each level's tricks, and their quickest time over its table's.
fn costs(levels: &[Level], runs: usize) -> Vec<(Tricks, f64)> {
    let mut best = vec![(Tricks::empty(), f64::INFINITY, f64::INFINITY); levels.len()];
    for _ in 0..runs {
        for (Level { board, start, .. }, best) in levels.iter().zip(&mut best) {
            let (table, solving) = timed(|| block_on(solver::solve(board, Engine::Pairs)).unwrap());
            let (needed, testing) = timed(|| block_on(solver::tricks(board, &table, *start)));
            *best = (needed.unwrap().unwrap(), best.1.min(solving), best.2.min(testing));
        }
    }
    best.into_iter().map(|(needed, solving, testing)| (needed, testing / solving)).collect()
}
