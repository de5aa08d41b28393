//! The parts of a frame, in order.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Step::Collect, Step::Input, Step::Advance, Step::Assess, Step::Present).chain(),
    )
    .configure_sets(
        EguiPrimaryContextPass,
        (Draw::Prepare, Draw::Screen, Draw::Dialog, Draw::Finish).chain(),
    );
}

/// The parts of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Finished jobs are taken in.
    Collect,
    /// Input becomes actions, and each is applied.
    Input,
    /// The solver or a replay makes its next move.
    Advance,
    /// Hints, the coach and dead ends catch up with the game.
    Assess,
    /// Animation and sound catch up with all that.
    Present,
}

/// The parts of egui's pass, which follows `Update`. It draws and sends events, and changes
/// nothing else but where the player is looking.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Prepare,
    Screen,
    /// Over a screen that is still in sight.
    Dialog,
    Finish,
}

/// The systems in `Last` that hand whatever the frame changed to the
/// [`Saver`](super::saving::Saver). There may be no next frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;
