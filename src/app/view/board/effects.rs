//! Short-lived marks on the board: why a step was refused, and the sparks of a win.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::{self, Painter, Stroke, StrokeKind, vec2};

use super::{Look, Stage, middle, quads::Quads, scene::scatter};
use crate::{
    app::{
        play::{
            level::OpenLevel,
            turns::{Outcome, Turned, Won},
        },
        view::{art::Sprite, ui::theme},
    },
    puzzle::{Brother, Cell, Refusal, Tile},
};

const BLAME_SECONDS: f64 = 0.6;
const PARTY_SECONDS: f64 = 1.5;

pub fn plugin(app: &mut App) {
    app.register_required_components::<OpenLevel, Effects>()
        .add_observer(celebrate)
        .add_observer(blame);
}

#[derive(Component, Default)]
pub struct Effects {
    /// The cells that caused the latest refusal, and when.
    blamed: Option<(Vec<Cell>, f64)>,
    won_at: Option<f64>,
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
        Refusal::Rock | Refusal::OutOfTurn(_) | Refusal::NoWaiting | Refusal::AlreadyWon => {
            Vec::new()
        }
    };
    effects.blamed = Some((cells, time.elapsed_secs_f64()));
}

impl Effects {
    pub fn paint(&self, painter: &Painter, stage: Stage, level: &OpenLevel, look: Look, now: f64) {
        let tiles = level.tiles();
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
