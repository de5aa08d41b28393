//! The part of the side panel that describes the level: its words and rules, and what it is meant to need.

use bevy::prelude::*;
use bevy_egui::egui::{Response, RichText, TextEdit, Ui, vec2};

use super::{
    commands::Describe,
    spoilers::{ShowSpoilers, Spoilers},
};
use crate::{
    app::view::{
        tricks::Lesson,
        ui::{
            Sends,
            widgets::{self, button},
        },
    },
    editing::Field,
    puzzle::{Draft, GearSet, Tricks, Turns, limits::MAX_HINTS},
};

fn text_field(
    ui: &mut Ui,
    field: Field,
    label: &str,
    text: &str,
    width: f32,
    commands: &mut Commands,
) -> Response {
    let mut text = text.to_owned();
    let edit =
        TextEdit::singleline(&mut text).id_salt(label).hint_text(label).margin(vec2(8.0, 5.0));
    let response = ui.add(edit.desired_width(width));
    if response.changed() {
        commands.trigger(Describe::Text(field, text));
    }
    response
}

/// `naming` puts the keyboard in the first field.
pub fn words_and_rules(ui: &mut Ui, draft: &Draft, naming: bool, commands: &mut Commands) {
    let about = &draft.about;
    for (field, label, text) in [
        (Field::Name, "Name", &about.name),
        (Field::Author, "Author", &about.author),
        (Field::Note, "Note", &about.note),
    ] {
        let response = text_field(ui, field, label, text, f32::INFINITY, commands);
        if naming && field == Field::Name {
            response.request_focus();
        }
    }
    let (mut turns, choices) =
        (draft.turns, [(Turns::Free, "Free"), (Turns::Alternate, "Take turns")]);
    if ui.horizontal(|ui| widgets::choice(ui, &mut turns, &choices)).inner {
        commands.trigger(Describe::Turns(turns));
    }
    ui.horizontal(|ui| {
        for gear in GearSet::all() {
            ui.add(button(&gear.to_string()).lit(draft.gear.contains(gear)).min_size(44.0, 32.0))
                .sends(commands, || Describe::Gear(draft.gear ^ gear));
        }
    });
}

pub fn needs_and_hints(ui: &mut Ui, draft: &Draft, spoilers: &Spoilers, commands: &mut Commands) {
    let remark = |ui: &mut Ui, text| _ = ui.label(RichText::new(text).small().weak());
    if spoilers.are_locked {
        return remark(ui, "Win this level first, or change it, to see its tricks and hints.");
    }
    if !spoilers.are_shown {
        ui.add(button("Show tricks and hints").min_size(0.0, 32.0))
            .sends(commands, || ShowSpoilers);
        return remark(ui, "That counts as help in any run of yours on this level.");
    }
    let about = &draft.about;
    remark(ui, "Meant to need:");
    ui.horizontal_wrapped(|ui| {
        for trick in Tricks::all() {
            let lesson = Lesson::of(trick);
            ui.add(button(lesson.name).small().lit(about.needs.contains(trick)))
                .on_hover_text(lesson.explanation)
                .sends(commands, || Describe::Needs(about.needs ^ trick));
        }
    });
    let one_more = (about.hints.len() < MAX_HINTS).then_some("");
    for (index, text) in about.hints.iter().map(String::as_str).chain(one_more).enumerate() {
        ui.horizontal(|ui| {
            let (label, width) = (format!("Hint {}", index + 1), ui.available_width() - 52.0);
            text_field(ui, Field::Hint(index), &label, text, width, commands);
            if index < about.hints.len() {
                ui.add(button("×").small())
                    .on_hover_text("Remove this hint")
                    .sends(commands, || Describe::RemoveHint(index));
            }
        });
    }
}
