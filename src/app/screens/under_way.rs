//! Every unfinished run, so that a generated or shared level can be found again.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::thumbnails::{self, Thumbnails};
use crate::{
    app::{
        library::{opening::Play, runs::Runs},
        services::{
            navigation::{Go, Screen, showing},
            schedule::Draw,
            words::sentence,
        },
        view::{
            board::Mood,
            ui::{ScreenUi, Sends, layout, widgets::button},
        },
    },
    store::{Origin, SavedRun, campaign},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(showing(Screen::UnderWay)),
    );
}

/// The button that leads here, if there is anything to see.
pub fn entry(ui: &mut Ui, runs: &Runs, commands: &mut Commands) {
    let count = runs.to_come_back_to().len();
    if count > 0 {
        ui.add(button(&format!("Under way ({count})")).icon("play"))
            .sends(commands, || Go::To(Screen::UnderWay));
    }
}

fn draw(mut screen: ScreenUi, mut thumbnails: Thumbnails, runs: Res<Runs>) {
    let runs = runs.to_come_back_to();
    screen.page("Under way", 1100.0, |ui, commands| {
        if runs.is_empty() {
            ui.label("Nothing is under way. A level that you leave unfinished waits for you here.");
        }
        layout::scroll(ui, "runs", |ui| {
            thumbnails::grid(ui, &runs, |ui, width, run| {
                let mood = campaign::number_of(run.key).map_or(Mood::default(), Mood::of_chapter);
                let card = thumbnails.card(ui, width, &whence(run), run.game.level(), mood);
                layout::focus_first(&card.sends(commands, || Play::as_left(run)));
            });
        });
    });
}

fn whence(run: &SavedRun) -> String {
    match (&run.origin, campaign::number_of(run.key)) {
        (Origin::Campaign | Origin::Shared, Some(number)) => number.to_string(),
        (Origin::Campaign | Origin::Shared, _) => "Shared".into(),
        (Origin::File(_), _) => "File".into(),
        (Origin::MyLevel(_), _) => "Mine".into(),
        (Origin::Endless(difficulty), _) => sentence(difficulty.name()),
        (Origin::Daily(date), _) => date.format("%-d %b").to_string(),
    }
}
