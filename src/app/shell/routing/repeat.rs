//! Repeats the newest held direction or undo, at the game's own pace.

use bevy::prelude::*;

use super::{Inbox, Input};
use crate::app::{
    play::{
        level::Played,
        turns::{Outcome, Turned, Won},
    },
    services::navigation::Go,
};

const DELAY_SECONDS: f64 = 0.28;
const INTERVAL_SECONDS: f64 = 0.11;

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_observer(stop::<Go>)
        .add_observer(stop::<Won>)
        .add_observer(|_: On<Add, Played>, mut held: ResMut<Held>| held.repeating = None)
        // A key held against a wall bumps once.
        .add_observer(|turned: On<Turned>, mut held: ResMut<Held>| {
            if let Outcome::Refused { .. } = turned.outcome {
                held.repeating = None;
            }
        });
}

fn stop<E: Event>(_: On<E>, mut held: ResMut<Held>) {
    held.repeating = None;
}

#[derive(Resource, Default)]
pub struct Held {
    /// The press to repeat, and when.
    repeating: Option<(Input, f64)>,
    /// The keys and buttons that are holding `Control::Again`.
    again: Vec<Input>,
}

fn same_source(a: &Input, b: &Input) -> bool {
    match (a, b) {
        (Input::Key(a), Input::Key(b)) => a.code == b.code,
        (Input::Pad(a), Input::Pad(b)) => (a.seat, a.button) == (b.seat, b.button),
        _ => false,
    }
}

impl Held {
    /// Hears every input, on any screen, for the releases.
    pub(super) fn notice(&mut self, input: &Input) {
        let released = match input {
            Input::Key(key) => !key.down,
            Input::Pad(pad) => !pad.down,
            Input::AllReleased => true,
            Input::Mouse(_) => false,
        };
        let ends = |held: &Input| {
            released && (matches!(input, Input::AllReleased) || same_source(held, input))
        };
        self.repeating.take_if(|(held, _)| ends(held));
        self.again.retain(|held| !ends(held));
    }

    /// Hears a press that was acted on. It replaces whatever was repeating.
    pub(super) fn press(&mut self, input: &Input, repeats: bool, time: &Time<Real>) {
        let is_repeat = self.repeating.as_ref().is_some_and(|(held, _)| same_source(held, input));
        let wait = if is_repeat { INTERVAL_SECONDS } else { DELAY_SECONDS };
        self.repeating = repeats.then(|| (input.clone(), time.elapsed_secs_f64() + wait));
    }

    pub(super) fn hold_again(&mut self, input: Input) {
        self.again.push(input);
    }

    pub(super) fn is_holding_again(&self) -> bool {
        !self.again.is_empty()
    }
}

/// Runs after the frame's input, so a release in the same frame comes first.
pub(super) fn tick(held: Res<Held>, time: Res<Time<Real>>, mut inbox: ResMut<Inbox>) {
    if let Some((input, due)) = &held.repeating
        && time.elapsed_secs_f64() >= *due
        && inbox.is_empty()
    {
        inbox.0.push_back(input.clone());
    }
}
