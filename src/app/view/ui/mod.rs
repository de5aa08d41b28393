//! The theme and the widgets that every screen is made of.

pub mod layout;
mod screen;
pub mod theme;
pub mod widgets;

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};
pub use screen::{ScreenUi, Sends, closing_entry};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, theme::plugin))
        // So that a new texture reaches the GPU in the frame that first uses it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let shader = Shader::from_wgsl(include_str!("shader.wgsl"), "shader.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&bevy_egui::render::EGUI_SHADER_HANDLE, shader)
        .expect("a fixed id is always valid");
}
