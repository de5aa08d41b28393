//! Real processes that die, or run out of disk, in the middle of a save.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use emberbros::store::{LevelKey, Store};

use crate::{Home, Settings, level, win};

const FIRST_LEVEL: &str = "EMBERBROS_TEST_FIRST_LEVEL";

/// The other process: wins level after level, and says so after each save.
#[test]
#[ignore = "started by the other tests in this file"]
fn player() {
    let Ok(first) = env::var(FIRST_LEVEL) else { return };
    let (store, first) = (Store::usual(), first.parse::<u32>().unwrap());
    for number in first..first + 1000 {
        if let Err(error) = store.save_win(&level(number), &win(1000), false) {
            return println!("\n{error}");
        }
        println!("\nsaved {number}");
        store.save(&Settings { volume: 7 }).unwrap();
    }
}

fn start_player(mut command: Command, home: &Home, first: u32) -> Child {
    command.args(["--exact", "crashes::player", "--ignored", "--nocapture"]);
    command.env("EMBERBROS_HOME", home.root()).env(FIRST_LEVEL, first.to_string());
    command.stdout(Stdio::piped()).spawn().unwrap()
}

/// Kills a player `delay` after its first save, and gives the levels that it said were saved.
fn play_until_killed(home: &Home, first: u32, delay: Duration) -> Vec<u32> {
    let mut player = start_player(Command::new(env::current_exe().unwrap()), home, first);
    let lines = BufReader::new(player.stdout.take().unwrap()).lines();
    let mut saved = lines.filter_map(|line| line.unwrap().strip_prefix("saved ")?.parse().ok());
    let first_saved = saved.next().expect("the player saves at least one win");
    thread::sleep(delay);
    player.kill().unwrap();
    player.wait().unwrap();
    saved.chain([first_saved]).collect()
}

#[test]
fn two_games_killed_again_and_again_lose_no_saved_win() {
    let home = &Home::new();
    home.open().save(&Settings { volume: 7 }).unwrap();
    let mut saved = Vec::new();
    for round in 0..50 {
        thread::scope(|scope| {
            let games = [2 * round, 2 * round + 1].map(|game: u32| {
                let delay = Duration::from_micros(u64::from(game * 7919 % 10_000));
                scope.spawn(move || play_until_killed(home, game * 1000, delay))
            });
            saved.extend(games.into_iter().flat_map(|game| game.join().unwrap()));
        });
        let (records, settings) = (home.open().load_records(), home.open().load::<Settings>());
        assert_eq!((records.notice, settings.notice, settings.value.volume), (None, None, 7));
        for &number in &saved {
            let record = records.value.get(LevelKey::of(&level(number)));
            assert_eq!(record.and_then(|record| record.best()), Some(2002), "level {number}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_in_mid_write_is_reported_and_harms_nothing() {
    let home = Home::new();
    home.open().save_win(&level(0), &win(1), true).unwrap();
    let before = home.open().load_records().value;

    // Writes fail after one block, which the player's long win does not fit in.
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#]);
    limited.arg(env::current_exe().unwrap());
    let output = start_player(limited, &home, 0).wait_with_output().unwrap();

    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("could not save"));
    let after = home.open().load_records();
    assert_eq!((after.value, after.notice), (before, None));
}
