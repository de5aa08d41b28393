//! A grid of levels to choose from, each with its picture and the player's medal.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Color32, FontId, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use crate::{
    app::{
        library::{medals::Medals, records::Score, runs::Runs},
        services::settings::Settings,
        view::{
            art::Sprite,
            board::{self, Look, Mood},
            ui::{theme, widgets},
        },
    },
    puzzle::{Level, format::printable},
    store::LevelKey,
};

const LEAST_WIDTH: f32 = 164.0;

#[derive(SystemParam)]
pub struct Thumbnails<'w> {
    pub medals: Medals<'w>,
    runs: Res<'w, Runs>,
    settings: Res<'w, Settings>,
}

impl Thumbnails<'_> {
    /// A card for a level, with its number if it has one. A run under way is shown as it stands.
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
            let look = Look { time: None, ..Look::new(&self.settings, mood, 0.0) };
            let game = self.runs.under_way(LevelKey::of(level)).map(|run| &run.game);
            let position = game.map_or(level.start, |game| game.position());
            board::paint_level(&ui.painter_at(picture.shrink(2.0)), picture, level, position, look);
            if let Some(game) = game {
                let moves = Score { moves: game.moves(), helped: game.is_helped() }.describe(None);
                let words = format!("{} is under way: {moves}", level.about.name);
                let badge = ui.interact(
                    paint_badge(ui, picture, &moves),
                    response.id.with("run"),
                    Sense::hover(),
                );
                badge.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
            }
            if let Some(medal) = self.medals.of(level) {
                widgets::paint_sprite(
                    ui.painter(),
                    Sprite::of_medal(medal),
                    picture.right_top() + vec2(-15.0, 15.0),
                    32.0,
                    Color32::WHITE,
                );
            }
        }
        response
    }
}

/// A play sign and some words, in a picture's top left corner.
fn paint_badge(ui: &Ui, picture: Rect, words: &str) -> Rect {
    let painter = ui.painter();
    let text = painter.layout_no_wrap(words.into(), FontId::proportional(13.0), theme::CREAM);
    let badge = Rect::from_min_size(picture.min + vec2(3.0, 3.0), vec2(text.size().x + 30.0, 22.0));
    painter.rect_filled(badge, 11, theme::LIT);
    widgets::paint_sprite(
        painter,
        Sprite::Icon("play"),
        badge.left_center() + vec2(13.0, 0.0),
        14.0,
        Color32::WHITE,
    );
    painter.galley(badge.left_center() + vec2(22.0, -text.size().y / 2.0), text, theme::CREAM);
    badge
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
