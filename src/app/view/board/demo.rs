//! A few moves on a tiny board, played over and over.

use bevy_egui::egui::{Painter, Rect, emath::easing};

use super::{Figure, Look, Scene, Stage, middle, paint_fence, whole};
use crate::{
    app::view::art::Pose,
    puzzle::{Brother, Direction, GearSet, Level, Move, Position, Solution, rules},
};

const SECONDS_A_MOVE: f32 = 0.75;
/// The share of that spent moving.
const IN_MOTION: f32 = 0.6;
/// The picture rests for as long as so many moves, before the first and after the last.
const PAUSES: (f32, f32) = (0.7, 1.6);

pub struct Demo {
    pub level: Level,
    pub moves: Vec<Move>,
}

impl Demo {
    pub fn new(sketch: &str, gear: impl Into<GearSet>, moves: &str) -> Self {
        let level = Level::from_sketch_with(sketch, gear).expect("a built-in sketch is a level");
        Self { level, moves: moves.parse::<Solution>().expect("built-in moves are well written").0 }
    }

    /// With reduced motion, it shows how the moves end.
    pub fn paint(&self, painter: &Painter, room: Rect, look: Look) {
        let (board, tiles, start) = (&self.level.board, self.level.board.tiles(), self.level.start);
        let beats = PAUSES.0 + self.moves.len() as f32 + PAUSES.1;
        let beat =
            look.time.map_or(beats, |_| look.phase(1.0 / (beats * SECONDS_A_MOVE), 0) * beats)
                - PAUSES.0;
        let begun = rules::course(board, start, &self.moves).take(beat.ceil().max(0.0) as usize);
        let (share, (before, step, after)) = begun
            .enumerate()
            .last()
            .map_or((1.0, (start, Move::wait(Brother::M), start)), |(index, made)| {
                (((beat - index as f32) / IN_MOTION).min(1.0), made)
            });
        let figures = Brother::BOTH.map(|brother| {
            let [from, to] = [before, after].map(|position| middle(tiles, position.of(brother)));
            let standing = Figure::standing(brother, from.lerp(to, easing::quadratic_out(share)));
            match step.direction.filter(|_| step.brother == brother) {
                Some(way @ (Direction::East | Direction::West)) => Figure {
                    pose: Pose::East { blinking: false },
                    mirrored: way == Direction::West,
                    ..standing
                },
                _ => standing,
            }
        });
        let Position { cells, .. } = if share > 0.5 { after } else { before };
        let power = |cell| f32::from(rules::is_on(tiles, cell, &cells));
        let extent = whole(tiles).expand(0.12).translate([0.0, -0.12].into());
        let stage = Stage::new(
            painter.ctx(),
            room,
            extent.center(),
            (room.size() / extent.size()).min_elem(),
        );
        Scene { tiles, power: &power, figures: &figures, gear: board.gear(), strain: 0.0, look }
            .paint(painter, stage, |painter| {
                paint_fence(painter, stage, board, figures[step.brother.other() as usize].at)
            });
    }
}
