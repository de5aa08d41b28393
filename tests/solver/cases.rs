use emberbros::puzzle::{Brother, Draft, Turns};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;

#[derive(Debug, serde::Deserialize)]
struct Case {
    turns: Turns,
    map: Vec<String>,
    par: Option<u32>,
    handoffs: Option<u32>,
    depth: Option<u32>,
}

#[test]
fn a_thousand_recorded_levels_have_their_par_handoffs_and_depth() {
    for line in include_str!("../cases/random.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let draft = Draft::from_rows(case.map.iter().map(String::as_str)).unwrap();
        let level = draft.to_level().unwrap().with_turns(case.turns);
        for engine in [Engine::Auto, Engine::Pairs] {
            let table = block_on(solver::solve(&level.board, engine)).unwrap();
            assert_eq!(table.remaining(level.start), case.par, "{line}");
            let plan = solver::plan(&level.board, &table, level.start, Brother::M);
            assert_eq!(plan.map(|plan| plan.0.len() as u32), case.par, "{line}");
        }
        assert_eq!(block_on(solver::handoffs(&level)), Ok(case.handoffs), "{line}");
        assert_eq!(block_on(solver::depth(&level)), Ok(case.depth), "{line}");
    }
}
