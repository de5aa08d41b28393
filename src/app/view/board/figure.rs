//! A brother as he is drawn in one frame.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{Look, Scene, Stage, middle, quads::Quads};
use crate::{
    app::view::{
        art::{Pose, Sprite, TileArt},
        ui::{theme, widgets::paint_sprite},
    },
    puzzle::{Brother, Gear, GearSet},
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
    /// Where he will be, not where he is.
    pub is_ghost: bool,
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
            is_ghost: false,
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
            figure.paint_body(&mut quads, stage, 1.0 - 0.14 * crowding, scene.gear);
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
        for figure in scene.figures.iter().filter(|figure| crowding == 0.0 && !figure.is_ghost) {
            figure.paint_underfoot(&mut quads, stage, scene);
        }
        quads.paint(painter);
    }

    fn paint_footing(&self, quads: &mut Quads, stage: Stage, size: f32) {
        let feet = self.at + vec2(0.0, 0.27);
        if self.is_ghost {
            // A dark ground, or he would be lost on ice and on the exit.
            let ground = stage.square(self.at, 1.0).expand2(vec2(0.05, 0.75) * stage.cell);
            return quads.add(Sprite::SHADOW, ground, theme::fade(theme::NIGHT, 0.92));
        }
        quads.add(
            Sprite::SHADOW,
            stage.square(feet, size * (0.8 - self.lift)),
            Color32::from_black_alpha(170),
        );
        if self.active {
            quads.add(Sprite::RING, stage.square(feet, size), theme::of_brother(self.brother));
        }
    }

    fn paint_body(&self, quads: &mut Quads, stage: Stage, size: f32, gear: GearSet) {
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
        let (tint, rucksack) =
            (self.tint(), gear.contains(Gear::Rucksacks).then(|| Sprite::rucksack(self.pose)));
        let faces_away = self.pose == Pose::North;
        // Milo is the wider, and his belt sits lower.
        let (waist, girth) = if self.brother == Brother::M { (-0.24, 0.7) } else { (-0.3, 0.42) };
        let belt = Rect::from_center_size(
            feet + vec2(0.0, waist) * scale,
            vec2(girth, 0.62) * scale.abs(),
        );
        let layers = [
            rucksack
                .filter(|_| !faces_away)
                .map(|sprite| (sprite, self.rucksack_place(body, scale))),
            Some((sprite, body)),
            gear.contains(Gear::Rope).then_some((Sprite::ROPE_BELT, belt)),
            rucksack.filter(|_| faces_away).map(|sprite| (sprite, body)),
        ];
        layers.into_iter().flatten().for_each(|(sprite, rect)| quads.add(sprite, rect, tint));
        if self.is_ghost {
            quads.shine(sprite, body, theme::of_brother(self.brother), 0.62);
        }
        if self.flash > 0.0 {
            quads.shine(sprite, body, Color32::WHITE, self.flash);
        }
    }

    /// Milo is so round that his must stand further out.
    fn rucksack_place(&self, body: Rect, scale: Vec2) -> Rect {
        match (self.brother, self.pose) {
            (Brother::L, _) => body,
            (Brother::M, Pose::East { .. }) => body.translate(vec2(-0.15, -0.02) * scale),
            (Brother::M, _) => body.translate(vec2(0.0, -0.12) * scale).scale_from_center(1.1),
        }
    }

    fn tint(&self) -> Color32 {
        let pale = theme::of_brother(self.brother).lerp_to_gamma(Color32::WHITE, 0.3);
        if self.is_ghost { theme::fade(pale, 0.6) } else { Color32::WHITE }
    }

    /// He hides most of the piece that he stands on, so a small copy shows at his side.
    fn paint_underfoot(&self, quads: &mut Quads, stage: Stage, scene: &Scene) {
        let Some(cell) = scene.tiles.cell(self.at.x as i32, self.at.y as i32) else { return };
        if middle(scene.tiles, cell).distance(self.at) < 0.2 {
            let square = stage.square(self.at + vec2(0.33, 0.3), 0.42);
            quads.piece(TileArt::of(scene.tiles[cell], false), square);
        }
    }

    /// Rings his cell, which shows even where he is too small to see or someone stands over him.
    pub fn paint_marker(&self, painter: &Painter, stage: Stage, look: Look) {
        let radius = stage.cell.max(14.0) * (0.5 + 0.02 * look.wave(4.0, 0));
        let around =
            |turn| stage.to_screen(self.at) + Vec2::angled(turn as f32 / 48.0 * TAU) * radius;
        let ring: Vec<_> = (0..=48).map(around).collect();
        let stroke = Stroke::new((stage.cell * 0.04).max(2.0), theme::of_brother(self.brother));
        painter.extend(Shape::dashed_line(&ring, stroke, radius * 0.3, radius * 0.22));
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
            self.tint(),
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
