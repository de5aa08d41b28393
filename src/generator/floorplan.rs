//! Where a search starts: rooms, joined by doorways, with nothing burning yet.

use super::{
    Difficulty, Options,
    balance::Balance,
    dice::Dice,
    site::{self, Map},
};
use crate::puzzle::{Cell, Colour, Glyph, Grid, Landmark, Tile};

/// Columns and rows: the first of each, and how many.
#[derive(Clone, Copy)]
struct Room {
    corner: [u32; 2],
    span: [u32; 2],
}

impl Room {
    fn area(self) -> u32 {
        self.span[0] * self.span[1]
    }

    fn holds(self, point: [u32; 2]) -> bool {
        (0..2).all(|axis| point[axis].wrapping_sub(self.corner[axis]) < self.span[axis])
    }

    /// The two rooms left by a wall across the longer side.
    fn divided(self, dice: &mut Dice) -> [Self; 2] {
        let [width, height] = self.span;
        let axis = usize::from(height > width || (height == width && dice.one_in(2)));
        // The sum of two throws keeps most walls near the middle.
        let choices = self.span[axis] - 2;
        let before = 1 + (dice.below(choices) + dice.below(choices) + dice.below(2)) / 2;
        let (mut first, mut second) = (self, self);
        first.span[axis] = before;
        second.corner[axis] += before + 1;
        second.span[axis] -= before + 1;
        [first, second]
    }
}

/// `None` if the walls leave too little floor for the brothers and the exit.
pub(super) fn draw(options: &Options, balance: Balance, dice: &mut Dice) -> Option<Map> {
    let rooms = rooms(options, dice);
    let plan = Grid::from_fn(options.width, options.height, |x, y| {
        rooms.iter().position(|room| room.holds([x, y]))
    });
    // The first of each pair of twins decides for both; a copied room is a part of its own.
    let mut parts = plan.clone();
    for cell in site::inner(&plan) {
        let twin = balance.twin(&plan, cell);
        if twin < cell {
            parts[cell] = plan[twin].map(|room| room + rooms.len());
        }
    }
    let frozen: Vec<bool> = rooms.iter().map(|_| options.ice && dice.one_in(3)).collect();
    let mut map = parts.map(|part| match *part {
        None => Glyph::ROCK,
        Some(room) if frozen[room % rooms.len()] => Glyph::Tile(Tile::Ice),
        Some(_) => Glyph::FLOOR,
    });

    let mut spots: Vec<Cell> = site::inner(&map).filter(|&cell| parts[cell].is_some()).collect();
    dice.shuffle(&mut spots);
    for landmark in Landmark::ALL {
        map[spots.pop()?] = landmark.glyph();
    }
    let colours = Colour::ALL[..options.colours as usize].iter().cycle();
    for (&spot, &colour) in spots.iter().zip(colours).take(rooms.len() * 2 / 3) {
        map[spot] = Glyph::Tile(Tile::Button(colour));
    }

    join(&mut map, &mut parts, balance, dice);
    Some(map)
}

fn rooms(options: &Options, dice: &mut Dice) -> Vec<Room> {
    let whole = Room { corner: [1, 1], span: [options.width - 2, options.height - 2] };
    let wanted = match options.difficulty {
        Difficulty::Easy => 4,
        Difficulty::Medium => 6,
        Difficulty::Hard => 8,
        Difficulty::Fiendish => 11,
    } + dice.below(3);
    let mut rooms = vec![whole];
    for _ in 1..wanted.max(whole.area() / 12) {
        let divisible = (0..rooms.len()).filter(|&at| rooms[at].span.iter().any(|&side| side > 2));
        let Some(largest) = divisible.max_by_key(|&at| rooms[at].area()) else { break };
        let halves = rooms.swap_remove(largest).divided(dice);
        rooms.extend(halves);
    }
    rooms
}

/// Opens just enough doorways to make one part of all the rooms.
fn join(map: &mut Map, parts: &mut Grid<Option<usize>>, balance: Balance, dice: &mut Dice) {
    let mut walls: Vec<Cell> = site::inner(map).filter(|&cell| parts[cell].is_none()).collect();
    dice.shuffle(&mut walls);
    for wall in walls {
        let Some(way) = site::doorway(map, wall) else { continue };
        let sides = site::around(map, wall);
        let [near, far] = [way, way.opposite()].map(|way| parts[sides[way as usize]]);
        if near.is_some() && far.is_some() && near != far {
            let twin = balance.twin(map, wall);
            (map[wall], map[twin]) = (Glyph::FLOOR, Glyph::FLOOR);
            *parts = parts.map(|&part| if part == far { near } else { part });
        }
    }
}
