//! Draws the notices, over everything else.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, Id, Order, Stroke},
};

use super::ui::{layout, theme, widgets::report_text};
use crate::app::services::{
    notices::{Notice, Notices},
    schedule::Draw,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Finish));
}

fn draw(mut contexts: EguiContexts, notices: Res<Notices>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let width = (ctx.viewport_rect().width() - 70.0).clamp(1.0, 680.0);
    let mut top = 8.0;
    for notice in notices.iter() {
        let text = notice.text();
        let edge = if matches!(notice, Notice::Problem(_)) { theme::ALARM } else { theme::GOLD };
        let area = egui::Area::new(Id::new(text))
            .anchor(Align2::CENTER_TOP, [0.0, top])
            .order(Order::Tooltip);
        let shown = area.interactable(false).fade_in(false).show(ctx, |ui| {
            ui.set_max_width(width);
            layout::card()
                .inner_margin(8)
                .stroke(Stroke::new(1.5, edge))
                .show(ui, |ui| ui.label(report_text(text)));
        });
        top += shown.response.rect.height() + 4.0;
    }
    Ok(())
}
