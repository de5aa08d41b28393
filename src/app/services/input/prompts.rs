//! Names keys and buttons for the device that the player used last.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Key, KeyboardLayout, Shortcut, Slot};
use crate::app::services::settings::Settings;

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub device: Res<'w, Device>,
    layout: Res<'w, KeyboardLayout>,
    settings: Res<'w, Settings>,
}

impl KeyboardLayout {
    /// What is in one place of the table of bindings.
    pub fn describe(&self, settings: &Settings, control: Control, slot: Slot) -> Option<String> {
        let bound = settings.bindings.get(control);
        match slot {
            Slot::Key(index) => bound.keys[index].map(|key| self.label(key)),
            Slot::Pad => bound.pad.map(pad_label),
        }
    }
}

impl Prompts<'_> {
    pub fn in_slot(&self, control: Control, slot: Slot) -> Option<String> {
        self.layout.describe(&self.settings, control, slot)
    }

    /// The key or button to show for a control. A finger needs none.
    pub fn of(&self, control: Control) -> Option<String> {
        // On AZERTY, Z moves north, so undo shows its other key.
        let shadowed = |index: usize| {
            matches!(self.settings.bindings.get(control).keys[index], Some(Key::Letter(_)))
                && self
                    .settings
                    .bindings
                    .conflict(control, Slot::Key(index), &self.layout)
                    .is_some()
        };
        match *self.device {
            Device::Touch => None,
            Device::Pad => self.in_slot(control, Slot::Pad),
            Device::Keyboard | Device::Mouse => (0..2)
                .filter(|&index| !shadowed(index))
                .find_map(|index| self.in_slot(control, Slot::Key(index))),
        }
    }

    /// The first key of one of the editor's shortcuts.
    pub fn of_shortcut(&self, shortcut: Shortcut) -> Option<String> {
        shortcut.label(&self.layout)
    }

    /// The four movement keys in one column of the table, such as "W A S D".
    pub fn movement(&self, slot: Slot) -> String {
        Control::MOVES
            .into_iter()
            .filter_map(|control| self.in_slot(control, slot))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// What is printed on a button of the most common pads.
fn pad_label(button: GamepadButton) -> String {
    use GamepadButton::*;
    let name = match button {
        South => "A",
        East => "B",
        West => "X",
        North => "Y",
        LeftTrigger => "LB",
        RightTrigger => "RB",
        LeftTrigger2 => "LT",
        RightTrigger2 => "RT",
        LeftThumb => "L3",
        RightThumb => "R3",
        DPadUp => "↑",
        DPadDown => "↓",
        DPadLeft => "←",
        DPadRight => "→",
        Other(number) => return format!("Button {number}"),
        _ => return format!("{button:?}"),
    };
    name.into()
}
