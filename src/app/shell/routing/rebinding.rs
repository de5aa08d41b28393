//! Takes the next key or button as a new binding.

use bevy::prelude::*;

use super::Input;
use crate::app::services::{
    input::{Control, Key, Rebinding, Slot},
    settings::Settings,
};

pub(super) fn receive(
    In(input): In<Input>,
    rebinding: Res<Rebinding>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let Rebinding(control, slot) = *rebinding;
    match (input, slot) {
        (Input::Key(key), _) if !key.down || key.repeat => return,
        (Input::Pad(pad), _) if !pad.down => return,
        (Input::Key(key), Slot::Key(index))
            if key.code != KeyCode::Escape || control == Control::Menu =>
        {
            // Movement is about where the keys lie, the rest about what they say.
            let letter = key.letter().filter(|_| !matches!(control, Control::Move(_)));
            let bound = letter.map_or(Key::Position(key.code), Key::Letter);
            settings.bindings.edit(control).keys[index] =
                (key.code != KeyCode::Delete).then_some(bound);
        }
        (Input::Key(key), Slot::Pad) if key.code == KeyCode::Delete => {
            settings.bindings.edit(control).pad = None
        }
        (Input::Pad(pad), Slot::Pad) => settings.bindings.edit(control).pad = Some(pad.button),
        // Esc, the other kind of device, or loss of focus: leave it as it was.
        _ => {}
    }
    commands.remove_resource::<Rebinding>();
}
