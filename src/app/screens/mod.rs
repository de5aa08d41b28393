//! Every screen but the editor. Their buttons send the same events as the keys do.

mod controls;
mod ending;
mod endless;
mod help;
mod level;
mod my_levels;
mod pause;
mod select;
mod settings;
mod thumbnails;
mod title;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, egui};
#[cfg(test)]
pub use level::View;
pub use level::Zoom;

use super::{
    board::{Look, Mood},
    navigation::Go,
    settings::Settings,
    ui::layout,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        select::plugin,
        my_levels::plugin,
        endless::plugin,
        ending::plugin,
    ))
    .add_plugins((
        level::plugin,
        pause::plugin,
        help::plugin,
        settings::plugin,
        controls::plugin,
    ));
}

/// What every screen needs: somewhere to draw, the time, and a way to ask for things.
#[derive(SystemParam)]
pub struct Frame<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    time: Res<'w, Time<Real>>,
    pub commands: Commands<'w, 's>,
}

impl Frame<'_, '_> {
    pub fn ctx(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    pub fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    pub fn look(&self, settings: &Settings, mood: Mood) -> Look {
        settings.look(mood, self.now())
    }

    /// Draws a screen with a title and a Back button.
    fn page(
        &mut self,
        title: &str,
        width: f32,
        contents: impl FnOnce(&mut egui::Ui, &mut Commands),
    ) {
        if layout::page(&self.ctx(), title, width, |ui| contents(ui, &mut self.commands)) {
            self.commands.trigger(Go::Back);
        }
    }

    /// Draws a dialog that a click outside closes.
    pub fn dialog(
        &mut self,
        title: &str,
        width: f32,
        contents: impl FnOnce(&mut egui::Ui, &mut Commands),
    ) {
        if layout::dialog(&self.ctx(), title, width, |ui| contents(ui, &mut self.commands)) {
            self.commands.trigger(Go::Back);
        }
    }
}

/// Lets a button's response send an event.
pub trait Sends {
    fn sends<E: for<'a> Event<Trigger<'a>: Default>>(
        self,
        commands: &mut Commands,
        event: impl FnOnce() -> E,
    ) -> Self;
}

impl Sends for egui::Response {
    fn sends<E: for<'a> Event<Trigger<'a>: Default>>(
        self,
        commands: &mut Commands,
        event: impl FnOnce() -> E,
    ) -> Self {
        if self.clicked() {
            commands.trigger(event());
            // egui's pass is the last of the frame, so the result shows in the next.
            self.ctx.request_repaint();
        }
        self
    }
}
