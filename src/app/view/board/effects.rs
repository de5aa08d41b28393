//! Short-lived marks on the board: why a step was refused, and the sparks of a win.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Stroke, StrokeKind, vec2};

use super::{Jolt, Look, Stage, middle, quads::Quads, scene::scatter};
use crate::{
    app::{
        play::{
            level::OpenLevel,
            turns::{Outcome, Turned, Won},
        },
        view::{art::Sprite, ui::theme},
    },
    puzzle::{Brother, Cell, Gear, Refusal, Tile},
};

const BLAME_SECONDS: f64 = 0.6;
const JOLT_SECONDS: f64 = 0.45;
const PARTY_SECONDS: f64 = 1.5;

pub fn plugin(app: &mut App) {
    app.register_required_components::<OpenLevel, Effects>()
        .add_observer(celebrate)
        .add_observer(jolt)
        .add_observer(blame);
}

#[derive(Component, Default)]
pub struct Effects {
    /// The cells that caused the latest refusal, and when.
    blamed: Option<(Vec<Cell>, f64)>,
    /// What stopped a brother last, where he met it, and when.
    jolted: Option<(Gear, egui::Pos2, f64)>,
    won_at: Option<f64>,
}

fn jolt(jolt: On<Jolt>, mut levels: Query<&mut Effects>, time: Res<Time<Real>>) {
    if let Ok(mut effects) = levels.get_mut(jolt.level) {
        let (dx, dy) = jolt.way.offset();
        effects.jolted =
            Some((jolt.by, jolt.at + vec2(dx as f32, dy as f32) * 0.5, time.elapsed_secs_f64()));
    }
}

fn celebrate(won: On<Won>, mut levels: Query<&mut Effects>, time: Res<Time<Real>>) -> Result {
    levels.get_mut(won.level)?.won_at = Some(time.elapsed_secs_f64());
    Ok(())
}

fn blame(turned: On<Turned>, mut levels: Query<(&OpenLevel, &mut Effects)>, time: Res<Time<Real>>) {
    let Ok((level, mut effects)) = levels.get_mut(turned.level) else { return };
    let Outcome::Refused { step, why } = turned.outcome else { return effects.blamed = None };
    let (tiles, position) = (level.tiles(), level.game().position());
    let (own, other) = (position.of(step.brother), position.of(step.brother.other()));
    let ahead = step.direction.and_then(|way| tiles.neighbour(own, way));
    let cells = match why {
        Refusal::OnArrow(_) => vec![own],
        Refusal::BrotherInFire(_) | Refusal::BrotherOnVent(_) => vec![other],
        Refusal::Vent(_) => ahead.into_iter().chain([other]).collect(),
        // The buttons that would put it out.
        Refusal::Fire(colour) => tiles
            .cells()
            .filter(|&cell| tiles[cell] == Tile::Button(colour))
            .take(200)
            .chain(ahead)
            .collect(),
        Refusal::AgainstArrow => ahead.into_iter().collect(),
        // These have a jolt of their own.
        Refusal::Rucksack | Refusal::Rope => Vec::new(),
        Refusal::Rock | Refusal::OutOfTurn(_) | Refusal::NoWaiting | Refusal::AlreadyWon => {
            Vec::new()
        }
    };
    effects.blamed = Some((cells, time.elapsed_secs_f64()));
}

impl Effects {
    /// From 1 down to 0 after this gear has stopped a brother, with where he met it.
    fn jolt(&self, gear: Gear, now: f64) -> Option<(f32, egui::Pos2)> {
        let (_, at, since) =
            self.jolted.filter(|&(by, _, since)| by == gear && now - since < JOLT_SECONDS)?;
        Some((1.0 - ((now - since) / JOLT_SECONDS) as f32, at))
    }

    /// How taut the rope is.
    pub fn strain(&self, look: Look, now: f64) -> f32 {
        self.jolt(Gear::Rope, now)
            .map_or(0.0, |(left, _)| if look.time.is_some() { left } else { 1.0 })
    }

    fn paint_bump(&self, painter: &Painter, stage: Stage, look: Look, now: f64) {
        let Some((left, at)) = self.jolt(Gear::Rucksacks, now) else { return };
        let Some(mut quads) = Quads::new(painter, stage.cell) else { return };
        let left = if look.time.is_some() { left } else { 0.7 };
        // Above their heads, where it hides neither face.
        let at = at - vec2(0.0, 0.42);
        quads.add(
            Sprite::PUFF,
            stage.square(at, 0.55 - 0.2 * left),
            theme::fade(theme::CREAM, left),
        );
        for spark in 0..5 {
            let away = egui::Vec2::angled(spark as f32 / 5.0 * TAU + 0.3) * (0.5 - 0.3 * left);
            quads.add(Sprite::SPARK, stage.square(at + away, 0.3 * left), theme::GOLD);
        }
        quads.paint(painter);
    }

    pub fn paint(&self, painter: &Painter, stage: Stage, level: &OpenLevel, look: Look, now: f64) {
        let tiles = level.tiles();
        self.paint_bump(painter, stage, look, now);
        if self.jolted.is_some_and(|(.., since)| now - since < JOLT_SECONDS) {
            painter.ctx().request_repaint();
        }
        if let Some((cells, since)) = &self.blamed
            && now - since < BLAME_SECONDS
        {
            let stroke = Stroke::new(
                (stage.cell * 0.05).max(2.0),
                theme::fade(theme::CREAM, 1.0 - ((now - since) / BLAME_SECONDS) as f32),
            );
            for &cell in cells {
                painter.rect_stroke(
                    stage.square(middle(tiles, cell), 0.98),
                    stage.cell * 0.16,
                    stroke,
                    StrokeKind::Inside,
                );
            }
            painter.ctx().request_repaint();
        }
        if let Some(since) = self.won_at
            && now - since < PARTY_SECONDS
            && level.game().is_won()
            && look.time.is_some()
            && let Some(mut quads) = Quads::new(painter, stage.cell)
        {
            let (age, exit) =
                (((now - since) / PARTY_SECONDS) as f32, middle(tiles, level.level().board.exit()));
            let colours = [
                theme::GOLD,
                theme::of_brother(Brother::M),
                theme::CREAM,
                theme::of_brother(Brother::L),
            ];
            for spark in 0..36 {
                let reach =
                    (0.8 + scatter(spark, 100) as f32 / 45.0) * egui::emath::easing::cubic_out(age);
                let at = exit
                    + egui::Vec2::angled(spark as f32 / 36.0 * TAU) * reach
                    + vec2(0.0, age * age);
                quads.turned(
                    Sprite::SPARK,
                    stage.square(at, 0.4 * (1.0 - age)),
                    age * 5.0 + spark as f32,
                    colours[spark as usize % 4],
                );
            }
            quads.paint(painter);
            painter.ctx().request_repaint();
        }
    }
}
