//! The level screen: the board, with the HUD above and below it.

pub mod board;
mod commands;
mod hint_words;
mod hud;
mod message;
mod pointer;
mod win;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, Stroke, UiBuilder},
};
pub use commands::Situation;

use self::{board::BoardPainter, message::Setback};
use crate::{
    app::{
        library::{
            opening::Source,
            records::{Progress, Win},
            reload::LevelFile,
        },
        play::{
            autoplay::Autoplay,
            dead_ends::DeadEnd,
            hints::Hint,
            level::{InSight, OpenLevel},
            replay::Replay,
            solver::Solver,
            stuck::Stuck,
            tricks::LevelTricks,
        },
        services::{
            input::Prompts,
            navigation::{Screen, showing},
            schedule::Draw,
            settings::Settings,
        },
        view::ui::{ScreenUi, layout, theme, widgets::report_text},
    },
    puzzle::Game,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, commands::plugin, message::plugin)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(showing(Screen::Level)),
    );
}

/// What every layer knows of the level being played.
#[derive(QueryData)]
struct PlayedLevel {
    entity: Entity,
    open: &'static OpenLevel,
    solver: &'static Solver,
    hint: &'static Hint,
    dead_end: &'static DeadEnd,
    stuck: &'static Stuck,
    tricks: &'static LevelTricks,
    autoplays: Has<Autoplay>,
    /// `None` in test play.
    source: Option<&'static Source>,
    file: Option<&'static LevelFile>,
    win: Option<&'static Win>,
    setback: Option<&'static Setback>,
}

/// Everything that the HUD shows.
#[derive(SystemParam)]
struct Shown<'w, 's> {
    played: Single<'w, 's, PlayedLevel>,
    in_sight: Single<'w, 's, (&'static OpenLevel, Option<&'static Replay>), With<InSight>>,
    progress: Res<'w, Progress>,
    settings: Res<'w, Settings>,
    prompts: Prompts<'w>,
}

impl Shown<'_, '_> {
    /// The game on the board, which may be a replay's.
    fn game(&self) -> &Game {
        self.in_sight.0.game()
    }

    fn replay(&self) -> Option<&Replay> {
        self.in_sight.1
    }

    fn par(&self) -> Option<u32> {
        self.played.solver.par(self.game())
    }
}

/// The heading is drawn over the board, which therefore goes by where the heading last ended.
fn draw(mut screen: ScreenUi, shown: Shown, mut board: BoardPainter, mut heading_ends: Local<f32>) {
    let ctx = screen.ctx();
    let (mut root, window) =
        (layout::root(&ctx, "level"), ctx.viewport_rect().shrink2(egui::vec2(12.0, 10.0)));
    let mut panel = |rect| {
        root.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Center)))
    };

    // The foot keeps its height whatever is in it, so that the board never jumps.
    let foot =
        window.with_min_y(window.bottom() - if layout::is_narrow(&ctx) { 138.0 } else { 84.0 });
    let room = ctx.viewport_rect().with_min_y(*heading_ends).with_max_y(foot.top());
    if room.is_positive() {
        board.show(&mut panel(room), &mut screen, &shown);
    }
    let mut top = panel(window);
    hud::heading(&mut top, &shown, board.mood(), &mut screen.commands);
    if let Some(report) = shown.played.file.and_then(|file| file.error.as_ref()) {
        let card = layout::card().inner_margin(10).stroke(Stroke::new(1.5, theme::ALARM));
        card.show(&mut top, |ui| ui.with_layout(default(), |ui| ui.label(report_text(report))));
    }
    if std::mem::replace(&mut *heading_ends, top.min_rect().bottom()) != *heading_ends {
        ctx.request_discard("the board's room changed");
    }
    let (ui, commands) = (&mut panel(foot), &mut screen.commands);
    match shown.replay() {
        Some(replay) => win::replay_bar(ui, &shown, replay, commands),
        None if shown.game().is_won() => win::banner(ui, &shown, commands),
        None => {
            message::line(ui, &shown, commands);
            hud::buttons(ui, &shown, commands);
        }
    }
}
