//! The menu over a level.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::{Frame, Sends, level::win};
use crate::{
    app::{
        Draw,
        editor::{self, Edit},
        endless::{Dig, Wish},
        input::{Control, Use},
        levels::Session,
        navigation::{Go, Screen, on},
        records::Progress,
        reload::Watched,
        replay::Watch,
        solver::Solver,
        ui::{layout, widgets::button},
    },
    store::Origin,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(on(Screen::Pause)));
}

fn draw(
    mut frame: Frame,
    mut session: ResMut<Session>,
    (progress, solver): (Res<Progress>, Res<Solver>),
    watched: Option<Res<Watched>>,
    mut clipboard: ResMut<EguiClipboard>,
) {
    frame.dialog("Paused", 280.0, |ui, commands| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let width = ui.available_width();
        layout::focus_first(
            &ui.add(button("Resume").large(width).lit(true)).sends(commands, || Go::Back),
        );
        let mut entry = |label| ui.add(button(label).min_size(width, 34.0));
        entry("Restart").sends(commands, || Go::Back).sends(commands, || Use(Control::Restart));
        if let Origin::Endless(difficulty) = session.origin {
            entry("Skip this level").sends(commands, || Dig(Wish::Endless(difficulty)));
        }
        entry("Levels").sends(commands, || Go::Only(Screen::Select));
        if progress.records.get(session.key).is_some() {
            entry("Watch my best run").sends(commands, || Watch::Best);
            if solver.table().is_some() {
                entry("Watch the shortest way").sends(commands, || Watch::Shortest);
                entry("Study this level").sends(commands, || {
                    session.note_spoiler();
                    Edit::Study(session.level().to_draft())
                });
            }
        }
        if let Origin::Daily(date) = session.origin
            && session.game.is_won()
            && entry("Copy my result").clicked()
        {
            win::copy_result(date, &session.game, &solver, &mut clipboard, commands);
        }
        if let Some(watched) = &watched {
            entry("Edit this level").sends(commands, || Edit::Place(watched.place.clone()));
        }
        entry("Edit a copy").sends(commands, || Edit::Copy(session.level().to_draft()));
        if entry("Copy the share code").clicked() {
            editor::share(&session.level().to_draft(), &mut clipboard, commands);
        }
        entry("How to play").sends(commands, || Go::To(Screen::Help));
        entry("Settings").sends(commands, || Go::To(Screen::Settings));
        entry("Title screen").sends(commands, || Go::To(Screen::Title));
    });
}
