//! The level's name and statistics above the board, and its buttons below.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Label, Layout, RichText, Ui};

use super::Shown;
use crate::{
    app::{
        library::records::Score,
        play::{hints::Grade, solver::Solver},
        services::{
            input::{Control, Use},
            words::sentence,
        },
        view::{
            art::{Pose, Sprite},
            board::Mood,
            ui::{
                Sends, layout, theme,
                widgets::{GameButton, button},
            },
        },
    },
    puzzle::{Turns, format::printable},
    store::Origin,
};

/// A button that does what a control does, and shows its key.
pub(super) fn control<'a>(shown: &Shown, control: Control, label: &'a str) -> GameButton<'a> {
    button(label).key(shown.prompts.of(control)).pointer_only()
}

pub(super) fn heading(ui: &mut Ui, shown: &Shown, mood: Mood, commands: &mut Commands) {
    let (source, narrow) = (shown.played.source, layout::is_narrow(ui.ctx()));
    let about = &shown.game().level().about;
    ui.horizontal(|ui| {
        let (label, icon) =
            if source.is_none() { ("Back to the editor", "back") } else { ("Menu", "menu") };
        ui.add(control(shown, Control::Menu, label).icon(icon).show_label(false))
            .sends(commands, || Use(Control::Menu));
        let place = match source.map(|source| (&source.origin, source.number)) {
            None => "Test".into(),
            Some((_, Some(number))) => number.to_string(),
            Some((Origin::Endless(difficulty), _)) => sentence(difficulty.name()),
            Some((Origin::Daily(_), _)) => "Daily".into(),
            Some(_) => String::new(),
        };
        ui.label(RichText::new(place).size(22.0).color(mood.accent()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !narrow {
                statistics(shown).into_iter().rev().for_each(|statistic| statistic.show(ui));
            }
            let name = RichText::new(printable(&about.name)).size(22.0);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(name).truncate());
                if !about.author.is_empty() && ui.available_width() > 80.0 {
                    ui.add(
                        Label::new(
                            RichText::new(format!("by {}", printable(&about.author)))
                                .small()
                                .weak(),
                        )
                        .truncate(),
                    );
                }
            });
        });
    });
    if narrow {
        layout::centred_row(ui, "statistics", |ui| {
            statistics(shown).into_iter().for_each(|statistic| statistic.show(ui))
        });
    }
    if !about.note.is_empty() {
        let note = about.note.split_whitespace().take(200).collect::<Vec<_>>().join(" ");
        let mut note = egui::text::LayoutJob::simple(
            printable(&note).into(),
            egui::FontId::proportional(17.0),
            ui.visuals().weak_text_color(),
            ui.available_width(),
        );
        note.wrap.max_rows = 3;
        ui.label(note);
    }
}

/// A number with its name.
struct Statistic(&'static str, String, Color32);

impl Statistic {
    fn show(self, ui: &mut Ui) {
        let mut text = egui::text::LayoutJob::default();
        let style = |size, colour| egui::TextFormat {
            valign: Align::Center,
            ..egui::TextFormat::simple(egui::FontId::proportional(size), colour)
        };
        text.append(self.0, 0.0, style(14.0, ui.visuals().weak_text_color()));
        text.append(&self.1, 6.0, style(if self.1.len() > 6 { 15.0 } else { 22.0 }, self.2));
        ui.add_space(6.0);
        ui.add(Label::new(text).extend());
        ui.add_space(6.0);
    }
}

fn statistics(shown: &Shown) -> Vec<Statistic> {
    let game = shown.game();
    let par = match (shown.played.solver, shown.par()) {
        (_, Some(par)) => par.to_string(),
        (Solver::Working(_), _) => "…".into(),
        (Solver::Done(_), _) => "impossible".into(),
        (Solver::Refused(_), _) => "too large to solve".into(),
    };
    let words =
        |Score { moves, helped }| format!("{moves}{}", if helped { " with help" } else { "" });
    let best = shown
        .progress
        .records
        .get(shown.played.open.key())
        .and_then(Score::best)
        .map_or("–".into(), words);
    // A run keeps its help through days and other levels, so the player must be able to see that.
    let helped = game.is_helped() && !game.is_won() && shown.replay().is_none();
    vec![
        Statistic("Moves ", words(Score { moves: game.moves(), helped }), theme::CREAM),
        Statistic("Par ", par, theme::GOLD),
        Statistic("Best ", best, theme::CREAM),
    ]
}

pub(super) fn buttons(ui: &mut Ui, shown: &Shown, commands: &mut Commands) {
    let (game, width) = (shown.game(), ui.available_width());
    let (active, narrow) = (game.active(), layout::is_narrow(ui.ctx()));
    let whose = match game.level().board.turns {
        Turns::Free if shown.settings.two_players => "Two players".into(),
        Turns::Free => format!("{} · change", active.name()),
        Turns::Alternate => format!("{}'s turn · wait", active.name()),
    };
    let switch = |ui: &mut Ui, commands: &mut Commands| {
        let face = Sprite::Brother(active, Pose::South { blinking: false });
        let fill = theme::of_brother(active).lerp_to_gamma(theme::NIGHT, 0.62);
        ui.add(
            control(shown, Control::Switch, &whose).picture(face).fill(fill).min_size(190.0, 40.0),
        )
        .sends(commands, || Use(Control::Switch));
    };
    let hint = match shown.played.hint.grade() {
        None => "Hint",
        Some(Grade::WholeWay) => "Hide",
        Some(_) => "More",
    };
    let solve = if shown.played.autoplays { ("Stop", "pause") } else { ("Solve", "play") };
    let others = [
        (Control::Undo, ("Undo", "undo"), game.can_undo()),
        (Control::Redo, ("Redo", "redo"), game.can_redo()),
        (Control::Restart, ("Restart", "restart"), true),
        (Control::Hint, (hint, "hint"), true),
        (Control::ShowMoves, ("Moves", "moves"), true),
        (Control::Autoplay, solve, true),
        (Control::Help, ("Help", "help"), true),
    ];
    let other = |ui: &mut Ui, commands: &mut Commands, (which, (label, icon), enabled)| {
        let labelled = width > 1080.0
            || (width > 840.0 && matches!(which, Control::Undo | Control::Restart | Control::Hint))
            || (narrow && which == Control::ShowMoves);
        let button =
            control(shown, which, label).icon(icon).show_label(labelled).min_size(50.0, 40.0);
        ui.add_enabled(enabled, if width < 720.0 { button.key(None) } else { button })
            .sends(commands, || Use(which));
    };
    // A narrow window has two rows, and room for one more button in the first.
    let (upper, lower): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|other| !narrow || other.0 == Control::ShowMoves);
    layout::centred_row(ui, "buttons", |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        switch(ui, commands);
        upper.into_iter().for_each(|entry| other(ui, commands, entry));
    });
    if narrow {
        layout::centred_row(ui, "more buttons", |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            lower.into_iter().for_each(|entry| other(ui, commands, entry));
        });
    }
}
