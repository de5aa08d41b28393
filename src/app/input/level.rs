//! What each control does in a level.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Input, repeat::Held};
use crate::{
    app::{
        autoplay::ToggleAutoplay,
        dead_ends::DeadEnd,
        editor,
        hints::AskHint,
        levels::{MoveOn, Session},
        navigation::{Go, Screen},
        replay::{Replay, Steer, Watch},
        screens::Zoom,
        settings::Settings,
        turns::Action,
    },
    puzzle::{Brother, Direction, Turns},
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

/// Asks for a control, as its key would. The HUD's buttons send this too.
#[derive(Event, Clone, Copy, Debug)]
pub struct Use(pub Control);

#[derive(SystemParam)]
pub struct Situation<'w> {
    session: Res<'w, Session>,
    dead_end: Res<'w, DeadEnd>,
    replay: Option<Res<'w, Replay>>,
}

impl Situation<'_> {
    /// Whether [`Control::Confirm`] would do anything.
    fn has_offer(&self) -> bool {
        self.session.game.is_won()
            || self.replay.is_some()
            || (self.dead_end.announced && self.dead_end.undos.is_some())
    }
}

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
            if now.session.is_trial
                && editor::is_trial_key(key)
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
    let free = now.session.level().board.turns == Turns::Free;
    let repeats = match control {
        Control::Move(_) => free || now.replay.is_some(),
        Control::Undo | Control::Redo | Control::ZoomIn | Control::ZoomOut => true,
        _ => false,
    };
    held.press(&input, repeats, &time);
    match control {
        Control::Move(way) if now.replay.is_none() && settings.two_players => {
            commands.trigger(Action::Go(Some(seat), way))
        }
        Control::Move(way) if now.replay.is_none() && held.is_holding_again() => {
            commands.trigger(Action::GoAgain(way))
        }
        _ => commands.trigger(Use(control)),
    }
}

fn obey(control: On<Use>, now: Situation, mut settings: ResMut<Settings>, mut commands: Commands) {
    let game = &now.session.game;
    if now.replay.is_some()
        && let Some(steer) = steering(control.0, game.moves())
    {
        return commands.trigger(steer);
    }
    match control.0 {
        Control::Move(way) => commands.trigger(Action::Go(None, way)),
        Control::Switch => commands.trigger(Action::Switch),
        Control::Undo => commands.trigger(Action::Undo(1)),
        Control::Redo => commands.trigger(Action::Redo),
        Control::Restart => commands.trigger(Action::Restart),
        Control::Hint if game.is_won() => commands.trigger(Watch::Best),
        Control::Hint => commands.trigger(AskHint),
        Control::Autoplay if game.is_won() => commands.trigger(Watch::Shortest),
        Control::Autoplay => commands.trigger(ToggleAutoplay),
        Control::Confirm if game.is_won() => commands.trigger(MoveOn),
        Control::Confirm if now.has_offer() => {
            commands.trigger(Action::Undo(now.dead_end.undos.unwrap_or(0)))
        }
        Control::Confirm | Control::Again => {}
        Control::Menu if now.session.is_trial => commands.trigger(Go::To(Screen::Editor)),
        Control::Menu => commands.trigger(Go::To(Screen::Pause)),
        Control::Help => commands.trigger(Go::To(Screen::Help)),
        Control::Fullscreen => settings.fullscreen ^= true,
        Control::ZoomIn | Control::ZoomOut => {
            commands.trigger(Zoom { inwards: control.0 == Control::ZoomIn })
        }
    }
}

/// What a control does while a run is being watched, if that differs.
fn steering(control: Control, moves: u32) -> Option<Steer> {
    Some(match control {
        Control::Move(Direction::East | Direction::South) | Control::Redo => Steer::Seek(moves + 1),
        Control::Move(_) | Control::Undo => Steer::Seek(moves.saturating_sub(1)),
        Control::Restart => Steer::Seek(0),
        Control::Switch | Control::Autoplay | Control::Hint => Steer::PlayOrPause,
        Control::Confirm => Steer::TakeOver,
        Control::Menu => Steer::Close,
        _ => return None,
    })
}
