//! How far a map is from looking like a place: straight walls, rooms, flames as doors or patches.

use super::{
    balance::Balance,
    site::{self, Map},
};
use crate::puzzle::{Cell, Glyph, Tile};

/// A bend in a wall. A plain room has four.
const CORNER: u32 = 1;
/// Rock that touches rock only by a corner, where the eye sees a gap that is not there.
const PINCH: u32 = 14;
/// A flame or an arrow that is neither in a doorway nor part of a patch.
const STRAY: u32 = 16;
/// A flame that is one of a row to be walked through.
const TUNNEL: u32 = 5;
/// Rock whose twin is not rock.
const LOPSIDED: u32 = 12;
/// A side of the map along which the rock is more than the border thick.
const MARGIN: u32 = 8;
/// Each side on which two kinds of flame, two buttons or two arrows touch.
const CLASH: u32 = 6;
/// A cell of floor that leads nowhere and holds nothing.
const NOOK: u32 = 5;
/// A cell of ice with no other beside it.
const PUDDLE: u32 = 8;
/// Each side on which ice meets bare floor.
const SHORE: u32 = 3;
/// A cell of plain ground that is part of no 2×2 square of ground: a corridor.
const NARROW: u32 = 1;
/// Each button and flame, so that the fewest are used.
const PIECE: u32 = 1;

/// The sum of a map's blemishes.
pub(super) fn cost(map: &Map, balance: Balance) -> u32 {
    let lopsided = |cell| map[cell] == Glyph::ROCK && map[balance.twin(map, cell)] != Glyph::ROCK;
    let blemishes = |cell| furnishing(map, cell) + LOPSIDED * u32::from(lopsided(cell));
    walls(map) + MARGIN * empty_margins(map) + site::inner(map).map(blemishes).sum::<u32>()
}

/// Looks at every 2×2 square. A flame counts as part of the wall that it stands in.
fn walls(map: &Map) -> u32 {
    let (width, glyphs) = (map.width() as usize, map.values());
    let square = |at: usize| {
        let tiles = [at, at + 1, at + width, at + width + 1].map(|at| glyphs[at].tile());
        let [a, b, c, d] = tiles.map(|tile| tile == Tile::Rock);
        let barred = tiles.into_iter().filter(|&tile| is_barrier(tile)).count() as u32;
        PINCH * u32::from(a == d && b == c && a != b) + CORNER * (barred % 2)
    };
    // Squares that wrap round from one row to the next are all border, and cost nothing.
    (0..glyphs.len() - width - 1).map(square).sum()
}

fn empty_margins(map: &Map) -> u32 {
    let (width, height) = (map.width(), map.height());
    let is_rock = |x, y| map[Cell(y * width + x)] == Glyph::ROCK;
    let rows = [1, height - 2].map(|y| (0..width).all(|x| is_rock(x, y)));
    let columns = [1, width - 2].map(|x| (0..height).all(|y| is_rock(x, y)));
    rows.into_iter().chain(columns).map(u32::from).sum()
}

fn furnishing(map: &Map, cell: Cell) -> u32 {
    let own = map[cell].tile();
    let sides = site::around(map, cell).map(|side| map[side].tile());
    let beside = |test: &dyn Fn(Tile) -> bool| sides.iter().filter(|&&t| test(t)).count() as u32;
    match own {
        Tile::Rock | Tile::Exit => 0,
        Tile::Button(_) => PIECE + CLASH * beside(&|side| matches!(side, Tile::Button(_))),
        Tile::Fire(_) | Tile::Vent(_) => {
            let walled = sides.map(|side| side == Tile::Rock || side == own);
            let placing = match walled {
                [true, false, true, false] | [false, true, false, true] => 0,
                _ if is_deep_door(sides, own) => TUNNEL,
                _ => STRAY,
            };
            PIECE + placing + CLASH * beside(&|side| site::is_flame(side) && side != own)
        }
        Tile::Arrow(way) => {
            let through = site::doorway(map, cell);
            let is_door = through == Some(way) || through == Some(way.opposite());
            PIECE
                + STRAY * u32::from(!is_door)
                + CLASH * beside(&|side| matches!(side, Tile::Arrow(_)))
        }
        Tile::Ice => {
            PUDDLE * u32::from(!sides.contains(&Tile::Ice))
                + SHORE
                    * site::around(map, cell)
                        .map(|s| u32::from(map[s] == Glyph::FLOOR))
                        .iter()
                        .sum::<u32>()
                + ground(map, cell, sides)
        }
        Tile::Floor if map[cell] == Glyph::FLOOR => ground(map, cell, sides),
        Tile::Floor => 0,
    }
}

/// Whether a flame is walled on two opposite sides, with more of it behind and ground in front.
fn is_deep_door(sides: [Tile; 4], own: Tile) -> bool {
    (0..4).any(|way| {
        let [front, right, back, left] = [0, 1, 2, 3].map(|turn| sides[(way + turn) % 4]);
        !is_barrier(front) && back == own && is_barrier(left) && is_barrier(right)
    })
}

fn ground(map: &Map, cell: Cell, sides: [Tile; 4]) -> u32 {
    let cells = site::around(map, cell);
    let in_a_room = (0..4).any(|way| {
        let next = (way + 1) % 4;
        let diagonal = Cell(cells[way].0 + cells[next].0 - cell.0);
        ![sides[way], sides[next], map[diagonal].tile()].into_iter().any(is_barrier)
    });
    let rocks = sides.iter().filter(|&&side| side == Tile::Rock).count();
    NARROW * u32::from(!in_a_room) + NOOK * u32::from(rocks >= 3)
}

fn is_barrier(tile: Tile) -> bool {
    tile == Tile::Rock || site::is_flame(tile)
}
