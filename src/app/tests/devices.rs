//! Choosing and winning a level with each kind of device alone, two players, and rebinding.

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent},
        touch::TouchPhase,
    },
    prelude::{GamepadButton::*, *},
    window::WindowResized,
};
use bevy_egui::egui;

use super::rig::{Rig, level};
use crate::{
    app::{
        Launch,
        library::records::Progress,
        play::level::OpenLevel,
        services::{navigation::Screen, settings::Settings},
    },
    puzzle::{Brother, Direction, rules},
    store::campaign::{self, Number},
};

const SECOND: Number = Number { chapter: 1, level: 2 };

/// Wins with something that can change brother (`None`) and step.
fn win(rig: &mut Rig, mut press: impl FnMut(&mut Rig, Option<Direction>)) {
    for step in rig.solution() {
        if step.brother != rig.game().active() {
            press(rig, None);
        }
        press(rig, step.direction);
    }
}

fn assert_won_second_level_unaided(rig: &Rig) {
    assert_eq!(rig.number(), Some(SECOND));
    assert!(rig.bests().unwrap().0.is_some());
}

#[test]
fn by_keyboard_alone() {
    let mut rig = Rig::new(Launch::Title);
    rig.keys("Down Enter Right Enter");
    win(&mut rig, |rig, way| rig.keys(way.map_or("Tab", |way| ["w", "d", "s", "a"][way as usize])));
    assert_won_second_level_unaided(&rig);
    rig.keys("Enter");
    assert_eq!(rig.number(), campaign::next(SECOND));
}

#[test]
fn by_gamepad_alone() {
    let mut rig = Rig::new(Launch::Title);
    let pad = rig.plug_in_pad();
    rig.press_pad(pad, &[DPadDown, South, DPadRight, South]);
    win(&mut rig, |rig, way| {
        rig.press_pad(
            pad,
            &[way.map_or(South, |way| [DPadUp, DPadRight, DPadDown, DPadLeft][way as usize])],
        )
    });
    assert_won_second_level_unaided(&rig);
    rig.press_pad(pad, &[South]);
    assert_eq!(rig.number(), campaign::next(SECOND));
}

#[test]
fn by_mouse_alone_at_any_window_size_and_display_scale() {
    for (width, height, scale) in
        [(1280.0, 720.0, 1.0), (800.0, 600.0, 1.5), (1920.0, 1080.0, 2.0), (390.0, 844.0, 3.0)]
    {
        let mut rig = Rig::new(Launch::Title);
        resize(&mut rig, width, height, scale);
        rig.click("Levels");
        rig.click(&campaign::level(SECOND).unwrap().about.name);
        for stretch in rig.solution().chunk_by(|a, b| a.brother == b.brother) {
            let (game, brother) = (rig.game().clone(), stretch[0].brother);
            if brother != game.active() {
                rig.click(&format!("{} · change", game.active().name()));
            }
            let end =
                rules::strides(&game.level().board, game.position(), stretch).last().unwrap().to;
            rig.click_cell(end);
            assert_eq!(rig.game().position().of(brother), end);
        }
        assert_won_second_level_unaided(&rig);
        rig.click("Next level");
        assert_eq!(rig.number(), campaign::next(SECOND));
    }
}

pub fn resize(rig: &mut Rig, width: f32, height: f32, scale: f32) {
    let (window, world) = (rig.window(), rig.app.world_mut());
    let resolution = &mut world.get_mut::<Window>(window).unwrap().into_inner().resolution;
    resolution.set_scale_factor(scale);
    resolution.set(width, height);
    world.write_message(WindowResized { window, width, height });
    rig.frames(5);
}

#[test]
fn a_click_chooses_a_brother_and_a_walk_is_undone_in_one_step() {
    let mut rig = Rig::playing(level("M...S/L...."));
    rig.click_cell(rig.game().position().of(Brother::L));
    rig.click_cell(rig.game().level().board.exit());
    assert_eq!((rig.game().active(), rig.game().moves()), (Brother::L, 5));
    rig.click("Undo");
    assert_eq!(rig.game().moves(), 0);
}

#[test]
fn a_swipe_is_one_step() {
    let mut rig = Rig::playing(level("M...S/L...."));
    let window = rig.window();
    for (phase, x) in [
        (TouchPhase::Started, 500.0),
        (TouchPhase::Moved, 540.0),
        (TouchPhase::Moved, 700.0),
        (TouchPhase::Ended, 700.0),
    ] {
        let touch = TouchInput { phase, position: Vec2::new(x, 300.0), window, force: None, id: 1 };
        rig.app.world_mut().write_message(touch);
        rig.send(touch);
        rig.frames(2);
    }
    assert_eq!(rig.run(), "M:e");
}

#[test]
fn two_players_have_one_brother_each() {
    let mut rig = Rig::playing(level("M...S/L...."));
    rig.change(|settings: &mut Settings| settings.two_players = true);
    rig.keys("Right d");
    let pads = [rig.plug_in_pad(), rig.plug_in_pad()];
    pads.into_iter().rev().for_each(|pad| rig.press_pad(pad, &[DPadRight]));
    assert_eq!(rig.run(), "L:e M:e L:e M:e");
}

#[test]
fn a_key_is_rebound_with_its_conflict_shown_kept_and_reset() {
    let mut rig = Rig::new(Launch::Title);
    ["Settings", "Keys and buttons", "Undo: Key"].into_iter().for_each(|label| rig.click(label));
    rig.keys("h");
    assert!(rig.shows("also Hint") && rig.shows("also Undo"));
    rig.click("Undo: Key");
    rig.keys("u");
    assert!(!rig.shows("also "));

    let mut rig = rig.reopen(Launch::Play { level: level("M...S/L...."), file: None });
    rig.keys("Right Right z u");
    assert_eq!(rig.run(), "M:e");
    rig.keys("F1");
    ["Change the controls", "Reset all"].into_iter().for_each(|label| rig.click(label));
    rig.keys("Escape Escape z");
    assert_eq!(rig.run(), "");
}

#[test]
fn a_pad_reaches_every_setting() {
    let mut rig = Rig::new(Launch::Title);
    rig.click("Settings");
    let (pad, mut reached) = (rig.plug_in_pad(), Vec::new());
    for _ in 0..20 {
        rig.press_pad(pad, &[DPadDown]);
        reached.extend(
            rig.widgets().into_iter().filter(|widget| widget.focused).map(|widget| widget.label),
        );
    }
    for label in [
        "Mute",
        "Full screen",
        "Reduced motion",
        "High contrast",
        "Coach",
        "Two players",
        "Keys and buttons",
        "Export",
        "Import",
    ] {
        assert!(reached.iter().any(|found| found == label), "{label} is not among {reached:?}");
    }
}

#[test]
fn the_hud_fits_every_window_and_a_minimised_one_does_no_harm() {
    let mut rig = Rig::playing(level("L*SMB"));
    for (width, height) in [
        (0.0, 0.0),
        (1.0, 1.0),
        (320.0, 240.0),
        (360.0, 640.0),
        (640.0, 480.0),
        (800.0, 600.0),
        (3840.0, 2160.0),
    ] {
        resize(&mut rig, width, height, 1.0);
        let window: egui::Rect = rig.ctx().viewport_rect().expand(1.0);
        for keys in ["r", "Right Space Right Right Space Left Left"] {
            rig.keys(keys);
            let cut_off: Vec<_> = rig
                .widgets()
                .into_iter()
                .filter(|widget| !window.contains_rect(widget.rect))
                .collect();
            assert!(width < 320.0 || cut_off.is_empty(), "at {width}×{height}: {cut_off:?}");
        }
    }
    rig.mouse(ButtonState::Released);
    assert_eq!(rig.screen(), Screen::Level);
}

#[test]
fn the_campaign_ends_and_endless_goes_on() {
    let last = campaign::levels().last().unwrap().1;
    let mut rig = Rig::playing((**last).clone());
    rig.win();
    rig.keys("Enter");
    assert_eq!(rig.screen(), Screen::Ending);
    ["Endless and Daily", "Easy"].into_iter().for_each(|label| rig.click(label));
    let mut keys = Vec::new();
    for _ in 0..2 {
        rig.until("a level is dug", |rig| rig.screen() == Screen::Level);
        keys.push(rig.played::<OpenLevel>().key());
        rig.win();
        rig.keys("Enter");
    }
    assert_ne!(keys[0], keys[1]);
}

#[test]
fn a_pad_is_ignored_in_the_background_and_keeps_its_brother_when_the_other_leaves() {
    let mut rig = Rig::playing(level("M...S/L...."));
    rig.change(|settings: &mut Settings| settings.two_players = true);
    let ([milos, lous], window) = ([rig.plug_in_pad(), rig.plug_in_pad()], rig.window());
    for focused in [false, true] {
        rig.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
        rig.press_pad(lous, &[DPadRight]);
    }
    assert_eq!(rig.run(), "");
    let gone = GamepadConnectionEvent::new(milos, GamepadConnection::Disconnected);
    rig.app.world_mut().write_message(RawGamepadEvent::Connection(gone));
    rig.press_pad(lous, &[DPadRight]);
    assert_eq!(rig.run(), "L:e");
}

#[test]
fn winning_the_one_level_left_also_ends_the_campaign() {
    let mut rig = Rig::new(Launch::Title);
    rig.change(|progress: &mut Progress| {
        for (_, level) in campaign::levels().skip(1) {
            progress.records.add_win(level, &default(), true);
        }
    });
    rig.keys("Enter");
    rig.win();
    rig.keys("Enter");
    assert_eq!(rig.screen(), Screen::Ending);
}

#[test]
fn a_window_that_is_left_alone_asks_for_no_frames() {
    let mut rig = Rig::playing(level("L*SMB"));
    for keys in [
        "Right h",
        "Escape",
        "F1",
        "Escape Escape Escape Up Enter",
        "Down Enter",
        "Escape Down Down Down Enter",
    ] {
        rig.keys(keys);
        rig.until("it rests", |rig| {
            rig.app.world_mut().resource_mut::<Messages<bevy::window::RequestRedraw>>().clear();
            rig.frames(30);
            rig.get::<Messages<bevy::window::RequestRedraw>>().is_empty()
        });
    }
    assert_eq!(rig.screen(), Screen::Editor);
}
