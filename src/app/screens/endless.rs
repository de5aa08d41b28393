//! Choosing the Daily, or a difficulty of Endless.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, RichText},
};

use super::{Frame, Sends};
use crate::app::{
    Draw,
    endless::{self, Dig, Quarry, Wish},
    marks::Marks,
    navigation::{Screen, on},
    ui::{
        layout, theme,
        widgets::{self, button},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(on(Screen::Endless)));
}

fn describe(wish: Wish) -> (String, String) {
    match wish {
        Wish::Daily(date) => (
            "Today's puzzle".into(),
            format!(
                "{}. The same for everyone, and harder as the week goes on.",
                date.format("%A %-d %B")
            ),
        ),
        Wish::Endless(difficulty) => {
            let least = *difficulty.handoffs().start();
            (
                widgets::sentence(difficulty.name()),
                format!(
                    "One new cave after another. You must change brother at least {least} times."
                ),
            )
        }
    }
}

fn draw(mut frame: Frame, quarry: Res<Quarry>, mut marks: Marks) {
    frame.page("Endless and Daily", 620.0, |ui, commands| {
        layout::scroll(ui, "offers", |ui| {
            for wish in endless::offers() {
                let (label, description) = describe(wish);
                let is_daily = matches!(wish, Wish::Daily(_));
                layout::card().show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.horizontal(|ui| {
                        layout::focus_first(
                            &ui.add(button(&label).large(190.0).lit(is_daily))
                                .sends(commands, || Dig(wish)),
                        );
                        if quarry.awaited == Some(wish) {
                            ui.spinner();
                            ui.label(RichText::new("Digging…").color(theme::GOLD));
                        } else if let Some(mark) =
                            quarry.level(wish).and_then(|level| marks.of(level))
                        {
                            widgets::sprite(ui, mark.sprite(), 28.0, Color32::WHITE);
                            ui.label(mark.name());
                        }
                    });
                    ui.label(RichText::new(description).size(14.0).weak());
                });
                ui.add_space(if is_daily { 14.0 } else { 0.0 });
            }
        });
    });
}
