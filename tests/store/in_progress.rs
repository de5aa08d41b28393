//! Continue.

use std::{fs, path::Path};

use emberbros::{
    generator::Difficulty,
    platform,
    puzzle::{Brother, Game, Level, Solution, Turns},
    store::{InProgress, Origin},
};

use crate::Home;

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

fn saved_and_loaded(saved: &InProgress) -> InProgress {
    let home = Home::new();
    home.open().save_game(saved).unwrap();
    home.open().load_game().value.unwrap()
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
        let saved = InProgress { game: game(), origin };
        assert_eq!(saved_and_loaded(&saved), saved);
    }
}

#[test]
fn the_turn_rule_comes_back() {
    let game = Game::new(crate::level(0).with_turns(Turns::Alternate));
    let saved = InProgress { game, origin: Origin::Shared };
    assert_eq!(saved_and_loaded(&saved), saved);
}

#[test]
fn a_relative_path_is_saved_for_a_start_in_another_folder() {
    let saved = InProgress { game: game(), origin: Origin::File(Path::new("a.ron").into()) };
    let absolute = std::env::current_dir().unwrap().join("a.ron");
    assert_eq!(saved_and_loaded(&saved).origin, Origin::File(absolute));
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_does_not_cost_the_game() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let origin = Origin::File(OsStr::from_bytes(b"/caf\xe9.ron").into());
    assert_eq!(saved_and_loaded(&InProgress { game: game(), origin }).game, game());
}

#[test]
fn moves_that_break_the_rules_count_as_damage() {
    let (home, saved) = (Home::new(), InProgress { game: game(), origin: Origin::Shared });
    home.open().save_game(&saved).unwrap();
    let text = fs::read_to_string(home.path("game.ron")).unwrap();
    home.put("game.ron", text.replace("L:s", "L:e"));
    let loaded = home.open().load_game();
    assert_eq!(loaded.value, Some(saved));
    assert!(loaded.notice.unwrap().contains("damaged"));
}
