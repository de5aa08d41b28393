//! The menu over a level.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        editor::Edit,
        library::{
            generated::{Generated, PlayGenerated},
            opening::Source,
            records::{Progress, Score},
            reload::LevelFile,
            runs::PassOver,
            sharing,
        },
        play::{level::OpenLevel, replay::Watch, solver::Solver, turns::Action},
        services::{
            navigation::{Go, Screen, on},
            notices::Notice,
            schedule::Draw,
        },
        view::ui::{ScreenUi, Sends, layout, widgets::button},
    },
    store::Origin,
};

pub const PAUSE: Screen = Screen::Dialog("Paused");

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(on(PAUSE)));
}

fn draw(
    mut screen: ScreenUi,
    played: Single<(&OpenLevel, &Solver, &Source, Option<&LevelFile>)>,
    progress: Res<Progress>,
) {
    let (open, solver, source, file) = *played;
    let (record, draft) = (progress.records.get(open.key()), || open.level().to_draft());
    screen.dialog(280.0, |ui, commands| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let width = ui.available_width();
        layout::focus_first(
            &ui.add(button("Resume").large(width).lit(true)).sends(commands, || Go::Back),
        );
        let mut entry = |label| ui.add(button(label).min_size(width, 34.0));
        entry("Restart").sends(commands, || Go::Back).sends(commands, || Action::Restart);
        if let Origin::Endless(difficulty) = source.origin {
            entry("Skip this level")
                .sends(commands, || PassOver)
                .sends(commands, || PlayGenerated(Generated::Endless(difficulty)));
        }
        entry("Levels").sends(commands, || Go::Only(Screen::Select));
        if let Some(record) = record {
            entry("Watch my best run").sends(commands, || Watch::Best(record.clone()));
            if solver.table().is_some() {
                entry("Watch the shortest way").sends(commands, || Watch::Shortest);
                entry("Study this level").sends(commands, || Edit::Study(draft()));
            }
        }
        if let (&Origin::Daily(date), Some(best)) = (&source.origin, record.and_then(Score::best)) {
            entry("Copy my result")
                .sends(commands, || sharing::daily_result(date, best, solver.par(open.game())));
        }
        if let Some(file) = file {
            entry("Edit this level").sends(commands, || Edit::Place(file.place.clone()));
        }
        entry("Edit a copy").sends(commands, || Edit::Copy(draft()));
        if entry("Copy the share code").clicked() {
            match sharing::share_code(&draft()) {
                Ok(request) => commands.trigger(request),
                Err(why) => commands.trigger(Notice::Problem(why)),
            }
        }
        entry("How to play").sends(commands, || Go::To(Screen::Help));
        entry("Settings").sends(commands, || Go::To(Screen::Settings));
        entry("Title screen").sends(commands, || Go::To(Screen::Title));
    });
}
