//! Keys in a level: none lost, none doubled, none leaked, on any layout.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState::{Pressed, Released},
        keyboard::Key,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowFocused,
};

use super::rig::{FRAME, Rig, level};
use crate::{
    app::{
        play::hints::Hint,
        services::navigation::Screen,
        view::{
            audio::{Playing, Sound},
            board::Walker,
        },
    },
    puzzle::{Brother, Turns},
};

const HALL: &str = "M..................../...................../L...................S";

#[test]
fn forty_keys_in_one_frame_all_count_in_order() {
    let mut rig = Rig::playing(level(HALL));
    rig.tap(&"Right Down Up Space ".repeat(10));
    rig.frames(1);
    // Lou starts on the bottom row, so his first Down is refused.
    assert_eq!(rig.run(), format!("M:esn L:en{}", " M:esn L:esn".repeat(4)));
    rig.assert_board_shows_position();
}

#[test]
fn a_tap_in_a_slow_frame_is_one_move() {
    let mut rig = Rig::playing(level(HALL));
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(900)));
    rig.send_named("Right", Pressed);
    rig.frames(1);
    rig.send_named("Right", Released);
    rig.frames(3);
    assert_eq!(rig.run(), "M:e");
}

#[test]
fn a_held_key_repeats_after_a_delay_until_release_or_loss_of_focus() {
    for lose_focus in [false, true] {
        let mut rig = Rig::playing(level(HALL));
        rig.send_named("Right", Pressed);
        rig.frames((Duration::from_millis(200).div_duration_f32(FRAME)) as usize);
        assert_eq!(rig.game().moves(), 1);
        rig.frames(30);
        let moves = rig.game().moves();
        assert!(moves >= 4, "{moves}");
        let window = rig.window();
        match lose_focus {
            true => rig.send(WindowFocused { window, focused: false }),
            false => rig.send_named("Right", Released),
        }
        rig.frames(40);
        assert_eq!(rig.game().moves(), moves);
    }
}

#[test]
fn the_newer_direction_wins_with_no_extra_step_of_the_older() {
    let mut rig = Rig::playing(level(HALL));
    rig.send_named("Right", Pressed);
    rig.frames(15);
    rig.send_named("Down", Pressed);
    rig.frames(10);
    rig.send_named("Down", Released);
    rig.frames(40);
    assert_eq!(rig.run(), "M:es");
}

#[test]
fn keys_meant_for_a_menu_do_not_reach_the_level() {
    let mut rig = Rig::playing(level(HALL));
    rig.keys("Escape Down Up Space Right");
    assert_eq!((rig.screen(), rig.run().as_str()), (Screen::Level, "M:e"));
}

#[test]
fn a_key_held_against_a_wall_bumps_once() {
    let mut rig = Rig::playing(level(HALL));
    rig.send_named("Left", Pressed);
    rig.frames(90);
    let world = rig.app.world_mut();
    let sounds: Vec<_> =
        world.query::<&Playing>().iter(world).map(|playing| playing.sound).collect();
    assert_eq!(sounds, [Sound::Refuse]);
    assert!(!rig.game().can_undo());
}

#[test]
fn sounds_do_not_pile_up_without_a_device() {
    let mut rig = Rig::playing(level(HALL));
    rig.keys("Right Left Space");
    rig.frames(200);
    let world = rig.app.world_mut();
    assert_eq!(world.query::<&Playing>().iter(world).count(), 0);
}

#[test]
fn moving_undo_and_hints_work_on_other_layouts() {
    use KeyCode::*;
    // Each layout's keys for south, north, undo and hint.
    let layouts = [
        [(KeyS, "s"), (KeyW, "z"), (Backspace, "\u{8}"), (KeyH, "h")],
        [(KeyS, "s"), (KeyW, "w"), (KeyY, "z"), (KeyH, "h")],
        [(KeyS, "ы"), (KeyW, "ц"), (KeyZ, "я"), (KeyH, "р")],
    ];
    for keys in layouts {
        let mut rig = Rig::playing(level(HALL));
        for ((code, typed), run) in keys.into_iter().zip(["M:s", "M:sn", "M:s", "M:s"]) {
            [Pressed, Released]
                .into_iter()
                .for_each(|state| rig.send_key(code, Key::Character(typed.into()), state));
            rig.frames(1);
            assert_eq!(rig.run(), run, "after {typed}");
        }
        rig.until("the hint shows", |rig| rig.played::<Hint>().grade().is_some());
    }
}

#[test]
fn the_picture_follows_undo_redo_and_restart_in_mid_animation_and_after_the_win() {
    let mut rig = Rig::playing(level("L*SMB"));
    for (keys, moves) in [
        ("Right Space Right", 2),
        ("z", 1),
        ("y Right Space Left Left", 5),
        ("z", 4),
        ("y r", 0),
        ("z", 5),
    ] {
        rig.tap(keys);
        rig.frames(1);
        assert_eq!(rig.game().moves(), moves);
        assert!(rig.shows(&format!("Moves {moves}")));
        rig.assert_board_shows_position();
    }
    rig.frames(20);
    let world = rig.app.world_mut();
    assert!(world.query::<&Walker>().iter(world).all(|walker| walker.at() == walker.destination()));
}

#[test]
fn undo_restores_who_was_active() {
    let mut rig = Rig::playing(level(HALL));
    rig.keys("Right Space z");
    assert_eq!(rig.game().active(), Brother::M);
}

#[test]
fn in_turns_space_waits_shift_moves_again_and_keys_do_not_repeat() {
    let mut rig = Rig::playing(level(HALL).with_turns(Turns::Alternate));
    rig.keys("Right Shift+Right Up Space");
    assert_eq!(rig.run(), "M:e L:. M:e L:n M:.");
    rig.keys("z z z");
    assert_eq!(rig.run(), "M:e");
    rig.send_named("Right", Pressed);
    rig.frames(60);
    assert_eq!(rig.run(), "M:e L:e");
}

#[test]
fn a_refusal_says_why() {
    let mut rig = Rig::playing(level("L*SMB"));
    rig.keys("Right Space Right Space Left");
    assert!(rig.shows("Milo must hold the button: Lou is standing in its fire"));
}

#[test]
fn a_key_with_ctrl_is_never_a_plain_game_key() {
    let mut rig = Rig::playing(level(HALL));
    rig.keys("Right Right Ctrl+r Ctrl+h Ctrl+p Ctrl+d");
    assert!(rig.run() == "M:ee" && !rig.game().is_helped());
    rig.keys("Ctrl+z Ctrl+z Ctrl+Shift+z");
    assert_eq!(rig.run(), "M:e");
}

#[test]
fn a_brother_is_drawn_ever_nearer_to_where_he_is_going() {
    let mut rig = Rig::playing(level("M_______S/L........"));
    rig.tap("Right");
    let mut drawn_at = Vec::new();
    for _ in 0..40 {
        rig.frames(1);
        let world = rig.app.world_mut();
        let mut walkers = world.query::<&Walker>();
        drawn_at
            .push(walkers.iter(world).find(|walker| walker.brother == Brother::M).unwrap().at().x);
    }
    assert!(drawn_at.is_sorted() && drawn_at[0] < 2.0 && drawn_at[39] == 8.5, "{drawn_at:?}");
}
