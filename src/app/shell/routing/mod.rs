//! Keys, pads and the mouse. Every press is queued in order and then handed to whichever screen is up, so
//! none is lost to a slow frame and none leaks from a menu into the level behind it.

mod in_level;
mod in_menus;
mod mouse;
mod pads;
mod rebinding;
mod repeat;

use std::collections::VecDeque;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};

use crate::app::services::{
    input::{Device, KeyPress, Keyboard, KeyboardLayout, Rebinding},
    navigation::{Screen, Screens},
    schedule::Step,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().add_plugins((in_menus::plugin, repeat::plugin)).add_systems(
        Update,
        (read_window, pads::read, deliver, repeat::tick, deliver).chain().in_set(Step::Input),
    );
}

#[derive(Clone, Debug)]
enum Input {
    Key(KeyPress),
    Pad(pads::PadPress),
    Mouse(mouse::Mouse),
    /// The window lost the keyboard, or a pad came or went.
    AllReleased,
}

/// Input that no screen has had yet.
#[derive(Resource, Default)]
pub struct Inbox(VecDeque<Input>);

impl Inbox {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Reads `WindowEvent`, the one stream that keeps keys and loss of focus in order. `just_pressed`
/// would lose taps that fall within a frame.
fn read_window(
    mut events: MessageReader<WindowEvent>,
    mut keyboard: Local<Keyboard>,
    (mut inbox, mut layout, mut device): (ResMut<Inbox>, ResMut<KeyboardLayout>, ResMut<Device>),
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(input) => {
                let press = keyboard.read(input, &mut layout);
                // Repeats that queued up would run on after the key's release.
                if !press.repeat || inbox.0.iter().all(|input| matches!(input, Input::Mouse(_))) {
                    inbox.0.push_back(Input::Key(press));
                }
            }
            WindowEvent::WindowFocused(bevy::window::WindowFocused { focused: false, .. }) => {
                *keyboard = default();
                inbox.0.push_back(Input::AllReleased);
            }
            WindowEvent::TouchInput(_) => *device = Device::Touch,
            WindowEvent::CursorMoved(moved) => {
                inbox.0.push_back(Input::Mouse(mouse::Mouse::Moved(moved.position)))
            }
            WindowEvent::MouseButtonInput(input) => {
                *device = Device::Mouse;
                inbox.0.push_back(Input::Mouse(mouse::Mouse::Button(*input, keyboard.modifiers())));
            }
            _ => {}
        }
    }
}

/// Hands over the inbox. A level takes any number of keys in a frame. egui takes one key, and a
/// mouse button only in a frame of its own.
fn deliver(world: &mut World) -> Result {
    while let Some(next) = world.resource::<Inbox>().0.front() {
        let in_level = world.resource::<Screens>().current() == Screen::Level;
        let is_button = matches!(next, Input::Mouse(mouse::Mouse::Button(..)));
        if !world.resource::<in_menus::Menus>().has_room(in_level, is_button) {
            world.write_message(RequestRedraw);
            break;
        }
        let Some(input) = world.resource_mut::<Inbox>().0.pop_front() else { break };
        match &input {
            &Input::Mouse(mouse) => {
                world.run_system_cached_with(mouse::receive, mouse)?;
                continue;
            }
            Input::Key(_) => world.insert_resource(Device::Keyboard),
            Input::Pad(_) => world.insert_resource(Device::Pad),
            Input::AllReleased => {}
        }
        world.resource_mut::<repeat::Held>().notice(&input);
        if world.contains_resource::<Rebinding>() {
            world.run_system_cached_with(rebinding::receive, input)?;
        } else if in_level {
            world.run_system_cached_with(in_level::receive, input)?;
        } else {
            world.run_system_cached_with(in_menus::receive, input)?;
        }
    }
    Ok(())
}
