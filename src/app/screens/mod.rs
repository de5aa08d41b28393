//! Every screen but the editor. Their buttons send the same events as the keys do.

mod controls;
mod ending;
mod endless;
mod how_to_play;
pub mod level;
mod my_levels;
mod pause;
mod select;
mod settings;
mod thumbnails;
mod title;
mod uncopied;
mod under_way;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        select::plugin,
        under_way::plugin,
        my_levels::plugin,
        endless::plugin,
        ending::plugin,
        level::plugin,
        pause::plugin,
        how_to_play::plugin,
        settings::plugin,
        controls::plugin,
        uncopied::plugin,
    ));
}
