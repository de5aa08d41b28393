//! A brother as he is drawn in one frame.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::{Look, Stage, quads::Quads};
use crate::{
    app::{
        art::{Pose, Sprite},
        ui::{theme, widgets::paint_sprite},
    },
    puzzle::Brother,
};

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub brother: Brother,
    /// In cells from the map's top left corner.
    pub at: Pos2,
    pub pose: Pose,
    pub mirrored: bool,
    /// Height above the ground, in cells.
    pub lift: f32,
    /// Above 1 he is tall and thin, below it squashed.
    pub stretch: f32,
    pub active: bool,
    /// From 0 to 1: how brightly he flashes as the reason for a refusal.
    pub flash: f32,
}

impl Figure {
    pub fn standing(brother: Brother, at: Pos2) -> Self {
        Self {
            brother,
            at,
            pose: Pose::South { blinking: false },
            mirrored: false,
            lift: 0.0,
            stretch: 1.0,
            active: false,
            flash: 0.0,
        }
    }

    /// Paints the brothers back to front. Two in one cell make room for each other.
    pub(super) fn paint_all(figures: &[Self], painter: &Painter, stage: Stage, look: Look) {
        let Some(mut quads) = Quads::new(painter, stage.cell) else { return };
        let crowding = match figures {
            [a, b] => (1.0 - a.at.distance(b.at) / 0.8).max(0.0),
            _ => 0.0,
        };
        let mut figures = figures.to_vec();
        figures.sort_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.active.cmp(&b.active)));
        for figure in &mut figures {
            figure.at.x += crowding * if figure.brother == Brother::M { -0.23 } else { 0.23 };
            figure.paint_footing(&mut quads, stage, 1.0 - 0.25 * crowding);
        }
        for figure in &figures {
            figure.paint_body(&mut quads, stage, 1.0 - 0.14 * crowding, look);
        }
        quads.paint(painter);
    }

    fn paint_footing(&self, quads: &mut Quads, stage: Stage, size: f32) {
        let feet = self.at + vec2(0.0, 0.27);
        quads.add(
            Sprite::SHADOW,
            stage.square(feet, size * (0.8 - self.lift)),
            Color32::from_black_alpha(170),
        );
        if self.active {
            quads.add(Sprite::RING, stage.square(feet, size), theme::of_brother(self.brother));
        }
    }

    fn paint_body(&self, quads: &mut Quads, stage: Stage, size: f32, look: Look) {
        // He stands a little behind the middle of his cell, so that what he stands on shows.
        let feet = stage.to_screen(self.at + vec2(0.0, 0.35 - self.lift));
        let scale =
            vec2(if self.mirrored { -1.0 } else { 1.0 } / self.stretch.sqrt(), self.stretch)
                * size
                * stage.cell;
        let body =
            Rect { min: feet + vec2(-0.5, -1.0) * scale, max: feet + vec2(0.5, 0.0) * scale };
        let sprite = Sprite::Brother(self.brother, self.pose);
        if self.flash > 0.0 {
            quads.shine(Sprite::GLOW, stage.square(self.at, 2.4), theme::ALARM, self.flash);
        }
        quads.add(sprite, body, Color32::WHITE);
        if self.flash > 0.0 {
            quads.shine(sprite, body, Color32::WHITE, self.flash);
        }
        if self.active {
            let above = pos2(self.at.x, self.at.y - 0.8 - self.lift + 0.04 * look.wave(4.0, 0));
            quads.add(Sprite::POINTER, stage.square(above, 0.44), theme::NIGHT);
            quads.add(Sprite::POINTER, stage.square(above, 0.34), theme::of_brother(self.brother));
        }
    }

    /// If he is out of sight, shows his face at the edge of the room with a pointer towards him.
    pub fn paint_signpost(&self, painter: &Painter, stage: Stage) {
        let point = stage.to_screen(self.at);
        if stage.room.contains(point) || stage.room.size().min_elem() < 90.0 {
            return;
        }
        let (at, colour) = (stage.room.shrink(40.0).clamp(point), theme::of_brother(self.brother));
        painter.circle(at, 22.0, theme::PANEL, Stroke::new(2.5, colour));
        paint_sprite(
            painter,
            Sprite::Brother(self.brother, Pose::South { blinking: false }),
            at,
            36.0,
            Color32::WHITE,
        );
        if let Some(mut quads) = Quads::new(painter, 20.0) {
            let towards = (point - at).normalized();
            quads.turned(
                Sprite::POINTER,
                Rect::from_center_size(at + towards * 31.0, Vec2::splat(20.0)),
                towards.angle() - FRAC_PI_2,
                colour,
            );
            quads.paint(painter);
        }
    }
}
