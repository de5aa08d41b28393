//! Choosing the Daily, or a difficulty of Endless.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, RichText, Ui},
};

use super::under_way;
use crate::app::{
    library::{
        generated::{self, Generated, GeneratedLevels, PlayGenerated},
        medals::{Medal, Medals},
        runs::Runs,
        sharing,
    },
    services::{
        navigation::{Screen, showing},
        schedule::Draw,
        words::{count, sentence},
    },
    view::{
        art::Sprite,
        ui::{
            ScreenUi, Sends, layout, theme,
            widgets::{self, button},
        },
    },
};
use crate::{puzzle::Level, store::LevelKey};
use chrono::NaiveDate;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(showing(Screen::Endless)),
    );
}

fn describe(kind: Generated) -> (String, String) {
    match kind {
        Generated::Daily(date) => (
            "Today's puzzle".into(),
            format!(
                "{}. The same for everyone, and harder as the week goes on.",
                date.format("%A %-d %B")
            ),
        ),
        Generated::Endless(difficulty) => {
            let least = *difficulty.handoffs().start();
            (
                sentence(difficulty.name()),
                format!(
                    "One new cave after another. You must change brother at least {least} times."
                ),
            )
        }
    }
}

fn draw(mut screen: ScreenUi, levels: Res<GeneratedLevels>, runs: Res<Runs>, mut medals: Medals) {
    screen.page("Endless and Daily", 620.0, |ui, commands| {
        layout::scroll(ui, "offers", |ui| {
            for kind in generated::offers() {
                let (label, description) = describe(kind);
                let is_daily = matches!(kind, Generated::Daily(_));
                layout::card().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.horizontal_wrapped(|ui| {
                        layout::focus_first(
                            &ui.add(button(&label).large(190.0).lit(is_daily))
                                .sends(commands, || PlayGenerated(kind)),
                        );
                        if levels.awaited == Some(kind) {
                            ui.spinner();
                            ui.label(RichText::new("Digging…").color(theme::GOLD));
                        } else if let (Generated::Daily(date), Some(level)) =
                            (kind, levels.level(kind))
                        {
                            daily_standing(ui, date, level, &runs, &mut medals, commands);
                        }
                    });
                    ui.label(RichText::new(description).size(14.0).weak());
                });
                ui.add_space(if is_daily { 14.0 } else { 0.0 });
            }
            under_way::entry(ui, &runs, commands);
        });
    });
}

fn daily_standing(
    ui: &mut Ui,
    date: NaiveDate,
    level: &Arc<Level>,
    runs: &Runs,
    medals: &mut Medals,
    commands: &mut Commands,
) {
    if let Some((score, par)) = medals.best(level) {
        let medal = Medal::of(score, par);
        widgets::sprite(ui, Sprite::of_medal(medal), 28.0, Color32::WHITE);
        ui.label(medal.to_string());
        ui.add(button("Copy my result"))
            .sends(commands, || sharing::daily_result(date, score, par));
    } else if let Some(run) = runs.under_way(LevelKey::of(level)) {
        ui.label(format!("under way: {}", count(run.game.moves(), "move")));
    }
}
