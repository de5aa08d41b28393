//! The rules in pictures, and the keys as they are bound now.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Sense, Ui, vec2},
};

use crate::{
    app::{
        services::{
            input::{Control, Device, Prompts, Slot},
            navigation::{Go, Screen, on},
            schedule::Draw,
        },
        view::{
            board,
            ui::{ScreenUi, Sends, layout, theme, widgets::button},
        },
    },
    puzzle::Glyph,
};

/// Each rule, with the glyphs that picture it.
const RULES: [(&str, &str); 8] = [
    ("MSL", "Bring Milo and Lou both to the exit. One moves at a time, and they can share a cell."),
    ("B.*", "Fire is out only while the other brother stands on its button."),
    ("*+%", "Each button works only the fires of its own colour and shape."),
    ("B.x", "A vent is the opposite: safe, until its button is held."),
    (".>.", "Step off an arrow only the way it points, and never enter against it."),
    ("___", "On ice you slide until something stops you. A slide is one move."),
    ("M.L", "Where the brothers take turns, Milo starts, and waiting counts as a move."),
    (".S.", "Par is the fewest moves that can win. Nobody gets hurt, and undo has no limit."),
];

const POINTING: [&str; 3] = [
    "Click or tap a brother to choose him, and a cell to walk there.",
    "Swipe to take one step.",
    "On a large map, the wheel or a pinch zooms, and the right button or two fingers pan.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Help)));
}

fn draw(mut screen: ScreenUi, prompts: Prompts) {
    screen.page("How to play", 1060.0, |ui, commands| {
        layout::scroll(ui, "help", |ui| {
            let mut keys = |ui: &mut Ui| {
                keys(ui, &prompts);
                ui.add(button("Change the controls")).sends(commands, || Go::To(Screen::Controls));
            };
            if ui.available_width() < 700.0 {
                rules(ui);
                keys(ui);
            } else {
                ui.horizontal_top(|ui| {
                    let width = ui.available_width() - 345.0;
                    ui.allocate_ui_with_layout(vec2(width, 0.0), default(), rules);
                    ui.add_space(12.0);
                    ui.vertical(keys);
                });
            }
        });
    });
}

fn rules(ui: &mut Ui) {
    let (side, text_size) = if ui.available_width() < 560.0 { (32.0, 14.0) } else { (48.0, 16.0) };
    ui.spacing_mut().item_spacing = vec2(14.0, 6.0);
    for (glyphs, rule) in RULES {
        egui::Frame::new()
            .fill(theme::PANEL)
            .corner_radius(theme::RADIUS)
            .inner_margin(side / 5.0)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    let (room, _) =
                        ui.allocate_exact_size(vec2(side * 3.0, side.max(40.0)), Sense::hover());
                    for (index, glyph) in glyphs.chars().filter_map(Glyph::from_char).enumerate() {
                        board::paint_glyph(
                            ui.painter(),
                            room.left_center() + vec2(side * (index as f32 + 0.5), 0.0),
                            side,
                            glyph,
                        );
                    }
                    ui.add(egui::Label::new(RichText::new(rule).size(text_size)).wrap());
                });
            });
    }
}

fn keys(ui: &mut Ui, prompts: &Prompts) {
    let slots: &[Slot] =
        if *prompts.device == Device::Pad { &[Slot::Pad] } else { &[Slot::Key(0), Slot::Key(1)] };
    layout::card().show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        egui::Grid::new("keys")
            .spacing([12.0, if ui.ctx().viewport_rect().height() > 680.0 { 9.0 } else { 3.0 }])
            .show(ui, |ui| {
                let mut row = |name: &str, keys: Vec<String>| {
                    ui.label(RichText::new(name).size(14.0));
                    ui.label(RichText::new(keys.join(", ")).size(14.0).color(theme::GOLD));
                    ui.end_row();
                };
                row(
                    "Move",
                    slots.iter().map(|&slot| prompts.movement(slot).replace(' ', "")).collect(),
                );
                for control in Control::all().filter(|control| !matches!(control, Control::Move(_)))
                {
                    row(
                        control.name(),
                        slots.iter().filter_map(|&slot| prompts.in_slot(control, slot)).collect(),
                    );
                }
            });
        ui.label(RichText::new(POINTING.join(" ")).small().weak());
    });
}
