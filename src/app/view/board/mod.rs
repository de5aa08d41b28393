//! The picture of a board. No rule lives here.

mod demo;
mod effects;
mod fades;
mod fence;
mod figure;
mod light;
mod overview;
mod quads;
mod rope;
mod route;
mod scene;
mod stage;
mod still;
mod walkers;

use bevy::prelude::*;
pub use demo::Demo;
pub use effects::Effects;
pub use fades::Pieces;
pub use fence::paint_fence;
pub use figure::Figure;
pub use light::Mood;
pub use overview::paint_cells;
pub use route::Route;
pub use scene::{Look, Scene};
pub use stage::{Stage, Viewpoint, centre, extent, middle, whole};
pub use still::{paint_draft, paint_glyph, paint_level, paint_still};
pub use walkers::{Jolt, Walker};

pub fn plugin(app: &mut App) {
    app.add_plugins((walkers::plugin, fades::plugin, effects::plugin));
}
