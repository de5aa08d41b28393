//! Rebinding keys and pad buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, RichText},
};

use crate::app::{
    services::{
        input::{Control, KeyboardLayout, Rebinding, Slot},
        navigation::{Go, Screen, on},
        schedule::Draw,
        settings::{ChangeSettings, Settings},
    },
    view::ui::{ScreenUi, Sends, layout, theme, widgets::button},
};

const SLOTS: [(Slot, &str); 3] =
    [(Slot::Key(0), "Key"), (Slot::Key(1), "Second key"), (Slot::Pad, "Pad")];

const WAITING: &str = "Press the new key or button. Esc keeps the old one, and Delete leaves none.";
const SEATS: &str =
    "With two players, the first movement keys are Milo's and the second are Lou's.";

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Controls)))
        .add_observer(|_: On<Go>, mut commands: Commands| commands.remove_resource::<Rebinding>());
}

fn draw(
    mut screen: ScreenUi,
    settings: Res<Settings>,
    keyboard: Res<KeyboardLayout>,
    waiting: Option<Res<Rebinding>>,
) {
    let waiting = waiting.as_deref().copied();
    let advice = match waiting {
        Some(_) => RichText::new(WAITING).color(theme::GOLD),
        None => RichText::new(SEATS).weak(),
    };
    screen.page("Controls", 700.0, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            ui.add(button("Reset all").icon("restart")).sends(commands, || {
                ChangeSettings(Settings { bindings: default(), ..settings.clone() })
            });
            ui.label(advice.size(14.0));
        });
        layout::scroll(ui, "controls", |ui| {
            egui::Grid::new("bindings").spacing([6.0, 4.0]).show(ui, |ui| {
                for title in [""].into_iter().chain(SLOTS.map(|(_, title)| title)) {
                    ui.label(RichText::new(title).small().weak());
                }
                ui.end_row();
                for control in Control::all() {
                    if let Some(slot) = row(ui, control, &settings, &keyboard, waiting) {
                        commands.insert_resource(Rebinding(control, slot));
                    }
                }
            });
        });
    });
}

/// Gives the slot that was clicked.
fn row(
    ui: &mut egui::Ui,
    control: Control,
    settings: &Settings,
    keyboard: &KeyboardLayout,
    waiting: Option<Rebinding>,
) -> Option<Slot> {
    let width = if layout::is_narrow(ui.ctx()) { 56.0 } else { 118.0 };
    let conflicts = SLOTS.map(|(slot, _)| settings.bindings.conflict(control, slot, keyboard));
    let mut clicked = None;
    ui.label(RichText::new(control.name()).size(15.0));
    for ((slot, title), conflict) in SLOTS.into_iter().zip(conflicts) {
        let is_waiting = waiting == Some(Rebinding(control, slot));
        let label = if is_waiting {
            "…".into()
        } else {
            keyboard.describe(settings, control, slot).unwrap_or_default()
        };
        let fill =
            if conflict.is_some() { Color32::from_rgb(0x8c, 0x26, 0x30) } else { theme::STONE };
        let response = ui.add(button(&label).min_size(width, 28.0).fill(fill).lit(is_waiting));
        let name = format!("{}: {title}", control.name());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
        clicked = clicked.or(layout::focus_first(&response).clicked().then_some(slot));
    }
    if let Some(other) = conflicts.into_iter().flatten().next() {
        ui.label(RichText::new(format!("also {}", other.name())).small().color(theme::ALARM));
    }
    ui.end_row();
    clicked
}
