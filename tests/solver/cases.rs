//! Answers recorded from an independent solver.

use std::path::Path;

use emberbros::puzzle::{Brother, Draft, Level, Turns, format};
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

#[test]
fn a_thousand_random_levels_have_their_par_handoffs_and_depth() {
    #[derive(serde::Deserialize)]
    struct Case {
        turns: Turns,
        map: Vec<String>,
        par: Option<u32>,
        handoffs: Option<u32>,
        depth: Option<u32>,
    }

    for line in include_str!("../cases/random.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let draft = Draft::from_rows(case.map.iter().map(String::as_str)).unwrap();
        let level = draft.to_level().unwrap().with_turns(case.turns);
        assert_par(&level, case.par, line);
        assert_eq!(block_on(solver::handoffs(&level)), Ok(case.handoffs), "{line}");
        assert_eq!(block_on(solver::depth(&level)), Ok(case.depth), "{line}");
    }
}
