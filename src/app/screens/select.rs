//! Level select: every chapter, with every level open from the start.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, RichText},
};

use super::{
    Frame, Sends,
    thumbnails::{self, Thumbnails},
};
use crate::{
    app::{
        Draw,
        board::Mood,
        levels::Play,
        marks::Mark,
        navigation::{Go, Screen, on},
        records::Progress,
        ui::{
            layout,
            widgets::{self, button},
        },
    },
    store::{
        LevelKey, Origin,
        campaign::{self, Number},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Select)));
}

fn draw(mut frame: Frame, mut thumbnails: Thumbnails, progress: Res<Progress>) {
    let latest = progress
        .game
        .as_ref()
        .and_then(|saved| campaign::number_of(LevelKey::of(saved.game.level())));
    let first = latest.unwrap_or(Number { chapter: 1, level: 1 });
    frame.page("Levels", 1100.0, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            ui.add(button("My levels")).sends(commands, || Go::To(Screen::MyLevels));
            ui.add(button("Endless and Daily")).sends(commands, || Go::To(Screen::Endless));
            for mark in Mark::ALL
                .into_iter()
                .filter(|_| ui.ctx().viewport_rect().width() > 700.0)
                .collect::<Vec<_>>()
            {
                ui.add_space(8.0);
                widgets::sprite(ui, mark.sprite(), 20.0, Color32::WHITE);
                ui.label(RichText::new(mark.name()).small().weak());
            }
        });
        layout::scroll(ui, "chapters", |ui| {
            for (chapter, contents) in (1..).zip(campaign::chapters()) {
                let mood = Mood(chapter - 1);
                let won = contents
                    .levels
                    .iter()
                    .filter(|level| thumbnails.marks.of(level).is_some())
                    .count();
                ui.add_space(6.0);
                ui.horizontal(|ui| {
                    ui.label(
                        RichText::new(format!("{chapter}  {}", contents.title))
                            .size(21.0)
                            .color(mood.accent()),
                    );
                    ui.label(
                        RichText::new(format!("{won} of {} won", contents.levels.len()))
                            .small()
                            .weak(),
                    );
                });
                let numbered: Vec<_> =
                    (1..).map(|level| Number { chapter, level }).zip(&contents.levels).collect();
                thumbnails::grid(ui, &numbered, |ui, width, &(number, level)| {
                    let card = thumbnails.card(ui, width, &number.to_string(), level, mood);
                    let card = card.sends(commands, || Play::new(level.clone(), Origin::Campaign));
                    if number == first {
                        layout::focus_first(&card);
                    }
                });
            }
        });
    });
}
