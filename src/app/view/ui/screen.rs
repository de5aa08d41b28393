//! What every screen draws with, and how its buttons send events.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, egui};

use super::{layout, widgets::button};
use crate::app::{
    services::{
        navigation::{Go, Screen, Screens},
        settings::Settings,
    },
    view::board::{Look, Mood},
};

const DOUBLE_CLICK_SECONDS: f64 = 0.6;

/// What every screen needs: somewhere to draw, the time, and a way to ask for things.
#[derive(SystemParam)]
pub struct ScreenUi<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    time: Res<'w, Time<Real>>,
    screens: Res<'w, Screens>,
    shown_at: Local<'s, f64>,
    pub settings: Res<'w, Settings>,
    pub commands: Commands<'w, 's>,
}

impl ScreenUi<'_, '_> {
    pub fn ctx(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    pub fn now(&self) -> f64 {
        self.time.elapsed_secs_f64()
    }

    pub fn look(&self, mood: Mood) -> Look {
        Look::new(&self.settings, mood, self.now())
    }

    /// Whether the screen has been up for longer than a double click takes. A button that destroys
    /// something waits for this.
    pub fn has_been_read(&mut self) -> bool {
        if self.screens.is_changed() {
            *self.shown_at = self.now();
        }
        let is_read = self.now() - *self.shown_at > DOUBLE_CLICK_SECONDS;
        if !is_read {
            self.ctx().request_repaint();
        }
        is_read
    }

    /// Draws a screen with a title and a Back button.
    pub fn page(
        &mut self,
        title: &str,
        width: f32,
        contents: impl FnOnce(&mut egui::Ui, &mut Commands),
    ) {
        if layout::page(&self.ctx(), title, width, |ui| contents(ui, &mut self.commands)) {
            self.commands.trigger(Go::Back);
        }
    }

    /// Draws the dialog that is up, which a click outside closes.
    pub fn dialog(&mut self, width: f32, contents: impl FnOnce(&mut egui::Ui, &mut Commands)) {
        let Screen::Dialog(title) = self.screens.current() else { return };
        if layout::dialog(&self.ctx(), title, width, |ui| contents(ui, &mut self.commands)) {
            self.commands.trigger(Go::Back);
        }
    }
}

/// A dialog's wide button, which closes the dialog before anything else that it sends.
pub fn closing_entry(ui: &mut egui::Ui, commands: &mut Commands, label: &str) -> egui::Response {
    let response = ui.add(button(label).min_size(ui.available_width(), 36.0));
    layout::focus_first(&response).clone().sends(commands, || Go::Back)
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
