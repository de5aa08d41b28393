//! How things look and sound. It reads the layers below, and adds components of its own to a level.

pub mod art;
pub mod audio;
pub mod board;
mod notices;
pub mod tricks;
pub mod ui;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((ui::plugin, art::plugin, board::plugin, notices::plugin, audio::plugin));
}
