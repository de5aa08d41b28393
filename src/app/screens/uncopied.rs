//! Shows text that the clipboard would not take.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::TextEdit};

use crate::app::{
    services::{
        clipboard::{Copying, UNCOPIED},
        navigation::on,
        schedule::Draw,
    },
    view::ui::{ScreenUi, Sends, closing_entry},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(on(UNCOPIED)));
}

fn draw(mut screen: ScreenUi, copying: Res<Copying>) {
    let request = &copying.request;
    screen.dialog(520.0, |ui, commands| {
        ui.label("The clipboard did not take it. Here it is:");
        ui.add(
            TextEdit::multiline(&mut request.text.as_str())
                .code_editor()
                .lock_focus(false)
                .desired_rows(1)
                .desired_width(f32::INFINITY),
        );
        closing_entry(ui, commands, "Try again").sends(commands, || request.clone());
        closing_entry(ui, commands, "Close");
    });
}
