//! The theme and the widgets that every screen is made of.

pub mod layout;
pub mod theme;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(theme::plugin);
}
