//! Levels that come in a link, or are pasted into the window or dropped on it. The editor opens
//! them, and any other screen plays them.

use bevy::{prelude::*, window::FileDragAndDrop};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{
    Draw, Step,
    editor::{Command, Edit},
    jobs::{self, Job},
    levels::{self, Continue, LevelOpened, Play, PlayText},
    navigation::{Screen, Screens},
    notices::Notice,
    records::Progress,
    saves::Saves,
    screens::Frame,
};
use crate::{
    platform,
    puzzle::format,
    store::{Origin, Place},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped.in_set(Step::Collect))
        .add_systems(EguiPrimaryContextPass, take_clipboard.in_set(Draw::Prepare));
}

/// Opens the level in the page's address. On a reload, that is the game in progress.
pub fn follow_link(progress: Res<Progress>, mut commands: Commands) {
    let Some(code) = platform::shared_link().filter(|code| !code.is_empty()) else { return };
    let linked = format::read_level("<link>", code.as_bytes()).ok();
    match progress
        .game
        .as_ref()
        .filter(|saved| Some(&**saved.game.level()) == linked.as_ref() && !saved.game.is_won())
    {
        Some(_) => commands.trigger(Continue),
        None => commands.trigger(PlayText(code)),
    }
    // Once the player has moved on, a reload must not bring this level back over their game.
    commands.add_observer(|_: On<LevelOpened>| platform::forget_link());
}

fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    (screens, saves): (Res<Screens>, Res<Saves>),
    mut reading: Local<Option<Job<Result<Play, String>>>>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let (place, origin) = (Place::File(path_buf.clone()), Origin::File(path_buf.clone()));
        match screens.visible() {
            Screen::Editor => commands.trigger(Edit::Place(place)),
            _ => {
                *reading =
                    Some(saves.ask(move |store| {
                        Ok(Play::new(levels::read_place(&place, store)?, origin))
                    }))
            }
        }
    }
    match jobs::finish(&mut reading) {
        Some(Ok(play)) => commands.trigger(play),
        Some(Err(report)) => commands.trigger(Notice::Problem(report)),
        None => {}
    }
}

fn take_clipboard(mut frame: Frame, screens: Res<Screens>) {
    let ctx = frame.ctx();
    if ctx.text_edit_focused() {
        return;
    }
    for event in ctx.input(|input| input.events.clone()) {
        match (event, screens.current()) {
            (egui::Event::Copy, Screen::Editor) => frame.commands.trigger(Command::Copy),
            (egui::Event::Cut, Screen::Editor) => frame.commands.trigger(Command::Cut),
            (egui::Event::Paste(text), Screen::Editor) => {
                frame.commands.trigger(Command::Paste(text))
            }
            (egui::Event::Paste(text), Screen::Title | Screen::Select | Screen::MyLevels) => {
                frame.commands.trigger(PlayText(text))
            }
            _ => {}
        }
    }
}
