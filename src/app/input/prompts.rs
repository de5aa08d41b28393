//! Names keys and buttons for the device that the player used last.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Key, Layout, Slot, pads};
use crate::{app::settings::Settings, puzzle::Direction};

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
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
}

impl Layout {
    /// What is in one place of the table of bindings.
    pub fn describe(&self, settings: &Settings, control: Control, slot: Slot) -> Option<String> {
        let bound = settings.bindings.get(control);
        match slot {
            Slot::Key(index) => bound.keys[index].map(|key| self.label(key)),
            Slot::Pad => bound.pad.map(pads::label),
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

    /// The four movement keys in one column of the table, such as "W A S D".
    pub fn movement(&self, slot: Slot) -> String {
        let ways = [Direction::North, Direction::West, Direction::South, Direction::East];
        ways.into_iter()
            .filter_map(|way| self.in_slot(Control::Move(way), slot))
            .collect::<Vec<_>>()
            .join(" ")
    }
}
