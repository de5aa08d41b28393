//! The theme and the widgets that every screen is made of.

pub mod layout;
pub mod theme;
pub mod widgets;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(theme::plugin);
    let shader = Shader::from_wgsl(include_str!("shader.wgsl"), "shader.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&bevy_egui::render::EGUI_SHADER_HANDLE, shader)
        .expect("a fixed id is always valid");
}
