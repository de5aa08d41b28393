//! Where gear keeps the active brother out: past the end of the rope, and the other's cell.

use bevy_egui::egui::{Mesh, Painter, Pos2, Shape, Stroke};

use super::{Stage, middle, rope::cell_at};
use crate::{
    app::view::ui::theme,
    puzzle::{Board, Tile, rules},
};

/// In points. Seen from further off, a fence would be a smudge.
const SMALLEST_CELL: f32 = 12.0;

/// Shades those cells, and fences them off, while the other brother stands at `other`.
pub fn paint_fence(painter: &Painter, stage: Stage, board: &Board, other: Pos2) {
    let tiles = board.tiles();
    let is_worth_it = !board.gear().is_empty() && stage.cell >= SMALLEST_CELL;
    let Some(other) = cell_at(tiles, other).filter(|_| is_worth_it) else { return };
    let allowed = |cell| rules::gear_allows(board, other, cell).is_ok();
    let (columns, rows) = stage.visible(tiles, 0);
    let in_sight = rows.flat_map(|y| columns.clone().filter_map(move |x| tiles.cell(x, y)));
    let stroke = Stroke::new((stage.cell * 0.04).max(1.5), theme::HEMP);
    // One mesh, because separate rectangles would show their smoothed edges.
    let (mut shade, mut dashes) = (Mesh::default(), Vec::new());
    for cell in in_sight.filter(|&cell| tiles[cell] != Tile::Rock && !allowed(cell)) {
        let outside = middle(tiles, cell);
        shade.add_colored_rect(stage.square(outside, 1.0), theme::fade(theme::NIGHT, 0.55));
        for inside in
            tiles.neighbours(cell).filter(|&cell| tiles[cell] != Tile::Rock && allowed(cell))
        {
            let inside = middle(tiles, inside);
            let (edge, half) = (inside.lerp(outside, 0.5), (outside - inside).rot90() * 0.45);
            let ends = [edge - half, edge + half].map(|at| stage.to_screen(at));
            dashes.extend(Shape::dashed_line(&ends, stroke, stage.cell * 0.15, stage.cell * 0.1));
        }
    }
    painter.add(shade);
    painter.extend(dashes);
}
