//! Keys and pads in a level: each becomes a control, through the player's bindings.

use bevy::prelude::*;

use super::{Input, repeat::Held};
use crate::{
    app::{
        play::turns::Action,
        screens::level::Situation,
        services::{
            input::{Control, Shortcut, Use},
            navigation::{Go, Screen},
            settings::Settings,
        },
    },
    puzzle::{Brother, Turns},
};

pub(super) fn receive(
    In(input): In<Input>,
    now: Situation,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut held: ResMut<Held>,
    mut commands: Commands,
) {
    let mut controls: Vec<(Control, Brother)> = match &input {
        Input::Key(key) if !key.down || key.repeat || key.modifiers.alt => return,
        Input::Key(key)
            if now.is_test_play()
                && Shortcut::on_key(key) == Some(Shortcut::TestPlay)
                && settings.bindings.on_key(key).is_empty() =>
        {
            return commands.trigger(Go::To(Screen::Editor));
        }
        Input::Key(key) => settings.bindings.on_key(key),
        Input::Pad(pad) if pad.down => {
            settings.bindings.on_button(pad.button).map(|control| (control, pad.seat)).collect()
        }
        _ => return,
    };
    controls.sort_by_key(|&(control, _)| (control == Control::Confirm) != now.has_offer());
    let Some(&(control, seat)) = controls.first() else { return };
    if control == Control::Again {
        return held.hold_again(input);
    }
    let free = now.game().level().board.turns == Turns::Free;
    let repeats = match control {
        Control::Move(_) => free || now.is_watching(),
        Control::Undo | Control::Redo | Control::ZoomIn | Control::ZoomOut => true,
        _ => false,
    };
    held.press(&input, repeats, &time);
    match control {
        Control::Move(way) if !now.is_watching() && settings.two_players => {
            commands.trigger(Action::Go(Some(seat), way))
        }
        Control::Move(way) if !now.is_watching() && held.is_holding_again() => {
            commands.trigger(Action::GoAgain(way))
        }
        _ => commands.trigger(Use(control)),
    }
}
