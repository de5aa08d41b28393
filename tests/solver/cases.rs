//! Answers recorded from an independent solver.

use std::path::Path;

use emberbros::puzzle::{Brother, Draft, Gear, GearSet, Level, Tricks, Turns, format};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;

use crate::{table, wins};

fn assert_par(level: &Level, par: Option<u32>, case: &str) {
    for engine in [Engine::Auto, Engine::Pairs] {
        let table = table(level, engine);
        assert_eq!(table.remaining(level.start), par, "{engine}: {case}");
        let solution = solver::plan(&level.board, &table, level.start, Brother::M);
        assert_eq!(solution.as_ref().map(|moves| moves.0.len() as u32), par, "{engine}: {case}");
        assert!(solution.is_none_or(|moves| wins(level, &moves)), "{engine}: {case}");
    }
}

#[test]
fn the_named_levels_have_their_par_and_handoffs() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    for line in include_str!("../cases/levels.tsv").lines().skip(1) {
        let [file, par, handoffs] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let level = format::read_level(file, &std::fs::read(folder.join(file)).unwrap()).unwrap();
        assert_par(&level, par.parse().ok(), file);
        assert_eq!(block_on(solver::handoffs(&level)), Ok(handoffs.parse().ok()), "{file}");
    }
}

/// Checks each line of a file of cases, and counts them.
fn assert_cases(lines: &str) -> usize {
    #[derive(serde::Deserialize)]
    struct Case {
        turns: Turns,
        #[serde(default)]
        gear: GearSet,
        map: Vec<String>,
        par: Option<u32>,
        handoffs: Option<u32>,
        depth: Option<u32>,
        tricks: Option<Tricks>,
    }

    for line in lines.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let draft = Draft::from_rows(case.map.iter().map(String::as_str)).unwrap();
        let level = Draft { turns: case.turns, gear: case.gear, ..draft }.to_level().unwrap();
        assert_par(&level, case.par, line);
        assert_eq!(block_on(solver::handoffs(&level)), Ok(case.handoffs), "{line}");
        assert_eq!(block_on(solver::depth(&level)), Ok(case.depth), "{line}");
        if let Some(expected) = case.tricks {
            let table = table(&level, Engine::Auto);
            let tricks = block_on(solver::tricks(&level.board, &table, level.start));
            assert_eq!(tricks, Ok(case.par.map(|_| expected)), "{line}");
        }
    }
    lines.lines().count()
}

#[test]
fn a_thousand_random_levels_have_their_par_handoffs_and_depth() {
    assert_eq!(assert_cases(include_str!("../cases/random.jsonl")), 1000);
}

#[test]
fn levels_with_gear_have_their_par_handoffs_depth_and_tricks() {
    assert_eq!(assert_cases(include_str!("../cases/gear.jsonl")), 600);
}

#[test]
fn the_kernels_of_the_campaign_have_their_par() {
    let (none, rucksacks, rope) = (GearSet::empty(), Gear::Rucksacks.into(), Gear::Rope.into());
    for (gear, sketch, par) in [
        (none, "..#x#####/M.*L____B/..#####v#/#####x..S", 19),
        (none, "M__#B_/_#_B__/_S____/_#_#x_/L#____", 20),
        (none, "L____#/*___#B/__S#__/____x_/_M__#_", 21),
        (none, "BM.*y%..B/G^#####vG/PL.%y*S.P", 32),
        (rucksacks, "M____/__S__/__L__/_##._", 5),
        (rucksacks, "___#__/#S_L__/#__#M_/______/______", 22),
        (rucksacks, "..#.../SB..../#*#.../L.M#.*/B...#B", 24),
        (rope, ".S..L./###*../...M#x/...B../......", 23),
        (rope, "....../....B./.L##../.S*M*./..#B.#", 21),
        (rope, "S___M/####L", 4),
        (GearSet::all(), "BBS#/*###/_M##/BL##", 10),
    ] {
        assert_par(&Level::from_sketch_with(sketch, gear).unwrap(), Some(par), sketch);
    }
}
