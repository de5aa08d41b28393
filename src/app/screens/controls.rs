//! Rebinding keys and pad buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, RichText},
};

use super::Frame;
use crate::app::{
    Draw,
    input::{Control, Layout, Rebinding, Slot},
    navigation::{Go, Screen, on},
    settings::Settings,
    ui::{layout, theme, widgets::button},
};

const SLOTS: [(Slot, &str); 3] =
    [(Slot::Key(0), "Key"), (Slot::Key(1), "Second key"), (Slot::Pad, "Pad")];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Controls)))
        .add_observer(|_: On<Go>, mut commands: Commands| commands.remove_resource::<Rebinding>());
}

fn draw(
    mut frame: Frame,
    mut settings: ResMut<Settings>,
    keyboard: Res<Layout>,
    waiting: Option<Res<Rebinding>>,
) {
    let waiting = waiting.as_deref().copied();
    frame.page("Controls", 700.0, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            if ui.add(button("Reset all").icon("restart")).clicked() {
                settings.bindings = default();
            }
            ui.label(match waiting {
                Some(_) => RichText::new("Press the new key or button. Esc keeps the old one, and Delete leaves none.").color(theme::GOLD),
                None => RichText::new("With two players, the first movement keys are Milo's and the second are Lou's.").weak(),
            }.size(14.0));
        });
        let width = if layout::is_narrow(ui.ctx()) { 56.0 } else { 118.0 };
        layout::scroll(ui, "controls", |ui| {
            egui::Grid::new("bindings").spacing([6.0, 4.0]).show(ui, |ui| {
                for title in [""].into_iter().chain(SLOTS.map(|(_, title)| title)) {
                    ui.label(RichText::new(title).small().weak());
                }
                ui.end_row();
                for control in Control::ALL {
                    ui.label(RichText::new(control.name()).size(15.0));
                    let conflicts = SLOTS.map(|(slot, _)| settings.bindings.conflict(control, slot, &keyboard));
                    for ((slot, title), conflict) in SLOTS.into_iter().zip(conflicts) {
                        let is_waiting = waiting == Some(Rebinding(control, slot));
                        let label = if is_waiting { "…".into() } else { keyboard.describe(&settings, control, slot).unwrap_or_default() };
                        let fill = if conflict.is_some() { Color32::from_rgb(0x8c, 0x26, 0x30) } else { theme::STONE };
                        let response = ui.add(button(&label).min_size(width, 28.0).fill(fill).lit(is_waiting));
                        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{}: {title}", control.name())));
                        if layout::focus_first(&response).clicked() {
                            commands.insert_resource(Rebinding(control, slot));
                        }
                    }
                    if let Some(other) = conflicts.into_iter().flatten().next() {
                        ui.label(RichText::new(format!("also {}", other.name())).small().color(theme::ALARM));
                    }
                    ui.end_row();
                }
            });
        });
    });
}
