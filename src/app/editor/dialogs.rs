//! The small cards that open over the editor.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText},
};

use super::{
    Edit, Editor,
    commands::Share,
    work::{FileCommand, ReplaceAnyway, Replacement},
};
use crate::{
    app::{
        services::{
            clipboard::PasteFromClipboard,
            input::{KeyboardLayout, Shortcut},
            navigation::{Screen, on},
            schedule::Draw,
        },
        view::ui::{ScreenUi, Sends, closing_entry as entry, theme},
    },
    platform::IN_BROWSER,
};

pub const SHARE: Screen = Screen::Dialog("Share");
pub const EDITOR_KEYS: Screen = Screen::Dialog("Editor keys");
pub const FILE_CHANGED: Screen = Screen::Dialog("The file has changed");
pub const WORK_NOT_KEPT: Screen = Screen::Dialog("Your work is not kept");

pub fn plugin(app: &mut App) {
    let dialogs = (
        share.run_if(on(SHARE)),
        keys.run_if(on(EDITOR_KEYS)),
        file_changed.run_if(on(FILE_CHANGED)),
        work_not_kept.run_if(on(WORK_NOT_KEPT)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(Draw::Dialog));
}

fn share(mut screen: ScreenUi) {
    screen.dialog(320.0, |ui, commands| {
        entry(ui, commands, if IN_BROWSER { "Copy a link" } else { "Copy the share code" })
            .sends(commands, || Share::Code);
        entry(ui, commands, "Copy as RON").sends(commands, || Share::Ron);
        entry(ui, commands, "Copy as classic text").sends(commands, || Share::Classic);
        if !IN_BROWSER {
            entry(ui, commands, "Paste a code or a level").sends(commands, || PasteFromClipboard);
        }
        entry(ui, commands, "Close");
    });
}

fn keys(mut screen: ScreenUi, layout: Res<KeyboardLayout>) {
    let by_other_means = [("A tile's letter or sign", "take that tile"), ("Right button", "erase")];
    screen.dialog(560.0, |ui, commands| {
        ui.spacing_mut().interact_size.y = 18.0;
        egui::Grid::new("keys").spacing([14.0, 3.0]).show(ui, |ui| {
            let others = by_other_means.map(|(keys, meaning)| (keys.into(), meaning));
            for (keys, meaning) in others.into_iter().chain(Shortcut::help(&layout)) {
                ui.label(RichText::new(keys).size(14.0).color(theme::GOLD));
                ui.label(RichText::new(meaning).size(14.0));
                ui.end_row();
            }
        });
        entry(ui, commands, "Close");
    });
}

fn file_changed(mut screen: ScreenUi, editor: Res<Editor>) {
    screen.dialog(400.0, |ui, commands| {
        ui.label("It was saved elsewhere after you opened it.");
        entry(ui, commands, "Keep both: save mine in My levels")
            .sends(commands, || FileCommand::SaveApart);
        if let Some(place) = &editor.file.place {
            entry(ui, commands, "Open theirs, and keep mine under New")
                .sends(commands, || Edit::Reload(place.clone()));
        }
        entry(ui, commands, "Overwrite it with mine").sends(commands, || FileCommand::Overwrite);
        entry(ui, commands, "Close");
    });
}

fn work_not_kept(mut screen: ScreenUi, replacement: Res<Replacement>) {
    let is_read = screen.has_been_read();
    screen.dialog(400.0, |ui, commands| {
        ui.label(format!("Going on would lose it: {}.", replacement.obstacle));
        entry(ui, commands, "Keep working on it");
        entry(ui, commands, if IN_BROWSER { "Download it" } else { "Save it elsewhere" })
            .sends(commands, || FileCommand::SaveAs);
        entry(ui, commands, "Copy it as text").sends(commands, || Share::Ron);
        ui.add_enabled_ui(is_read, |ui| {
            entry(ui, commands, "Discard it, and go on").sends(commands, || ReplaceAnyway)
        });
    });
}
