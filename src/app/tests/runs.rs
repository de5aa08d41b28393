//! Every level keeps its own run, however it is opened and whatever happens in between.

use std::fs;

use super::rig::{Rig, campaign_level, home_with, level};
use crate::{
    app::{
        Launch,
        library::{onwards::Continue, opening::Play},
        play::level::OpenLevel,
        services::{clipboard::StandIn, navigation::Screen},
    },
    puzzle::{Level, format},
    store::{LevelKey, Origin},
};

const HALL: &str = "M...S/L....";

fn code(level: &Level) -> String {
    format::to_code(&level.to_draft()).unwrap()
}

fn open_generated(rig: &mut Rig, label: &str) {
    ["Endless and Daily", label].into_iter().for_each(|label| rig.click(label));
    rig.until("the level is dug", |rig| rig.screen() == Screen::Level);
}

fn to_title(rig: &mut Rig) {
    rig.keys("Escape");
    rig.click("Title screen");
}

fn stored_runs(rig: &Rig) -> Vec<String> {
    rig.store().runs().value.iter().map(|run| run.game.run().to_string()).collect()
}

#[test]
fn level_select_shows_a_run_and_resumes_it_after_other_levels_and_a_restart() {
    let mut rig = Rig::playing(campaign_level("3-3"));
    rig.advance(5);
    let (game, name) = (rig.game().clone(), campaign_level("3-3").about.name);
    rig.keys("Escape");
    rig.click("Levels");
    rig.until_shown(&format!("{name} is under way: 5 moves"));
    rig.keys("Enter");
    assert_eq!(*rig.game(), game);

    rig.trigger(Play::new(campaign_level("1-2"), Origin::Campaign));
    rig.advance(2);
    let mut rig = rig.reopen(Launch::Play { level: campaign_level("3-3"), file: None });
    assert_eq!(*rig.game(), game);
    rig.keys("z z z z z");
    assert_eq!(rig.run(), "");
}

#[test]
fn a_run_belongs_to_the_map_however_it_is_opened() {
    let home = home_with("hall.ron", r#"(name: "From a file", map: ["M...S", "L...."])"#);
    let mut rig = Rig::in_home(home, Launch::Title);
    rig.paste(&code(&level(HALL)));
    rig.keys("Right");
    rig.drop_file(rig.path("hall.ron"));
    rig.until_shown("From a file");
    assert_eq!(rig.run(), "M:e");
}

#[test]
fn a_level_that_was_won_starts_afresh() {
    let mut rig = Rig::playing(level(HALL));
    rig.win();
    let rig = rig.reopen(Launch::Play { level: level(HALL), file: None });
    assert!(!rig.game().can_undo());
}

#[test]
fn the_daily_resumes_and_its_result_can_be_copied_later() {
    let mut rig = Rig::new(Launch::Title);
    open_generated(&mut rig, "Today's puzzle");
    rig.advance(3);
    let game = rig.game().clone();
    to_title(&mut rig);
    open_generated(&mut rig, "Today's puzzle");
    assert_eq!(*rig.game(), game);

    rig.win();
    let result = format!(": {} moves, right on par", rig.game().moves());
    let mut rig = rig.reopen(Launch::Title);
    rig.click("Endless and Daily");
    rig.until_shown("won at par");
    for doors in [&["Copy my result"][..], &["Today's puzzle", "Menu", "Copy my result"]] {
        rig.change(|clipboard: &mut StandIn| clipboard.text = None);
        for door in doors {
            rig.click(door);
            if rig.screen() == Screen::Level {
                rig.until_solved();
            }
        }
        assert!(rig.get::<StandIn>().text.as_ref().unwrap().ends_with(&result));
    }
}

#[test]
fn an_endless_level_is_found_again_after_a_code_and_a_file() {
    let mut rig = Rig::new(Launch::Title);
    open_generated(&mut rig, "Easy");
    rig.advance(1);
    let game = rig.game().clone();
    to_title(&mut rig);
    rig.paste(&code(&level(HALL)));

    let mut rig = rig.reopen(Launch::Play { level: level("L*SMB"), file: None });
    rig.keys("Escape");
    for label in ["Levels", "Under way (3)", &game.level().about.name] {
        rig.click(label);
    }
    assert_eq!((rig.screen(), rig.game()), (Screen::Level, &game));
    rig.win();
    assert!(rig.shows("Next level"));
}

#[test]
fn a_level_that_is_skipped_untouched_leaves_no_run() {
    let mut rig = Rig::new(Launch::Title);
    open_generated(&mut rig, "Easy");
    let skipped = rig.played::<OpenLevel>().key();
    ["Menu", "Skip this level"].into_iter().for_each(|label| rig.click(label));
    rig.until("the next is open", |rig| rig.played::<OpenLevel>().key() != skipped);
    assert_eq!(stored_runs(&rig).len(), 1);
}

#[test]
fn taking_over_from_a_replay_keeps_the_players_own_run_an_undo_away() {
    let mut rig = Rig::playing(level(HALL));
    rig.win();
    rig.keys("r Down Up Down z Escape");
    rig.click("Watch my best run");
    rig.keys("r Right Right Enter");
    assert_eq!(rig.game().moves(), 2);
    let mut rig = rig.reopen(Launch::Title);
    rig.keys("Enter z z z");
    assert_eq!(rig.run(), "M:sns");
}

#[test]
fn taking_over_keeps_a_run_that_the_replay_had_got_past() {
    let mut rig = Rig::playing(level(HALL));
    rig.win();
    rig.keys("r");
    rig.advance(3);
    let own = rig.run();
    rig.keys("Escape");
    rig.click("Watch my best run");
    rig.keys("r Right Right Right Right Left Left Left Enter Down z z z");
    assert_eq!(rig.run(), own);
}

#[test]
fn a_run_damaged_while_the_game_is_open_is_reported() {
    let mut rig = Rig::playing(level(HALL));
    rig.keys("Right");
    let key = rig.store().runs().value[0].key;
    fs::write(rig.path(&format!("data/runs/{key}.ron")), "(format: 1, da").unwrap();
    rig.refocus();
    rig.until_shown("is damaged");
}

#[test]
fn a_move_in_the_very_last_frame_is_saved() {
    let mut rig = Rig::playing(level(HALL));
    rig.tap("Right Right");
    rig.frames(1);
    let mut rig = rig.reopen(Launch::Title);
    rig.keys("Enter");
    assert_eq!(rig.run(), "M:ee");
}

#[test]
fn two_copies_keep_each_others_runs_and_catch_up_with_them() {
    let mut first = Rig::playing(level(HALL));
    let mut second =
        Rig::in_home(first.home.clone(), Launch::Play { level: level("L*SMB"), file: None });
    first.keys("Right");
    second.keys("Right");
    first.store();
    second.trigger(Play::new(level(HALL), Origin::Shared));
    second.keys("Right");
    assert_eq!(stored_runs(&second), ["M:ee", "M:e"]);

    first.refocus();
    first.until("it catches up", |rig| rig.run() == "M:ee");
    first.assert_board_shows_position();

    // Both play on, with no change of focus to tell them.
    first.keys("Down");
    first.store();
    second.keys("Right");
    second.store();
    first.trigger(Continue);
    assert_eq!(first.run(), "M:eee");
    first.keys("z z z z");
    assert_eq!(first.run(), "M:ees");
}

#[test]
fn test_play_and_an_outdated_file_leave_no_run() {
    let home = home_with("level.ron", r#"(map: ["L*SMB"])"#);
    let file = Some(home.path().join("level.ron"));
    let mut rig = Rig::in_home(home, Launch::Play { level: level("L*SMB"), file });
    rig.keys("Right");
    fs::write(rig.path("level.ron"), r#"(map: ["L*SM.B"])"#).unwrap();
    rig.until("the old run is gone", |rig| stored_runs(rig) == [""]);

    rig.keys("Escape");
    rig.click("Edit a copy");
    rig.until_shown("Solution");
    rig.keys("f t Left");
    assert_eq!((rig.run(), stored_runs(&rig)), ("M:w".into(), vec![String::new()]));
}

#[test]
fn continue_plays_and_shares_the_level_as_it_was_last_saved() {
    for before_saving in ["", "t Right t"] {
        let home = home_with("data/levels/mine.ron", r#"(name: "Mine", map: ["M...S", "L...."])"#);
        let mut rig = Rig::in_home(home, Launch::Title);
        ["Levels", "My levels"].into_iter().for_each(|label| rig.click(label));
        rig.until_shown("Mine");
        rig.click("Mine");
        rig.keys("Right Escape");
        rig.click("Edit this level");
        rig.until_shown("Solution");
        rig.keys(&format!("# Space {before_saving} Ctrl+s"));
        rig.until_shown("Saved");
        rig.keys("Escape Enter");
        let edited = LevelKey::of(&level("M...S/L#..."));
        rig.until("the new version is open", |rig| rig.played::<OpenLevel>().key() == edited);
        rig.keys("Escape");
        rig.click("Copy the share code");
        let shared = rig.get::<StandIn>().text.clone().unwrap();
        assert_eq!(LevelKey::of(&format::read_level("<code>", shared.as_bytes()).unwrap()), edited);
    }
}

#[test]
fn the_first_releases_game_in_progress_is_continued() {
    let sample = include_str!("../../../tests/samples/format-1/game.ron");
    let mut rig = Rig::in_home(home_with("data/game.ron", sample), Launch::Title);
    rig.keys("Enter y");
    assert!(rig.run() == "L:s M:nn L:n" && rig.game().is_helped());
}
