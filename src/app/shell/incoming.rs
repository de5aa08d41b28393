//! What comes in a link, or is pasted into the window or dropped on it. The editor opens a level,
//! and any other screen plays it.

use bevy::{prelude::*, window::FileDragAndDrop};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    app::{
        editor::{Edit, EditCommand},
        library::{
            backup::SavedData,
            opening::{PlayFile, PlayText},
        },
        play::level::Played,
        services::{
            clipboard::{Clipboard, PasteFromClipboard},
            navigation::{Screen, Screens},
            schedule::{Draw, Step},
        },
        view::ui::ScreenUi,
    },
    platform,
    store::{BACKUP_EXTENSION, Place},
};

pub fn plugin(app: &mut App) {
    app.add_observer(paste_from_clipboard)
        .add_systems(Update, take_dropped.in_set(Step::Collect))
        .add_systems(EguiPrimaryContextPass, take_clipboard_events.in_set(Draw::Prepare));
}

/// Opens the level in the page's address.
pub fn follow_link(mut commands: Commands) {
    let Some(code) = platform::shared_link().filter(|code| !code.is_empty()) else { return };
    commands.trigger(PlayText(code));
    // Once the player has moved on, a reload must not bring them back to this level.
    commands.add_observer(|_: On<Add, Played>| platform::forget_link());
}

fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    screens: Res<Screens>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        if path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(BACKUP_EXTENSION))
        {
            commands.trigger(SavedData::ImportFile(path.clone()));
        } else if screens.visible() == Screen::Editor {
            commands.trigger(Edit::Place(Place::File(path.clone())));
        } else {
            commands.trigger(PlayFile(Place::File(path.clone())));
        }
    }
}

fn take_clipboard_events(mut screen: ScreenUi, screens: Res<Screens>) {
    let ctx = screen.ctx();
    if ctx.text_edit_focused() {
        return;
    }
    for event in ctx.input(|input| input.events.clone()) {
        match (event, screens.current()) {
            (egui::Event::Copy, Screen::Editor) => screen.commands.trigger(EditCommand::Copy),
            (egui::Event::Cut, Screen::Editor) => screen.commands.trigger(EditCommand::Cut),
            (egui::Event::Paste(text), current) => paste(text, current, &mut screen.commands),
            _ => {}
        }
    }
}

fn paste_from_clipboard(
    _: On<PasteFromClipboard>,
    mut clipboard: Clipboard,
    screens: Res<Screens>,
    mut commands: Commands,
) {
    paste(clipboard.text().unwrap_or_default(), screens.current(), &mut commands);
}

fn paste(text: String, screen: Screen, commands: &mut Commands) {
    match screen {
        Screen::Editor => commands.trigger(EditCommand::Paste(text)),
        Screen::Title | Screen::Select | Screen::UnderWay | Screen::MyLevels => {
            commands.trigger(PlayText(text))
        }
        _ => {}
    }
}
