//! What each control does in a level, which depends on what the screen is showing.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::board::Zoom;
use crate::{
    app::{
        library::{onwards::MoveOn, opening::Source, records::Progress},
        play::{
            autoplay::ToggleAutoplay,
            dead_ends::DeadEnd,
            hints::AskHint,
            level::OpenLevel,
            replay::{Replay, Steer, Watch},
            turns::Action,
        },
        screens::pause::PAUSE,
        services::{
            input::{Control, Use},
            navigation::{Go, Screen},
            settings::Settings,
        },
    },
    puzzle::{Direction, Game},
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(SystemParam)]
pub struct Situation<'w, 's> {
    played: Single<'w, 's, (&'static OpenLevel, &'static DeadEnd, Has<Source>)>,
    replay: Option<Single<'w, 's, &'static OpenLevel, With<Replay>>>,
}

impl Situation<'_, '_> {
    pub fn game(&self) -> &Game {
        self.played.0.game()
    }

    pub fn is_watching(&self) -> bool {
        self.replay.is_some()
    }

    pub fn is_test_play(&self) -> bool {
        !self.played.2
    }

    /// Whether [`Control::Confirm`] would do anything.
    pub fn has_offer(&self) -> bool {
        self.game().is_won() || self.is_watching() || self.way_back().is_some()
    }

    /// The undos that lead out of a dead end that the player has been told of.
    fn way_back(&self) -> Option<usize> {
        self.played.1.undos().filter(|_| self.played.1.is_announced())
    }
}

fn obey(
    control: On<Use>,
    now: Situation,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let Some(steer) =
        now.replay.as_ref().and_then(|shown| steering(control.0, shown.game().moves()))
    {
        return commands.trigger(steer);
    }
    let is_won = now.game().is_won();
    match control.0 {
        Control::Move(way) => commands.trigger(Action::Go(None, way)),
        Control::Switch => commands.trigger(Action::Switch),
        Control::Undo => commands.trigger(Action::Undo(1)),
        Control::Redo => commands.trigger(Action::Redo),
        Control::Restart => commands.trigger(Action::Restart),
        Control::Hint if is_won => {
            let record = progress.records.get(now.played.0.key());
            record.into_iter().for_each(|record| commands.trigger(Watch::Best(record.clone())))
        }
        Control::Hint => commands.trigger(AskHint::More),
        Control::ShowMoves => commands.trigger(AskHint::Moves),
        Control::Autoplay if is_won => commands.trigger(Watch::Shortest),
        Control::Autoplay => commands.trigger(ToggleAutoplay),
        Control::Confirm if is_won => commands.trigger(MoveOn),
        Control::Confirm => {
            now.way_back().into_iter().for_each(|undos| commands.trigger(Action::Undo(undos)))
        }
        Control::Again => {}
        Control::Menu if now.is_test_play() => commands.trigger(Go::To(Screen::Editor)),
        Control::Menu => commands.trigger(Go::To(PAUSE)),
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
