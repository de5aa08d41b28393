//! Large maps. A search costs the square of the open cells, so it runs on a small map whose rooms
//! are then widened, a row or a column at a time.

use super::{
    Options,
    dice::Dice,
    judge::{Judge, Limit},
    lab::Lab,
    site::Map,
};
use crate::puzzle::{Cell, Glyph, Grid, Tile};

/// The most cells inside the border of a map that is searched.
const SEARCHED_AREA: u32 = 144;

/// The options for the map to search: the same, unless the map is large.
pub(super) fn core(options: &Options) -> Options {
    let mut core = *options;
    while core.inner_area() > SEARCHED_AREA {
        // Keep the proportions, but leave a narrow map its breadth.
        let is_wider = core.width * options.height >= core.height * options.width;
        if core.height <= 7 || (is_wider && core.width > 7) {
            core.width -= 1;
        } else {
            core.height -= 1;
        }
    }
    core
}

/// Brings a map to the size in `options`, keeping all that they demand.
pub(super) async fn stretch(
    mut map: Map,
    options: &Options,
    judge: &Judge<'_>,
    dice: &mut Dice,
    lab: &mut Lab,
) -> Map {
    for height in [options.height, options.width] {
        map = heighten(map, height, judge, dice, lab).await.rotated().mirrored();
    }
    map
}

async fn heighten(
    mut map: Map,
    height: u32,
    judge: &Judge<'_>,
    dice: &mut Dice,
    lab: &mut Lab,
) -> Map {
    let first_height = map.height();
    // For each row of the first map, how many rows it has become.
    let mut copies = vec![1; first_height as usize];
    // Rooms grow faster than walls thicken.
    let shares: Vec<u32> = map
        .rows()
        .map(|row| row.iter().filter(|glyph| is_roomy(glyph.tile())).count() as u32)
        .collect();
    let mut rows: Vec<usize> = (1..copies.len() - 1).collect();
    dice.shuffle(&mut rows);
    while map.height() < height {
        rows.sort_by_key(|&row| copies[row] * 1000 / (shares[row] + 1));
        // Once every row has spoilt the level, thicken the border, which changes nothing.
        let border = if map.height().is_multiple_of(2) { 0 } else { copies.len() - 1 };
        let row = rows.first().copied().unwrap_or(border);
        let taller = doubled(&map, copies[..row].iter().sum());
        if row == border || judge.full(&taller, Limit::NONE, lab).await.is_some_and(|it| !it.unfit)
        {
            map = taller;
            copies[row] += 1;
        } else {
            rows.remove(0);
        }
    }
    map
}

fn is_roomy(tile: Tile) -> bool {
    !matches!(tile, Tile::Rock | Tile::Fire(_) | Tile::Vent(_))
}

/// The map with a copy of one row below it. Walls, flames and ice run on; pieces are not copied.
fn doubled(map: &Map, row: u32) -> Map {
    Grid::from_fn(map.width(), map.height() + 1, |x, y| {
        let glyph = map[Cell((y - u32::from(y > row)) * map.width() + x)];
        match glyph.tile() {
            Tile::Floor | Tile::Exit | Tile::Button(_) | Tile::Arrow(_) if y == row + 1 => {
                Glyph::FLOOR
            }
            _ => glyph,
        }
    })
}
