//! Each level's run: kept, merged with another copy's, and tidied away.

use std::{fs, path::Path};

use emberbros::{
    generator::Difficulty,
    platform,
    puzzle::{Brother, Game, Level, Solution, Turns},
    store::{MOST_OTHER_RUNS, Origin, SavedRun, campaign},
};

use crate::{Home, level, run};

/// A game with a restart, help, a step to redo, and Lou active though Milo moved last.
pub fn game() -> Game {
    let mut level = Level::from_sketch("S.B./****/L.M./B...").unwrap();
    level.about.name = "First \"Spark\"".into();
    level.about.note = "One holds,\nthe other walks.".into();
    let mut game = Game::new(level);
    let play = |game: &mut Game, moves: &str| game.play(&moves.parse::<Solution>().unwrap().0);
    play(&mut game, "M:e").unwrap();
    game.restart();
    game.mark_helped();
    for moves in ["L:s", "M:nn", "L:n"] {
        play(&mut game, moves).unwrap();
    }
    game.undo();
    game.choose(Brother::L);
    game
}

fn saved_and_loaded(saved: &SavedRun) -> SavedRun {
    let home = Home::new();
    home.open().save_run(saved).unwrap();
    home.open().runs().value.remove(0)
}

#[test]
fn position_active_brother_and_history_come_back_from_every_origin() {
    for origin in [
        Origin::Campaign,
        Origin::File(std::path::absolute("gone.ron").unwrap()),
        Origin::MyLevel("pack/mine.ron".into()),
        Origin::Endless(Difficulty::Hard),
        Origin::Daily(platform::today()),
        Origin::Shared,
    ] {
        let saved = SavedRun::new(game(), origin);
        assert_eq!(saved_and_loaded(&saved), saved);
    }
}

#[test]
fn the_turn_rule_comes_back() {
    let game = Game::new(crate::level(0).with_turns(Turns::Alternate));
    let saved = SavedRun::new(game, Origin::Shared);
    assert_eq!(saved_and_loaded(&saved), saved);
}

#[test]
fn a_relative_path_is_saved_for_a_start_in_another_folder() {
    let saved = SavedRun::new(game(), Origin::File(Path::new("a.ron").into()));
    let absolute = std::env::current_dir().unwrap().join("a.ron");
    assert_eq!(saved_and_loaded(&saved).origin, Origin::File(absolute));
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_does_not_cost_the_game() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let origin = Origin::File(OsStr::from_bytes(b"/caf\xe9.ron").into());
    assert_eq!(saved_and_loaded(&SavedRun::new(game(), origin)).game, game());
}

#[test]
fn moves_that_break_the_rules_count_as_damage() {
    let (home, saved) = (Home::new(), SavedRun::new(game(), Origin::Shared));
    home.open().save_run(&saved).unwrap();
    let name = format!("runs/{}.ron", saved.key);
    home.put(&name, fs::read_to_string(home.path(&name)).unwrap().replace("L:s", "L:e"));
    let loaded = home.open().runs();
    assert_eq!(loaded.value, [saved]);
    assert!(loaded.notice.unwrap().contains("damaged"));
}

#[test]
fn a_save_touches_no_other_levels_file() {
    let home = Home::new();
    let other = run(level(1), "M:e", Origin::Shared);
    // Reading this would set it aside as damaged.
    home.put(&format!("runs/{}.ron", other.key), "unreadable");
    home.open().save_run(&run(level(2), "M:e", Origin::Shared)).unwrap();
    assert_eq!(fs::read_dir(home.path("runs")).unwrap().count(), 3);
    assert!(home.holds(b"unreadable"));
}

#[test]
fn two_copies_on_one_level_lose_neither_run_and_pile_up_nothing() {
    let home = Home::new();
    let (first, second) = (home.open(), home.open());
    let (mut milo, mut lou) = (String::new(), String::new());
    for _ in 0..5 {
        milo += " M:ew";
        lou += " L:we";
        first.save_run(&run(level(0), &milo, Origin::Shared)).unwrap();
        second.save_run(&run(level(0), &lou, Origin::Shared)).unwrap();
    }
    second.save_run(&run(level(0), &(lou + " L:w"), Origin::Shared)).unwrap();

    let mut game = home.open().runs().value.remove(0).game;
    assert_eq!(game.run().to_string(), "L:wewewewewew");
    (0..7).for_each(|_| assert!(game.undo()));
    assert_eq!(game.run().to_string(), "M:ewewewewew");
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), 5);
}

#[test]
fn moves_that_their_own_player_took_back_are_not_set_aside() {
    let home = Home::new();
    let begun = run(level(0), "M:e", Origin::Shared);
    home.open().save_run(&begun).unwrap();
    let store = home.open();
    store.take_up_run(begun.key, None);
    for moves in ["L:w", "L:e"] {
        let changed = run(level(0), moves, Origin::Shared);
        store.save_run(&changed).unwrap();
        assert_eq!(home.open().runs().value, [changed]);
    }
}

#[test]
fn a_run_that_cannot_be_saved_is_still_listed_and_is_tried_again() {
    let (home, begun) = (Home::new(), run(level(0), "M:e", Origin::Shared));
    home.put("runs", "a file where the folder should be");
    let store = home.open();
    store.save_run(&begun).unwrap_err();
    assert_eq!(store.tidy_runs().value, std::slice::from_ref(&begun));
    fs::remove_file(home.path("runs")).unwrap();
    store.retry().unwrap();
    assert_eq!(home.open().runs().value, [begun]);
}

fn names(runs: &[SavedRun]) -> Vec<&str> {
    runs.iter().map(|run| run.game.level().about.name.as_str()).collect()
}

#[test]
fn the_campaign_and_my_levels_keep_their_runs_and_other_levels_the_latest_200() {
    let home = Home::new();
    let store = home.open();
    let mut first = Game::new(campaign::levels().next().unwrap().1.clone());
    first.mark_helped();
    store.save_run(&SavedRun::new(first, Origin::Shared)).unwrap();
    home.put(
        "levels/mine.ron",
        format!("(map: {:?})", Vec::from_iter(level(999).to_draft().rows())),
    );
    store.save_run(&run(level(999), "M:e", Origin::Shared)).unwrap();
    for number in 0..210 {
        let moves = if number % 50 == 30 { "" } else { "M:e" };
        store.save_run(&run(level(number), moves, Origin::Shared)).unwrap();
    }

    let kept = store.tidy_runs().value;
    assert_eq!(kept, home.open().runs().value);
    let played = (0..210).rev().filter(|number| number % 50 != 30).take(MOST_OTHER_RUNS);
    let expected: Vec<_> = played.chain([999]).map(|number| format!("Level {number}")).collect();
    assert_eq!(names(&kept)[..=200], expected);
    assert_eq!(
        kept[201..].iter().map(|run| campaign::number_of(run.key).is_some()).collect::<Vec<_>>(),
        [true]
    );
    assert_eq!(fs::read_dir(home.path("runs")).unwrap().count(), 2 * 202);
}

#[test]
fn a_finished_run_is_kept_only_while_it_is_the_latest() {
    let store = &Home::new();
    for number in [1, 2] {
        store.open().save_run(&run(level(number), "M:e L:w", Origin::Shared)).unwrap();
    }
    assert_eq!(names(&store.open().tidy_runs().value), ["Level 2"]);
}

#[test]
fn an_outdated_version_leaves_no_run_unless_the_level_is_also_elsewhere() {
    let home = Home::new();
    let (store, file) = (home.open(), |name| Origin::File(home.path(name)));
    let mut also_daily = run(level(1), "M:e", Origin::Daily(platform::today()));
    also_daily.opened_from(file("changed.ron"));
    let runs = [
        also_daily,
        run(level(2), "M:e", file("broken.ron")),
        run(level(3), "M:e", file("missing.ron")),
        run(level(4), "M:e", Origin::MyLevel("changed.ron".into())),
        run(level(5), "M:e", file("changed.ron")),
    ];
    runs.iter().for_each(|run| store.save_run(run).unwrap());
    home.put("broken.ron", "(map: [");
    for name in ["changed.ron", "levels/changed.ron"] {
        home.put(name, r#"(name: "New", map: ["MSL"])"#);
    }

    let kept = store.tidy_runs().value;
    assert_eq!(names(&kept), ["New", "Level 3", "Level 2", "Level 1"]);
    assert_eq!((kept[0].game.moves(), &kept[0].origin), (0, &file("changed.ron")));
    assert_eq!(kept[3].origin, Origin::Daily(platform::today()));
    assert_eq!(names(&home.open().runs().value), names(&kept));
}
