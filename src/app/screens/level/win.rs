//! What takes the place of the HUD's buttons after a win, and while a run is watched.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, RichText, Slider, Ui};

use super::{Shown, hud::control, message};
use crate::{
    app::{
        library::{medals::Medal, onwards::WayOn, records::Score, sharing},
        play::replay::{Replay, Steer},
        services::{
            input::{Control, Use},
            words::count,
        },
        view::{
            art::Sprite,
            tricks,
            ui::{
                Sends, layout, theme,
                widgets::{self, button},
            },
        },
    },
    store::Origin,
};

pub(super) fn banner(ui: &mut Ui, shown: &Shown, commands: &mut Commands) {
    let (played, game, narrow) = (&shown.played, shown.game(), layout::is_narrow(ui.ctx()));
    let score =
        played.win.map_or(Score { moves: game.moves(), helped: game.is_helped() }, |win| win.score);
    let (medal, best) = (
        Medal::of(score, shown.par()),
        shown.progress.records.get(played.open.key()).and_then(Score::best),
    );
    if let Some(needed) = played.tricks.answer().filter(|needed| !needed.is_empty()) {
        let above = ui.max_rect().with_max_y(ui.max_rect().top()).translate([0.0, -8.0].into());
        let noun = if needed.len() == 1 { "Trick" } else { "Tricks" };
        message::caption(
            ui,
            above,
            &format!("{noun} needed: {}", tricks::names(needed)),
            theme::CREAM,
        );
    }
    layout::centred_row(ui, "result", |ui| {
        widgets::sprite(ui, Sprite::of_medal(medal), 36.0, Color32::WHITE);
        let cheer = if medal == Medal::AtPar { "Perfect!" } else { "Both out!" };
        ui.label(RichText::new(cheer).size(if narrow { 19.0 } else { 26.0 }).color(theme::GOLD));
        ui.label(RichText::new(score.describe(shown.par())).size(if narrow { 13.0 } else { 17.0 }));
        if let Some(previous) = played.win.and_then(|win| win.beaten).filter(|_| !narrow) {
            ui.label(RichText::new(format!("New best, down from {previous}")).color(theme::GOOD));
        }
    });
    let onwards = |ui: &mut Ui, commands: &mut Commands| {
        ui.add(
            control(shown, Control::Confirm, WayOn::after(played.source, &shown.progress).label())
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
            (Control::Hint, "My best", "play", best.is_some()),
            (Control::Autoplay, "Shortest", "play", played.solver.table().is_some()),
        ];
        for (which, label, icon, _) in choices.into_iter().filter(|choice| choice.3) {
            let mut choice = control(shown, which, label).min_size(44.0, 40.0);
            choice =
                if roomy || icon != "play" { choice.icon(icon).show_label(roomy) } else { choice };
            ui.add(if narrow { choice.key(None) } else { choice }).sends(commands, || Use(which));
        }
        if let (Some(&Origin::Daily(date)), Some(best)) =
            (played.source.map(|source| &source.origin), best)
            && !narrow
        {
            ui.add(button("Copy result").pointer_only().min_size(0.0, 40.0))
                .sends(commands, || sharing::daily_result(date, best, shown.par()));
        }
        if !narrow {
            onwards(ui, commands);
        }
    });
}

pub(super) fn replay_bar(ui: &mut Ui, shown: &Shown, replay: &Replay, commands: &mut Commands) {
    let (mut at, length, width) = (shown.game().moves(), replay.length(), ui.available_width());
    let narrow = layout::is_narrow(ui.ctx());
    let title =
        RichText::new(format!("{}: {}", replay.title, count(length, "move"))).color(theme::GOLD);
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
        let (label, icon) = if replay.is_rolling() { ("Pause", "pause") } else { ("Play", "play") };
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
