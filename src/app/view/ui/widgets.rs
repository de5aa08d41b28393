//! Buttons and pictures in the game's look.

use bevy_egui::egui::{
    Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    Widget, WidgetInfo, WidgetType, emath::GuiRounding, pos2, vec2,
};

use super::theme;
use crate::app::{
    services::words::quoted,
    view::art::{self, Sheet, Sprite},
};

const ICON: f32 = 20.0;
const GAP: f32 = 7.0;

/// Draws a sprite about `side` points wide, on whole pixels.
pub fn paint_sprite(painter: &Painter, sprite: Sprite, centre: Pos2, side: f32, tint: Color32) {
    let scale = painter.pixels_per_point();
    let side = art::snap(side * scale) as f32 / scale;
    if let Some(sheet) = Sheet::get(painter.ctx(), side) {
        let corner = (centre - Vec2::splat(side / 2.0)).round_to_pixels(scale);
        painter.image(
            sheet.texture,
            Rect::from_min_size(corner, Vec2::splat(side)),
            sheet.uv(sprite),
            tint,
        );
    }
}

/// A sprite as a widget.
pub fn sprite(ui: &mut Ui, sprite: Sprite, side: f32, tint: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_sprite(ui.painter(), sprite, rect.center(), side, tint);
}

/// Draws the ground of anything that can be chosen, with its focus ring.
pub fn paint_plate(ui: &Ui, response: &Response, fill: Color32) {
    let lit = response.hovered() || response.has_focus();
    let fill = if lit && ui.is_enabled() { fill.lerp_to_gamma(theme::CREAM, 0.1) } else { fill };
    let outline = match response.has_focus() {
        true => Stroke::new(2.5, theme::GOLD),
        false => ui.visuals().widgets.inactive.bg_stroke,
    };
    ui.painter().rect(response.rect, theme::RADIUS, fill, outline, StrokeKind::Inside);
}

/// The game's button: any of an icon, a label and the key that does the same.
#[must_use]
pub struct GameButton<'a> {
    label: &'a str,
    icon: Option<(Sprite, f32)>,
    key: Option<String>,
    show_label: bool,
    size: Vec2,
    text_size: f32,
    fill: Color32,
    sense: Sense,
}

pub fn button(label: &str) -> GameButton<'_> {
    GameButton {
        label,
        icon: None,
        key: None,
        show_label: true,
        size: vec2(38.0, 36.0),
        text_size: 15.0,
        fill: theme::STONE,
        sense: Sense::click(),
    }
}

impl GameButton<'_> {
    pub fn icon(self, name: &'static str) -> Self {
        Self { icon: Some((Sprite::Icon(name), ICON)), ..self }
    }

    pub fn picture(self, sprite: Sprite) -> Self {
        Self { icon: Some((sprite, 32.0)), ..self }
    }

    pub fn key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    /// Without it, the label becomes the tooltip.
    pub fn show_label(self, show_label: bool) -> Self {
        Self { show_label, ..self }
    }

    pub fn min_size(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    /// An entry in a menu.
    pub fn large(self, width: f32) -> Self {
        Self { text_size: 18.0, ..self.min_size(width, 40.0) }
    }

    /// One of many in a panel.
    pub fn small(self) -> Self {
        Self { text_size: 13.0, ..self.min_size(28.0, 28.0) }
    }

    /// The chosen one of several, or the one that the player most likely wants.
    pub fn lit(self, lit: bool) -> Self {
        if lit { self.fill(theme::LIT) } else { self }
    }

    pub fn fill(self, fill: Color32) -> Self {
        Self { fill, ..self }
    }

    /// For buttons over a level, where the keys belong to the brothers.
    pub fn pointer_only(self) -> Self {
        Self { sense: Sense::CLICK, ..self }
    }
}

impl Widget for GameButton<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let ink = ui.visuals().text_color();
        let lay_out = |text: &str, size| {
            ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(size), ink)
        };
        let label = self.show_label.then(|| lay_out(self.label, self.text_size));
        let key = self.key.as_deref().map(|key| lay_out(key, 12.0));
        let widths = [
            self.icon.map(|(_, side)| side),
            label.as_ref().map(|text| text.size().x),
            key.as_ref().map(|text| (text.size().x + 10.0).max(20.0)),
        ];
        let content = widths.iter().flatten().map(|width| width + GAP).sum::<f32>() - GAP;
        let padding = if self.show_label { 22.0 } else { 14.0 };
        let (rect, response) =
            ui.allocate_exact_size(self.size.max(vec2(content + padding, 0.0)), self.sense);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), self.label));
        paint_plate(ui, &response, self.fill);

        let painter = ui.painter();
        let middle = rect.center().y + if response.is_pointer_button_down_on() { 1.0 } else { 0.0 };
        let mut left = rect.center().x - content / 2.0;
        let [icon_at, label_at, key_at] = widths.map(|width| {
            let width = width?;
            left += width + GAP;
            Some(Rect::from_center_size(pos2(left - GAP - width / 2.0, middle), vec2(width, 20.0)))
        });
        if let Some(((sprite, side), at)) = self.icon.zip(icon_at) {
            paint_sprite(painter, sprite, at.center(), side, Color32::WHITE);
        }
        if let Some(at) = key_at {
            painter.rect(at, 5, theme::PANEL, Stroke::new(1.0, theme::EDGE), StrokeKind::Inside);
        }
        for (text, at) in [label.zip(label_at), key.zip(key_at)].into_iter().flatten() {
            painter.galley(at.center() - text.size() / 2.0, text, ink);
        }
        if self.show_label { response } else { response.on_hover_text(self.label) }
    }
}

/// A row of buttons of which one is chosen. True if the choice changed.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    for &(option, label) in options {
        if ui.add(button(label).lit(before == option).min_size(44.0, 32.0)).clicked() {
            *chosen = option;
        }
    }
    before != *chosen
}

/// A message, or a reader's report, which needs a fixed-width face for its caret to line up.
pub fn report_text(text: &str) -> RichText {
    let shown = RichText::new(quoted(text));
    if text.contains('^') { shown.monospace() } else { shown }
}
