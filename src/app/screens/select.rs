//! Level select: every chapter, with every level open from the start.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, RichText},
};
use strum::VariantArray;

use super::{
    thumbnails::{self, Thumbnails},
    under_way,
};
use crate::{
    app::{
        library::{medals::Medal, opening::Play, runs::Runs},
        services::{
            navigation::{Go, Screen, on},
            schedule::Draw,
        },
        view::{
            art::Sprite,
            board::Mood,
            ui::{
                ScreenUi, Sends, layout,
                widgets::{self, button},
            },
        },
    },
    store::{
        Origin,
        campaign::{self, Number},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Select)));
}

fn draw(mut screen: ScreenUi, mut thumbnails: Thumbnails, runs: Res<Runs>) {
    let latest = runs.latest().and_then(|run| campaign::number_of(run.key));
    let first = latest.unwrap_or(Number { chapter: 1, level: 1 });
    screen.page("Levels", 1100.0, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            ui.add(button("My levels")).sends(commands, || Go::To(Screen::MyLevels));
            ui.add(button("Endless and Daily")).sends(commands, || Go::To(Screen::Endless));
            under_way::entry(ui, &runs, commands);
            let has_room = ui.ctx().viewport_rect().width() > 860.0;
            for &medal in Medal::VARIANTS.iter().filter(|_| has_room) {
                ui.add_space(8.0);
                widgets::sprite(ui, Sprite::of_medal(medal), 20.0, Color32::WHITE);
                ui.label(RichText::new(medal.to_string()).small().weak());
            }
        });
        layout::scroll(ui, "chapters", |ui| {
            for (chapter, contents) in (1..).zip(campaign::chapters()) {
                let mood = Mood(chapter - 1);
                let won = contents
                    .levels
                    .iter()
                    .filter(|level| thumbnails.medals.of(level).is_some())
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
