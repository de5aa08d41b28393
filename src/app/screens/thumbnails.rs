//! A grid of levels to choose from, each with its picture and the player's mark.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Color32, FontId, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use crate::{
    app::{
        board::{self, Look, Mood},
        marks::Marks,
        settings::Settings,
        ui::{theme, widgets},
    },
    puzzle::{Level, format::printable},
};

const LEAST_WIDTH: f32 = 164.0;

#[derive(SystemParam)]
pub struct Thumbnails<'w> {
    pub marks: Marks<'w>,
    settings: Res<'w, Settings>,
}

impl Thumbnails<'_> {
    /// A card for a level, with its number if it has one.
    pub fn card(
        &mut self,
        ui: &mut Ui,
        width: f32,
        number: &str,
        level: &Arc<Level>,
        mood: Mood,
    ) -> Response {
        let (response, picture) = card(ui, width, number, &level.about.name);
        if ui.is_rect_visible(response.rect) {
            let look = Look { time: None, ..self.settings.look(mood, 0.0) };
            board::paint_level(&ui.painter_at(picture.shrink(2.0)), picture, level, look);
            if let Some(mark) = self.marks.of(level) {
                widgets::paint_sprite(
                    ui.painter(),
                    mark.sprite(),
                    picture.right_top() + vec2(-15.0, 15.0),
                    32.0,
                    Color32::WHITE,
                );
            }
        }
        response
    }
}

/// A card with a caption, and the rectangle for its picture.
pub fn card(ui: &mut Ui, width: f32, number: &str, name: &str) -> (Response, Rect) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, width * 0.66 + 32.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let picture = rect.shrink(5.0).with_max_y(rect.max.y - 30.0);
    if ui.is_rect_visible(rect) {
        widgets::paint_plate(ui, &response, theme::STONE);
        ui.painter().rect_filled(picture, 7, theme::NIGHT);
        let mut caption = LayoutJob {
            wrap: egui::text::TextWrapping::truncate_at_width(width - 18.0),
            ..default()
        };
        let style = |colour| egui::TextFormat::simple(FontId::proportional(14.0), colour);
        caption.append(number, 0.0, style(theme::EMBER));
        caption.append(
            &printable(name),
            if number.is_empty() { 0.0 } else { 6.0 },
            style(ui.visuals().text_color()),
        );
        ui.painter().galley(
            picture.left_bottom() + vec2(5.0, 5.0),
            ui.painter().layout_job(caption),
            theme::CREAM,
        );
    }
    (response, picture)
}

/// Lays items out in rows that fill the width, telling `show` how wide each is.
pub fn grid<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, f32, &T)) {
    let (room, gap) = (ui.available_width() - 10.0, ui.spacing().item_spacing.x);
    let columns = ((room + gap) / (LEAST_WIDTH + gap)).round().max(1.0);
    let width = (((room + gap) / columns - gap).floor()).max(24.0);
    for row in items.chunks(columns as usize) {
        ui.horizontal(|ui| row.iter().for_each(|item| show(ui, width, item)));
    }
}
