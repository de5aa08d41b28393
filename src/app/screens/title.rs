//! The title screen.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Color32, Layout, Rect, RichText, UiBuilder, pos2, vec2},
};

use crate::{
    app::{
        editor::Edit,
        library::{onwards::Continue, records::Progress, runs::Runs},
        services::{
            navigation::{Go, Quit, Screen, on},
            schedule::Draw,
        },
        view::{
            art,
            board::{self, Mood},
            ui::{ScreenUi, Sends, layout, theme, widgets::button},
        },
    },
    platform::IN_BROWSER,
    puzzle::{Level, format::printable},
};

const MENU_WIDTH: f32 = 280.0;
const MENU_HEIGHT: f32 = 352.0;

/// The cave beside the menu.
static BACKDROP: LazyLock<Option<Level>> =
    LazyLock::new(|| Level::from_sketch("##.S.##/#..+..#/##***##/G.....P/#.M.L.#/##.B.##"));

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Title)));
}

fn draw(mut screen: ScreenUi, progress: Res<Progress>, runs: Res<Runs>) {
    let ctx = screen.ctx();
    let (mut ui, window) = (layout::root(&ctx, "title"), ctx.viewport_rect());
    let (column, picture) = match window.width() >= window.height() {
        true => window.split_left_right_at_fraction(0.47),
        false => (
            window.with_max_y(window.max.y.min(MENU_HEIGHT + 200.0)),
            window.with_min_y(MENU_HEIGHT + 180.0),
        ),
    };
    if let Some(level) = BACKDROP.as_ref().filter(|_| picture.height() > 120.0) {
        board::paint_level(
            ui.painter(),
            picture.shrink(10.0),
            level,
            level.start,
            screen.look(Mood(0)),
        );
    }
    let logo_width = (column.width() - 40.0)
        .min((column.height() - MENU_HEIGHT - 30.0) * 2.5)
        .clamp(120.0, 500.0);
    let height = (logo_width * 0.4 + 16.0 + MENU_HEIGHT).min(column.height());
    let column = Rect::from_center_size(column.center(), vec2(column.width(), height));
    let commands = &mut screen.commands;
    let mut ui = ui.new_child(UiBuilder::new().max_rect(column));
    layout::scroll(&mut ui, "menu", |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            logo(ui, logo_width);
            let fresh = runs.latest().is_none() && progress.records.is_empty();
            let first = button(if fresh { "Play" } else { "Continue" }).large(MENU_WIDTH).lit(true);
            layout::focus_first(&ui.add(first).sends(commands, || Continue));
            if let Some(saved) = runs.latest().filter(|saved| !saved.game.is_won()) {
                let name = RichText::new(printable(&saved.game.level().about.name)).small().weak();
                ui.add(egui::Label::new(name).truncate());
            }
            let mut entry = |label| ui.add(button(label).large(MENU_WIDTH));
            entry("Levels").sends(commands, || Go::To(Screen::Select));
            entry("Endless and Daily").sends(commands, || Go::To(Screen::Endless));
            entry("Editor").sends(commands, || Edit::Resume);
            entry("Settings").sends(commands, || Go::To(Screen::Settings));
            entry("How to play").sends(commands, || Go::To(Screen::Help));
            if !IN_BROWSER {
                entry("Quit").sends(commands, || Quit);
            }
        });
    });
    let version = concat!("v", env!("CARGO_PKG_VERSION"));
    ctx.layer_painter(ui.layer_id()).text(
        window.max - vec2(10.0, 8.0),
        egui::Align2::RIGHT_BOTTOM,
        version,
        egui::FontId::proportional(12.0),
        theme::EDGE,
    );
}

fn logo(ui: &mut egui::Ui, width: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(width, width * 0.4), egui::Sense::hover());
    if let Some(logo) = art::logo(ui.ctx(), width) {
        ui.painter().image(
            logo.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}
