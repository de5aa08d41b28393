//! Gamepads, plugged in at any time. The left stick acts as the direction pad.

use bevy::{
    input::gamepad::GamepadEvent,
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::{Inbox, Input};
use crate::puzzle::Brother;

/// A stick counts as pushed beyond the first, and stays so down to the second.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadPress {
    /// Whose pad it is when two play: the first connected is Milo's.
    pub seat: Brother,
    pub button: GamepadButton,
    pub down: bool,
}

#[derive(Default)]
pub struct Pads {
    /// Milo's pad and Lou's. One that leaves frees its seat, and the other keeps his.
    seats: [Option<Entity>; 2],
    had_focus: bool,
    down: HashSet<(Entity, GamepadButton)>,
    /// Each left stick, with the direction that it is pushed in.
    sticks: HashMap<Entity, (Vec2, Option<GamepadButton>)>,
}

impl Pads {
    fn set(&mut self, pad: Entity, button: GamepadButton, down: bool, inbox: &mut Inbox) {
        // A trigger reports every change of pressure.
        if if down { self.down.insert((pad, button)) } else { self.down.remove(&(pad, button)) } {
            let seat = if self.seats[1] == Some(pad) { Brother::L } else { Brother::M };
            inbox.0.push_back(Input::Pad(PadPress { seat, button, down }));
        }
    }
}

pub fn read(
    mut events: MessageReader<GamepadEvent>,
    mut pads: Local<Pads>,
    mut inbox: ResMut<Inbox>,
    window: Single<&Window, With<bevy::window::PrimaryWindow>>,
) {
    // A pad speaks to every program, and what it said while this one slept arrives with the focus.
    let meant_for_us = std::mem::replace(&mut pads.had_focus, window.focused) && window.focused;
    if !meant_for_us {
        (pads.down, pads.sticks) = default();
    }
    for event in events.read() {
        match event {
            GamepadEvent::Connection(event) => {
                pads.seats
                    .iter_mut()
                    .for_each(|seat| _ = seat.take_if(|pad| *pad == event.gamepad));
                if event.connected()
                    && let Some(seat) = pads.seats.iter_mut().find(|seat| seat.is_none())
                {
                    *seat = Some(event.gamepad);
                }
                pads.down.retain(|(pad, _)| *pad != event.gamepad);
                pads.sticks.remove(&event.gamepad);
                inbox.0.push_back(Input::AllReleased);
            }
            _ if !meant_for_us => {}
            GamepadEvent::Button(event) => {
                pads.set(event.entity, event.button, event.state.is_pressed(), &mut inbox)
            }
            GamepadEvent::Axis(event) => {
                let (stick, pushed) = pads.sticks.entry(event.entity).or_default();
                match event.axis {
                    GamepadAxis::LeftStickX => stick.x = event.value,
                    GamepadAxis::LeftStickY => stick.y = event.value,
                    _ => continue,
                }
                let now = direction(*stick, *pushed);
                let before = std::mem::replace(pushed, now);
                for (button, down) in
                    [(before, false), (now, true)].into_iter().filter(|_| before != now)
                {
                    button
                        .into_iter()
                        .for_each(|button| pads.set(event.entity, button, down, &mut inbox));
                }
            }
        }
    }
}

/// A direction holds until the stick has nearly left it, so that a diagonal does not flutter.
fn direction(stick: Vec2, before: Option<GamepadButton>) -> Option<GamepadButton> {
    use GamepadButton::*;
    let pushes =
        [(DPadRight, stick.x), (DPadLeft, -stick.x), (DPadUp, stick.y), (DPadDown, -stick.y)];
    let kept = pushes.into_iter().find(|&(button, push)| Some(button) == before && push > RELEASED);
    let strongest =
        pushes.into_iter().filter(|&(_, push)| push > PUSHED).max_by(|a, b| a.1.total_cmp(&b.1));
    kept.or(strongest).map(|(button, _)| button)
}
