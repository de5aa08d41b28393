//! The level's name and figures above the board, and its buttons below.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Color32, Label, Layout, RichText, Ui};

use super::Shown;
use crate::{
    app::{
        art::{Pose, Sprite},
        hints::Grade,
        input::{Control, Use},
        screens::Sends,
        solver::Solver,
        ui::{
            layout, theme,
            widgets::{Button, button, sentence},
        },
    },
    puzzle::{Turns, format::printable},
    store::Origin,
};

/// A button that does what a control does, and shows its key.
pub fn control<'a>(shown: &Shown, control: Control, label: &'a str) -> Button<'a> {
    button(label).key(shown.prompts.of(control)).pointer_only()
}

pub fn heading(ui: &mut Ui, shown: &Shown, commands: &mut Commands) {
    let (session, narrow) = (&shown.session, layout::is_narrow(ui.ctx()));
    let about = &session.level().about;
    ui.horizontal(|ui| {
        let (label, icon) =
            if session.is_trial { ("Back to the editor", "back") } else { ("Menu", "menu") };
        ui.add(control(shown, Control::Menu, label).icon(icon).show_label(false))
            .sends(commands, || Use(Control::Menu));
        let place = match (&session.origin, session.number) {
            _ if session.is_trial => "Test".into(),
            (_, Some(number)) => number.to_string(),
            (&Origin::Endless(difficulty), _) => sentence(difficulty.name()),
            (Origin::Daily(_), _) => "Daily".into(),
            _ => String::new(),
        };
        ui.label(RichText::new(place).size(22.0).color(session.mood.accent()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !narrow {
                figures(shown).into_iter().rev().for_each(|figure| figure.show(ui));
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
        layout::centred_row(ui, "figures", |ui| {
            figures(shown).into_iter().for_each(|figure| figure.show(ui))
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
struct Figure(&'static str, String, Color32);

impl Figure {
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

fn figures(shown: &Shown) -> Vec<Figure> {
    let (game, solver) = (&shown.session.game, &shown.solver);
    let par = match (&**solver, solver.par(game)) {
        (_, Some(par)) => par.to_string(),
        (Solver::Working(_), _) => "…".into(),
        (Solver::Done(_), _) => "impossible".into(),
        (Solver::Refused(_), _) => "too large to solve".into(),
    };
    let best = match shown
        .progress
        .records
        .get(shown.session.key)
        .map(|record| (record.best(), record.best_helped()))
    {
        Some((Some(best), _)) => best.to_string(),
        Some((None, Some(helped))) => format!("{helped} with help"),
        _ => "–".into(),
    };
    vec![
        Figure("Moves ", game.moves().to_string(), theme::CREAM),
        Figure("Par ", par, theme::GOLD),
        Figure("Best ", best, theme::CREAM),
    ]
}

pub fn buttons(ui: &mut Ui, shown: &Shown, commands: &mut Commands) {
    let (game, width) = (&shown.session.game, ui.available_width());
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
    let hint = match shown.hint.grade {
        None => "Hint",
        Some(Grade::Goal | Grade::Stretch) => "More",
        Some(Grade::WholeWay) => "Hide",
    };
    let solve = if shown.autoplay.is_some() { ("Stop", "pause") } else { ("Solve", "play") };
    let others = [
        (Control::Undo, ("Undo", "undo"), game.can_undo()),
        (Control::Redo, ("Redo", "redo"), game.can_redo()),
        (Control::Restart, ("Restart", "restart"), true),
        (Control::Hint, (hint, "hint"), true),
        (Control::Autoplay, solve, true),
        (Control::Help, ("Help", "help"), true),
    ];
    if narrow {
        switch(ui, commands);
    }
    layout::centred_row(ui, "buttons", |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        if !narrow {
            switch(ui, commands);
        }
        for (which, (label, icon), enabled) in others {
            let labelled = width > 960.0
                || (width > 740.0
                    && matches!(which, Control::Undo | Control::Restart | Control::Hint));
            let mut button =
                control(shown, which, label).icon(icon).show_label(labelled).min_size(50.0, 40.0);
            if narrow {
                button = button.key(None);
            }
            ui.add_enabled(enabled, button).sends(commands, || Use(which));
        }
    });
}
