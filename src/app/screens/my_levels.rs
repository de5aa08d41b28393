//! The player's own folder of levels, with its sub-folders as packs.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, FontId, RichText},
};

use super::thumbnails::{self, Thumbnails};
use crate::{
    app::{
        editor::Edit,
        library::{my_levels::MyLevels, opening::Play},
        services::{
            clipboard::PasteFromClipboard,
            navigation::{Screen, on},
            saving::Saver,
            schedule::Draw,
        },
        view::{
            art::Sprite,
            board::Mood,
            ui::{
                ScreenUi, Sends, layout, theme,
                widgets::{self, button, report_text},
            },
        },
    },
    platform::IN_BROWSER,
    puzzle::format::printable,
    store::Origin,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::MyLevels)));
}

fn draw(
    mut screen: ScreenUi,
    mut thumbnails: Thumbnails,
    levels: Res<MyLevels>,
    saver: Res<Saver>,
) {
    screen.page("My levels", 1100.0, |ui, commands| {
        ui.horizontal_wrapped(|ui| {
            layout::focus_first(
                &ui.add(button("New level").icon("brush")).sends(commands, || Edit::Blank),
            );
            if IN_BROWSER {
                ui.label(RichText::new("Paste a share code here to play it.").small().weak());
            } else {
                ui.add(button("Play a copied code")).sends(commands, || PasteFromClipboard);
            }
            if let Some(folder) = saver.store().my_levels_folder() {
                ui.label(RichText::new(printable(&folder.to_string_lossy())).small().weak());
            }
        });
        let Some(packs) = &levels.packs else { return };
        if packs.iter().all(|pack| pack.entries.is_empty()) {
            ui.add_space(20.0);
            ui.label("Nothing here yet. Levels that you save in the editor appear here.");
        }
        layout::scroll(ui, "packs", |ui| {
            for pack in packs {
                if !pack.name.is_empty() {
                    ui.add_space(6.0);
                    ui.label(RichText::new(printable(&pack.name)).size(21.0).color(theme::GOLD));
                }
                thumbnails::grid(ui, &pack.entries, |ui, width, entry| match &entry.level {
                    Ok(level) => {
                        let card = thumbnails.card(ui, width, "", level, Mood::default());
                        card.sends(commands, || {
                            Play::new(level.clone(), Origin::MyLevel(entry.name.clone()))
                        });
                    }
                    Err(_) => {
                        let (card, picture) = thumbnails::card(ui, width, "", &entry.name);
                        widgets::paint_sprite(
                            ui.painter(),
                            Sprite::Icon("warning"),
                            picture.center() - egui::vec2(0.0, 12.0),
                            32.0,
                            theme::ALARM,
                        );
                        ui.painter().text(
                            picture.center() + egui::vec2(0.0, 22.0),
                            Align2::CENTER_CENTER,
                            "see below",
                            FontId::proportional(13.0),
                            theme::MUTED,
                        );
                        card.sends(commands, || Edit::Place(entry.place()));
                    }
                });
                for report in pack.entries.iter().filter_map(|entry| entry.level.as_ref().err()) {
                    layout::card()
                        .inner_margin(10)
                        .show(ui, |ui| ui.label(report_text(report).color(theme::ALARM)));
                }
            }
        });
    });
}
