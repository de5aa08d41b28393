//! What the game keeps from run to run, and what it does when it cannot.

use std::fs;

use super::rig::{Rig, home_with, level};
use crate::{
    app::{
        Launch,
        services::{
            input::{Control, Key},
            navigation::Screen,
            settings::{Animation, Settings},
        },
    },
    puzzle::Brother,
};

const WIN: &str = "Right Space Right Right Space Left Left";

#[test]
fn continue_restores_the_position_the_active_brother_and_the_history() {
    let mut rig = Rig::playing(level("L*SMB"));
    rig.keys("Right Space Right Right z");
    let mut rig = rig.reopen(Launch::Title);
    rig.keys("Enter");
    assert_eq!(
        (rig.screen(), rig.run().as_str(), rig.game().active()),
        (Screen::Level, "M:e L:e", Brother::L)
    );
    rig.assert_board_shows_position();
    rig.keys("y");
    assert_eq!(rig.run(), "M:e L:ee");
    rig.keys("z z z");
    assert_eq!(rig.run(), "");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_game_goes_on() {
    let mut rig = Rig::in_home(
        home_with("data", "a file where the folder should be"),
        Launch::Play { level: level("L*SMB"), file: None },
    );
    rig.keys(WIN);
    rig.until("the failure is shown", |rig| rig.shows("save"));
    assert!(rig.game().is_won() && rig.shows("Best 5"));
}

#[test]
fn settings_from_a_newer_version_are_reported_and_left_alone() {
    let newer = "(format: 99, weather: Rain)";
    let mut rig = Rig::in_home(home_with("data/settings.ron", newer), Launch::Title);
    assert!(rig.shows("newer version"));
    rig.change(|settings: &mut Settings| settings.coach = true);
    let rig = rig.reopen(Launch::Title);
    assert_eq!(fs::read_to_string(rig.home.path().join("data/settings.ron")).unwrap(), newer);
}

#[test]
fn settings_of_format_1_open_whole() {
    let rig = Rig::in_home(
        home_with("data/settings.ron", include_str!("../../../tests/samples/settings-1.ron")),
        Launch::Title,
    );
    let mut expected = Settings {
        effects_volume: 30,
        ambience_volume: 100,
        muted: true,
        fullscreen: true,
        ui_scale: 120,
        animation: Animation::Instant,
        reduced_motion: true,
        high_contrast: true,
        coach: true,
        two_players: true,
        window_size: (1024, 768),
        ..Settings::default()
    };
    expected.bindings.edit(Control::Undo).keys =
        [Some(Key::Letter('u')), Some(Key::Position(bevy::prelude::KeyCode::Delete))];
    assert_eq!(*rig.get::<Settings>(), expected);
}

#[test]
fn a_saved_file_starts_afresh_only_if_its_map_changed() {
    let home = home_with("level.ron", r#"(map: ["L*SMB"])"#);
    let path = home.path().join("level.ron");
    let mut rig =
        Rig::in_home(home, Launch::Play { level: level("L*SMB"), file: Some(path.clone()) });
    rig.keys("Right");
    fs::write(&path, r#"(note: "New words", map: ["L*SMB"])"#).unwrap();
    rig.until("the note shows", |rig| rig.shows("New words"));
    assert_eq!(rig.run(), "M:e");

    fs::write(&path, r#"(map: ["L*SQB"])"#).unwrap();
    rig.until("the error shows", |rig| rig.shows("level.ron:1:12") && rig.shows("^"));
    assert_eq!(rig.run(), "M:e");

    fs::write(&path, r#"(map: ["L*SM.B"])"#).unwrap();
    rig.until("the new par shows", |rig| rig.shows("Par 7"));
    assert!(rig.run().is_empty() && !rig.shows("level.ron:"));
}

#[test]
fn a_broken_file_in_my_levels_shows_its_error_and_hides_no_other() {
    let home = home_with("data/levels/pack/good.ron", r#"(name: "Good", map: ["L*SMB"])"#);
    fs::write(home.path().join("data/levels/pack/bad.ron"), r#"(map: ["L?SMB"])"#).unwrap();
    fs::write(home.path().join("data/levels/wide.txt"), format!("1 257\nMLS{}", ".".repeat(254)))
        .unwrap();
    let mut rig = Rig::in_home(home, Launch::Title);
    ["Levels", "My levels"].into_iter().for_each(|label| rig.click(label));
    rig.until("the folder is read", |rig| rig.shows("bad.ron:1:10") && rig.shows("256"));
    rig.click("Good");
    assert_eq!(rig.game().level().about.name, "Good");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_slow_to_read_holds_up_neither_saves_nor_the_exit() {
    for launch in [Launch::Title, Launch::Edit(None)] {
        let mut rig = Rig::new(launch.clone());
        let wanted = if matches!(launch, Launch::Title) { Screen::Title } else { Screen::Editor };
        rig.until("it is up", |rig| rig.screen() == wanted);
        // Nobody ever writes to it.
        assert!(
            std::process::Command::new("mkfifo")
                .arg(rig.path("slow.ron"))
                .status()
                .unwrap()
                .success()
        );
        rig.drop_file(rig.path("slow.ron"));
        rig.change(|settings: &mut Settings| settings.muted = true);
        rig.until("a later save is done", |rig| rig.path("data/settings.ron").exists());
        assert!(rig.reopen(Launch::Title).get::<Settings>().muted);
    }
}

#[test]
fn a_dropped_export_is_merged_in_and_shows_at_once() {
    let mut old = Rig::playing(level("L*SMB"));
    old.change(|settings: &mut Settings| settings.muted = true);
    old.keys(&format!("{WIN} r Right Space Right"));
    let text = old.store().export().value.to_text().unwrap();

    let home = home_with("saved.emberbros", &text);
    let mut rig = Rig::in_home(home, Launch::Play { level: level("L*SMB"), file: None });
    rig.keys("Left");
    rig.drop_file(rig.path("saved.emberbros"));
    rig.until_shown("Added 1 record, 1 run, and took its settings");
    rig.until_shown("Best 5");
    assert!(rig.get::<Settings>().muted && rig.run() == "M:w");
    rig.keys("z z");
    assert_eq!(rig.run(), "M:e L:e");
}
