//! What takes the place of the HUD's buttons after a win, and while a run is watched.

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard,
    egui::{Color32, RichText, Slider, Ui},
};
use chrono::NaiveDate;

use super::{Shown, hud::control};
use crate::{
    app::{
        input::{Control, Use},
        marks::Mark,
        notices::Notice,
        replay::{Replay, Steer},
        screens::Sends,
        solver::Solver,
        ui::{
            layout, theme,
            widgets::{self, button, count},
        },
    },
    puzzle::Game,
    store::{Improvement, Origin},
};

/// A finished run in words, such as "9 moves, 1 over par".
fn summary(game: &Game, solver: &Solver) -> String {
    let against_par = match solver.par(game).map(|par| game.moves().saturating_sub(par)) {
        Some(0) => ", right on par".into(),
        Some(over) => format!(", {over} over par"),
        None => String::new(),
    };
    format!(
        "{}{against_par}{}",
        count(game.moves(), "move"),
        if game.is_helped() { ", with help" } else { "" }
    )
}

pub fn copy_result(
    date: NaiveDate,
    game: &Game,
    solver: &Solver,
    clipboard: &mut EguiClipboard,
    commands: &mut Commands,
) {
    let line = format!("Ember Brothers Daily {date}: {}", summary(game, solver));
    clipboard.set_text(&line);
    commands.trigger(Notice::News(format!("Copied “{line}”")));
}

pub(super) fn banner(
    ui: &mut Ui,
    shown: &Shown,
    clipboard: &mut EguiClipboard,
    commands: &mut Commands,
) {
    let (session, narrow) = (&shown.session, layout::is_narrow(ui.ctx()));
    let game = &session.game;
    let mark = Mark::of((!game.is_helped()).then_some(game.moves()), shown.solver.par(game));
    layout::centred_row(ui, "result", |ui| {
        widgets::sprite(ui, mark.sprite(), 36.0, Color32::WHITE);
        let cheer = if mark == Mark::AtPar { "Perfect!" } else { "Both out!" };
        ui.label(RichText::new(cheer).size(if narrow { 19.0 } else { 26.0 }).color(theme::GOLD));
        ui.label(RichText::new(summary(game, &shown.solver)).size(if narrow {
            13.0
        } else {
            17.0
        }));
        if let Improvement::Shorter { previous } = shown.progress.latest
            && game.moves() < previous
            && !narrow
        {
            ui.label(RichText::new(format!("New best, down from {previous}")).color(theme::GOOD));
        }
    });
    let onwards = |ui: &mut Ui, commands: &mut Commands| {
        ui.add(
            control(shown, Control::Confirm, session.way_on(&shown.progress))
                .icon("next")
                .lit(true)
                .min_size(190.0, 40.0),
        )
        .sends(commands, || Use(Control::Confirm));
    };
    if narrow {
        onwards(ui, commands);
    }
    let roomy = ui.available_width() > 900.0;
    layout::centred_row(ui, "after", |ui| {
        let choices = [
            (Control::Undo, "Undo", "undo", true),
            (Control::Restart, "Try again", "restart", true),
            (Control::Hint, "My best", "play", shown.progress.records.get(session.key).is_some()),
            (Control::Autoplay, "Shortest", "play", shown.solver.table().is_some()),
        ];
        for (which, label, icon, _) in choices.into_iter().filter(|choice| choice.3) {
            let mut choice = control(shown, which, label).min_size(44.0, 40.0);
            choice =
                if roomy || icon != "play" { choice.icon(icon).show_label(roomy) } else { choice };
            ui.add(if narrow { choice.key(None) } else { choice }).sends(commands, || Use(which));
        }
        if let Origin::Daily(date) = session.origin
            && !narrow
            && ui.add(button("Copy result").pointer_only().min_size(0.0, 40.0)).clicked()
        {
            copy_result(date, game, &shown.solver, clipboard, commands);
        }
        if !narrow {
            onwards(ui, commands);
        }
    });
}

pub(super) fn replay_bar(ui: &mut Ui, shown: &Shown, replay: &Replay, commands: &mut Commands) {
    let (mut at, length, width) =
        (shown.session.game.moves(), replay.moves.len() as u32, ui.available_width());
    let narrow = layout::is_narrow(ui.ctx());
    let title = RichText::new(format!("{}: {}", replay.subject.title(), count(length, "move")))
        .color(theme::GOLD);
    if narrow {
        ui.label(title.clone());
    }
    layout::centred_row(ui, "slider", |ui| {
        if !narrow {
            ui.label(title);
        }
        ui.spacing_mut().slider_width =
            if narrow { width - 20.0 } else { (width - 300.0).min(520.0) };
        if ui.add(Slider::new(&mut at, 0..=length).show_value(false)).changed() {
            commands.trigger(Steer::Seek(at));
        }
    });
    layout::centred_row(ui, "steering", |ui| {
        let (label, icon) = if replay.rolling { ("Pause", "pause") } else { ("Play", "play") };
        let choices = [
            (Control::Undo, "Back", "back", false),
            (Control::Autoplay, label, icon, false),
            (Control::Redo, "On", "next", false),
            (Control::Confirm, "Take over", "swap", true),
            (Control::Menu, "Close", "menu", true),
        ];
        for (which, label, icon, worded) in choices {
            let choice =
                control(shown, which, label).min_size(44.0, 40.0).lit(which == Control::Confirm);
            let choice = if worded { choice } else { choice.icon(icon).show_label(false) };
            ui.add(if narrow { choice.key(None) } else { choice }).sends(commands, || Use(which));
        }
    });
}
