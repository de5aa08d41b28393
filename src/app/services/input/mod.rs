//! What keys and buttons mean, for play, menus and the editor, and what to call them in the help.
//! `shell::routing` delivers the presses.

mod bindings;
mod keys;
mod prompts;
mod shortcuts;

use bevy::prelude::*;
pub use bindings::{Bindings, Control, Key, Slot};
pub use keys::{KeyPress, Keyboard, KeyboardLayout};
pub use prompts::{Device, Prompts};
pub use shortcuts::{MenuControl, Shortcut};

use crate::platform;

pub fn plugin(app: &mut App) {
    let device = if platform::is_touch_first() { Device::Touch } else { Device::Keyboard };
    app.init_resource::<KeyboardLayout>().insert_resource(device);
}

/// Asks for a control, as its key would. The HUD's buttons send this too.
#[derive(Event, Clone, Copy, Debug)]
pub struct Use(pub Control);

/// There while the controls screen waits for a press.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub struct Rebinding(pub Control, pub Slot);
