//! Moving one side of a map in or out.

use crate::puzzle::limits::MAX_WINDOW_SIDE;
use crate::puzzle::{Direction, Draft, Glyph, Grid};

/// The draft with one side moved outwards by `by` cells, or inwards if that is negative.
pub fn resized(draft: &Draft, side: Direction, by: i32) -> Draft {
    let turned = |draft: Draft, quarters| (0..quarters).fold(draft, |draft, _| draft.rotated());
    let to_south = (Direction::South as usize + 4 - side as usize) % 4;
    turned(with_south_moved(&turned(draft.clone(), to_south), by), (4 - to_south) % 4)
}

/// A side that is all rock is a wall: it moves with the edge, and the walls beside it stretch.
fn with_south_moved(draft: &Draft, by: i32) -> Draft {
    let map = &draft.map;
    let rows: Vec<&[Glyph]> = map.rows().collect();
    let (width, old) = (map.width(), map.height());
    let height = old.saturating_add_signed(by).clamp(1, MAX_WINDOW_SIDE);

    let is_wall_at = |x: u32| rows.iter().all(|row| row[x as usize] == Glyph::ROCK);
    let (west, east) = (is_wall_at(0), is_wall_at(width - 1));
    let south = rows[old as usize - 1].iter().all(|&glyph| glyph == Glyph::ROCK);
    let kept = old - u32::from(south && old > 1);
    let wall = (south && height > 1).then_some(height - 1);

    let map = Grid::from_fn(width, height, |x, y| {
        if Some(y) == wall {
            Glyph::ROCK
        } else if y < kept {
            rows[y as usize][x as usize]
        } else if (west && x == 0) || (east && x == width - 1) {
            Glyph::ROCK
        } else {
            Glyph::FLOOR
        }
    });
    draft.rearranged(map, |(x, y)| match y as u32 {
        row if row >= kept => Some((x, wall? as i32)),
        row => (Some(row) != wall).then_some((x, y)),
    })
}
