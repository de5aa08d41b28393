//! The levels that there are, which to open, and what the player has done in each. It draws nothing.

pub mod backup;
pub mod generated;
pub mod medals;
pub mod my_levels;
pub mod onwards;
pub mod opening;
pub mod records;
pub mod refresh;
pub mod reload;
pub mod runs;
pub mod sharing;
mod tricks_met;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        records::plugin,
        medals::plugin,
        tricks_met::plugin,
        runs::plugin,
        opening::plugin,
        onwards::plugin,
        reload::plugin,
        refresh::plugin,
        generated::plugin,
        my_levels::plugin,
        backup::plugin,
    ));
}
