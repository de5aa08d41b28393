//! The rope between the brothers.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

use super::{Stage, middle};
use crate::{
    app::view::ui::theme,
    puzzle::{Cell, Grid, ROPE_LENGTH, Tile, rules},
};

/// It is tied this far below the middle of his cell.
const WAIST: Vec2 = vec2(0.0, 0.12);
/// How far the slackest rope hangs, in cells.
const DEEPEST_SAG: f32 = 0.5;
/// How near it comes to the corner of a rock that it bends round.
const CLEARANCE: f32 = 0.08;
const PIECES_A_CELL: f32 = 12.0;

/// The open cell that a point lies in.
pub fn cell_at(tiles: &Grid<Tile>, at: Pos2) -> Option<Cell> {
    tiles.cell(at.x.floor() as i32, at.y.floor() as i32).filter(|&cell| tiles[cell] != Tile::Rock)
}

/// The rope pulled tight: its ends, and the corners of rock between them. Also how many steps it spans.
fn pulled_tight(tiles: &Grid<Tile>, [from, to]: [Pos2; 2]) -> (Vec<Pos2>, f32) {
    // In mid-walk the brothers can be drawn further apart than they ever stand.
    let walk =
        cell_at(tiles, from).zip(cell_at(tiles, to)).and_then(|(a, b)| rules::rope(tiles, a, b));
    let cells: Vec<_> = walk.into_iter().flatten().map(|cell| middle(tiles, cell)).collect();
    let corners = cells.windows(3).filter_map(|turn| {
        let inside = turn[0] + (turn[2] - turn[1]);
        let is_corner = inside != turn[1] && cell_at(tiles, inside).is_none();
        is_corner.then(|| turn[1].lerp(inside, 0.5 - CLEARANCE))
    });
    let inner = cells.get(1..cells.len().saturating_sub(1)).unwrap_or_default();
    let stops: Vec<_> = [from].into_iter().chain(inner.iter().copied()).chain([to]).collect();
    let steps =
        stops.windows(2).map(|pair| (pair[1] - pair[0]).abs()).map(|gap| gap.x + gap.y).sum();
    ([from + WAIST].into_iter().chain(corners).chain([to + WAIST]).collect(), steps)
}

/// Points along the rope, in cells. `strain` runs from 1 down to 0 after it has snapped taut.
fn curve(tiles: &Grid<Tile>, ends: [Pos2; 2], strain: f32) -> Vec<Pos2> {
    let (mut bends, steps) = pulled_tight(tiles, ends);
    if steps < 0.5 {
        // In one cell they stand side by side, with a loop between them.
        let apart = vec2(0.6 * (0.5 - steps), 0.0);
        bends = vec![ends[0] + WAIST - apart, ends[1] + WAIST + apart];
    }
    let slack = (1.0 - steps / ROPE_LENGTH as f32).clamp(0.01, 1.0).sqrt();
    let hang =
        DEEPEST_SAG * slack * (1.0 - 2.0 * strain).max(0.0) + 0.05 * strain * (strain * 40.0).sin();
    let mut points = vec![bends[0]];
    for span in bends.windows(2) {
        let along = span[1] - span[0];
        // Down the screen a rope has nowhere to sag to, so it bows to the side.
        let across =
            if along.x.abs() < 0.3 && along.y.abs() > 0.3 { vec2(1.3, 0.5) } else { Vec2::Y };
        // A rope that hangs from a corner is two shorter ropes.
        let hang = hang / (bends.len() - 1) as f32;
        let pieces = ((along.length() + hang.abs() * 2.0) * PIECES_A_CELL).ceil().max(2.0);
        let shares = (1..=pieces as u32).map(|piece| piece as f32 / pieces);
        points.extend(
            shares.map(|share| span[0] + along * share + across * hang * (share * PI).sin()),
        );
    }
    points
}

pub fn paint(painter: &Painter, stage: Stage, tiles: &Grid<Tile>, ends: [Pos2; 2], strain: f32) {
    let points: Vec<_> =
        curve(tiles, ends, strain).into_iter().map(|at| stage.to_screen(at)).collect();
    let width = (stage.cell * 0.085).max(2.0);
    painter.line(points.clone(), Stroke::new(width * 1.6, theme::NIGHT));
    painter.line(
        points.clone(),
        Stroke::new(width, theme::HEMP.lerp_to_gamma(Color32::WHITE, strain)),
    );
    let twist = Stroke::new(width * 0.28, Color32::from_rgb(0x9a, 0x73, 0x40));
    for pair in points.windows(2).filter(|_| stage.cell >= 28.0) {
        let along = (pair[1] - pair[0]).normalized();
        let slant = (along.rot90() + along * 0.6) * width * 0.42;
        painter.line_segment([pair[0] - slant, pair[0] + slant], twist);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::testing;

    proptest! {
        #![proptest_config(testing::config(64))]

        #[test]
        fn a_taut_rope_never_passes_through_rock(level in testing::levels()) {
            let tiles = level.board.tiles();
            let from = level.start.cells[0];
            for to in tiles.cells().filter(|&to| rules::rope(tiles, from, to).is_some()) {
                let ends = [from, to].map(|cell| middle(tiles, cell));
                for span in pulled_tight(tiles, ends).0.windows(2) {
                    let mut along = (0..=20).map(|at| span[0].lerp(span[1], at as f32 / 20.0));
                    // The foot of a wall is drawn a little inside its cell.
                    let is_clear = |at: Pos2| [0.0, WAIST.y].iter().any(|up| cell_at(tiles, at - Vec2::Y * *up).is_some());
                    prop_assert!(along.all(is_clear), "{:?} to {:?}", from, to);
                }
            }
        }
    }
}
