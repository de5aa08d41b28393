//! A brother as he is drawn in one frame.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{Scene, Stage, middle, quads::Quads};
use crate::{
    app::view::{
        art::{Pose, Sprite, TileArt},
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
    pub(super) fn paint_all(scene: &Scene, painter: &Painter, stage: Stage) {
        let Some(mut quads) = Quads::new(painter, stage.cell) else { return };
        let crowding = match scene.figures {
            [a, b] => (1.0 - a.at.distance(b.at) / 0.8).max(0.0),
            _ => 0.0,
        };
        let mut figures = scene.figures.to_vec();
        figures.sort_by(|a, b| a.at.y.total_cmp(&b.at.y).then(a.active.cmp(&b.active)));
        for figure in &mut figures {
            figure.at.x += crowding * if figure.brother == Brother::M { -0.23 } else { 0.23 };
            figure.paint_footing(&mut quads, stage, 1.0 - 0.25 * crowding);
        }
        for figure in &figures {
            figure.paint_body(&mut quads, stage, 1.0 - 0.14 * crowding);
            // Over the other brother, the pointer would seem to be his.
            let above = figure.at - vec2(0.0, 0.76 + figure.lift);
            if figure.active
                && figures
                    .iter()
                    .all(|other| other.brother == figure.brother || other.at.distance(above) > 0.5)
            {
                let bobbing = above + vec2(0.0, 0.03 * scene.look.wave(4.0, 0));
                quads.add(
                    Sprite::POINTER,
                    stage.square(bobbing, 0.38),
                    theme::of_brother(figure.brother),
                );
            }
        }
        for figure in scene.figures.iter().filter(|_| crowding == 0.0) {
            figure.paint_underfoot(&mut quads, stage, scene);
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

    fn paint_body(&self, quads: &mut Quads, stage: Stage, size: f32) {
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
    }

    /// He hides most of the piece that he stands on, so a small copy shows at his side.
    fn paint_underfoot(&self, quads: &mut Quads, stage: Stage, scene: &Scene) {
        let Some(cell) = scene.tiles.cell(self.at.x as i32, self.at.y as i32) else { return };
        if middle(scene.tiles, cell).distance(self.at) < 0.2 {
            let square = stage.square(self.at + vec2(0.33, 0.3), 0.42);
            quads.piece(TileArt::of(scene.tiles[cell], false), square);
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
