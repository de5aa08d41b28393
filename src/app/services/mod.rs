//! What every other layer stands on. Nothing here knows of a level being played.

pub mod clipboard;
pub mod focus;
pub mod input;
pub mod jobs;
pub mod navigation;
pub mod notices;
pub mod saving;
pub mod schedule;
pub mod settings;
pub mod words;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        saving::plugin,
        navigation::plugin,
        notices::plugin,
        settings::plugin,
        input::plugin,
        clipboard::plugin,
    ));
}
