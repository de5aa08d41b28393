use emberbros::{
    platform::Storage,
    puzzle::{Brother, Level},
    solver::{self, Engine},
    store::{Store, campaign},
    work::block_on,
};
use serde_json::json;

use crate::process::*;

fn progress(home: &Scratch, args: &[&str]) -> Ran {
    finish(isolated(BINARY).arg("progress").args(args).env("EMBERBROS_HOME", home.path()))
}

#[test]
fn a_new_player_has_no_records_and_gets_no_files() {
    let home = Scratch::new();
    assert_eq!(progress(&home, &["--json"]).ok(), "");
    assert!(progress(&home, &[]).ok().starts_with("Won: 0 of "));
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn every_win_is_listed_with_the_campaign_first() {
    let home = Scratch::new();
    let store = Store::new(Storage::at(home.path()));
    let mut own = Level::from_sketch("MSL").unwrap();
    own.about.name = "\u{1b}[2J\u{9b}火".into();
    store.save_win(&own, &"M:e L:w".parse().unwrap(), true).unwrap();

    let first = &campaign::chapters()[0].levels[0];
    let table = block_on(solver::solve(&first.board, Engine::Auto)).unwrap();
    let moves = solver::plan(&first.board, &table, first.start, Brother::M).unwrap();
    store.save_win(first, &moves, false).unwrap();

    let (name, best) = (&first.about.name, moves.0.len());
    let expected = [
        json!({"name": name, "best": best, "best_helped": null, "campaign": "1-1"}),
        json!({"name": own.about.name, "best": null, "best_helped": 2, "campaign": null}),
    ];
    assert_eq!(progress(&home, &["--json"]).json(), expected);
    let table = progress(&home, &[]).ok();
    assert!(table.contains("-          -      2  \\u{1b}[2J\\u{9b}火\nWon: 1 of "), "{table}");
}
