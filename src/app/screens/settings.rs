//! The settings screen.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use crate::{
    app::{
        library::backup::SavedData,
        services::{
            navigation::{Go, Screen, on},
            schedule::Draw,
            settings::{Animation, ChangeSettings, Settings},
        },
        view::{
            audio::Sound,
            ui::{
                ScreenUi, Sends, layout, theme,
                widgets::{self, button},
            },
        },
    },
    platform::IN_BROWSER,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Settings)));
}

fn draw(mut screen: ScreenUi, stored: Res<Settings>) {
    let mut settings = stored.clone();
    screen.page("Settings", 640.0, |ui, commands| {
        layout::scroll(ui, "settings", |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            heading(ui, "Sound");
            stepper(ui, "Effects", &mut settings.effects_volume, 0..=100);
            stepper(ui, "Ambience", &mut settings.ambience_volume, 0..=100);
            switch(ui, "Mute", &mut settings.muted, "");
            heading(ui, "Picture");
            if !IN_BROWSER {
                switch(ui, "Full screen", &mut settings.fullscreen, "");
            }
            stepper(ui, "Interface size", &mut settings.ui_scale, Settings::UI_SCALES);
            let speeds = [
                (Animation::Slow, "Slow"),
                (Animation::Normal, "Normal"),
                (Animation::Fast, "Fast"),
                (Animation::Instant, "Instant"),
            ];
            row(ui, "Animation", |ui| _ = widgets::choice(ui, &mut settings.animation, &speeds));
            switch(
                ui,
                "Reduced motion",
                &mut settings.reduced_motion,
                "No flicker, hops or sparks.",
            );
            switch(
                ui,
                "High contrast",
                &mut settings.high_contrast,
                "Even light, and outlined cells.",
            );
            heading(ui, "Play");
            switch(ui, "Coach", &mut settings.coach, "Shows dead ends at once. Counts as help.");
            switch(
                ui,
                "Two players",
                &mut settings.two_players,
                "One set of keys, or one pad, for each brother.",
            );
            row(ui, "Controls", |ui| {
                _ = ui
                    .add(button("Keys and buttons").min_size(0.0, 32.0))
                    .sends(commands, || Go::To(Screen::Controls))
            });
            heading(ui, "Saved data");
            saved_data(ui, commands);
        });
    });
    if settings != *stored {
        let louder = settings.effects_volume != stored.effects_volume;
        screen.commands.trigger(ChangeSettings(settings));
        if louder {
            screen.commands.trigger(Sound::Step);
        }
    }
}

fn saved_data(ui: &mut Ui, commands: &mut Commands) {
    let keeping = match IN_BROWSER {
        true => "Keep a copy: a browser may clear its storage, and Safari does after a week away.",
        false => "Records, runs, your levels and drafts, as one file.",
    };
    for (name, label, remark, request) in [
        ("Back up", "Export", keeping, SavedData::Export),
        ("Restore", "Import", "Adds to what is here, and replaces nothing.", SavedData::Import),
    ] {
        row(ui, name, |ui| {
            ui.add(button(label).min_size(84.0, 32.0)).sends(commands, || request);
            ui.add_space(4.0);
            ui.label(RichText::new(remark).small().weak());
        });
    }
}

fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.label(RichText::new(text).size(19.0).color(theme::EMBER));
}

fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let width = if layout::is_narrow(ui.ctx()) { 118.0 } else { 170.0 };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(width, 32.0), egui::Sense::hover());
        ui.painter().text(
            rect.left_center(),
            egui::Align2::LEFT_CENTER,
            name,
            egui::FontId::proportional(16.0),
            ui.visuals().text_color(),
        );
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.vertical(|ui| ui.horizontal_wrapped(contents));
    });
}

fn switch(ui: &mut Ui, name: &str, on: &mut bool, remark: &str) {
    row(ui, name, |ui| {
        let response = ui.add(button(if *on { "On" } else { "Off" }).lit(*on).min_size(64.0, 32.0));
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::WidgetType::Checkbox, true, *on, name)
        });
        *on ^= response.clicked();
        ui.add_space(4.0);
        ui.label(RichText::new(remark).small().weak());
    });
}

/// Buttons rather than a slider: the interface's size would change under a dragging pointer.
fn stepper(ui: &mut Ui, name: &str, per_cent: &mut u8, range: RangeInclusive<u8>) {
    row(ui, name, |ui| {
        let less = layout::focus_first(&ui.add(button("−").min_size(44.0, 32.0))).clicked();

        let more = ui.add(button("+").min_size(44.0, 32.0)).clicked();
        ui.label(format!("{per_cent}%"));
        if less || more {
            *per_cent = per_cent
                .saturating_add_signed(if more { 10 } else { -10 })
                .clamp(*range.start(), *range.end());
        }
    });
}
