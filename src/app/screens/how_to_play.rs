//! The rules in pictures, and the keys as they are bound now.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Painter, RichText, Sense, Stroke, StrokeKind, Ui, vec2},
};

use crate::{
    app::{
        library::records::Progress,
        services::{
            input::{Control, Device, Prompts, Slot},
            navigation::{Go, Screen, on},
            schedule::Draw,
        },
        view::{
            board::{self, Demo, Look, Mood},
            tricks::Lesson,
            ui::{ScreenUi, Sends, layout, theme, widgets::button},
        },
    },
    puzzle::{Gear, Glyph, Trick, Tricks},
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

/// Each piece of gear, with moves that show it.
static GEAR: LazyLock<[(Demo, &str); 2]> = LazyLock::new(|| {
    [
        (
            Demo::new("M..L./####S", Gear::Rucksacks, "M:ee L:e M:e"),
            "With rucksacks they cannot share a cell, except the exit.",
        ),
        (
            Demo::new("LM.../####S", Gear::Rope, "M:ee L:e M:e"),
            "A rope keeps them within three steps of each other, going round rock.",
        ),
    ]
});

static TRICKS: LazyLock<Vec<(Trick, Demo)>> =
    LazyLock::new(|| Tricks::all().iter().map(|trick| (trick, Lesson::of(trick).demo())).collect());

const POINTING: [&str; 3] = [
    "Click or tap a brother to choose him, and a cell to walk there.",
    "Swipe to take one step.",
    "On a large map, the wheel or a pinch zooms, and the right button or two fingers pan.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Help)));
}

fn draw(mut screen: ScreenUi, prompts: Prompts, progress: Res<Progress>) {
    let (met, look) = (progress.records.tricks_met(), screen.look(Mood::default()));
    let rules = |ui: &mut Ui| rules(ui, met, look);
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

fn rules(ui: &mut Ui, met: Tricks, look: Look) {
    let side = if ui.available_width() < 560.0 { 32.0 } else { 48.0 };
    ui.spacing_mut().item_spacing = vec2(14.0, 6.0);
    for (glyphs, rule) in RULES {
        row(ui, vec2(side * 3.0, side.max(40.0)), rule, |painter, room| {
            for (index, glyph) in glyphs.chars().filter_map(Glyph::from_char).enumerate() {
                let centre = room.left_center() + vec2(side * (index as f32 + 0.5), 0.0);
                board::paint_glyph(painter, centre, side, glyph);
            }
        });
    }
    let demo_row = |ui: &mut Ui, demo: &Demo, words: &str| {
        row(ui, vec2(5.0, 2.2) * (side * 0.8), words, |painter, room| {
            demo.paint(painter, room, look)
        })
    };
    GEAR.iter().for_each(|(demo, rule)| demo_row(ui, demo, rule));

    ui.add_space(6.0);
    let title = format!("Tricks you have met: {} of {}", met.len(), TRICKS.len());
    ui.label(RichText::new(title).size(19.0).color(theme::EMBER));
    if met.is_empty() {
        ui.label(RichText::new("Win a level that needs a trick, and it appears here.").weak());
    }
    for (trick, demo) in TRICKS.iter().filter(|(trick, _)| met.contains(*trick)) {
        let Lesson { name, explanation, .. } = Lesson::of(*trick);
        demo_row(ui, demo, &format!("{name}. {explanation}"));
    }
}

/// A picture beside some words. It takes the focus, so that keys and pads can scroll to it.
fn row(ui: &mut Ui, picture: egui::Vec2, words: &str, paint: impl FnOnce(&Painter, egui::Rect)) {
    let (margin, text_size) = if ui.available_width() < 560.0 { (6.0, 14.0) } else { (9.0, 16.0) };
    let plate =
        egui::Frame::new().fill(theme::PANEL).corner_radius(theme::RADIUS).inner_margin(margin);
    let shown = plate.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            let (room, _) = ui.allocate_exact_size(picture, Sense::hover());
            if ui.is_rect_visible(room) {
                paint(&ui.painter_at(room), room);
            }
            ui.add(egui::Label::new(RichText::new(words).size(text_size)).wrap());
        });
    });
    let rect = shown.response.rect;
    if ui.interact(rect, ui.id().with(words), Sense::focusable_noninteractive()).has_focus() {
        ui.painter().rect_stroke(
            rect,
            theme::RADIUS,
            Stroke::new(1.5, theme::GOLD),
            StrokeKind::Inside,
        );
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
