//! The small changes that a search tries. Most are a builder's: hang a door, move a button.

use super::{
    Options,
    balance::Balance,
    dice::Dice,
    site::{self, Map},
};
use crate::puzzle::{Cell, Colour, Direction, Glyph, Tile};

/// A copy of the map with one or two things changed; `None` if the dice chose nothing possible.
pub(super) fn vary(map: &Map, options: &Options, balance: Balance, dice: &mut Dice) -> Option<Map> {
    let mut builder = Builder { map: map.clone(), options, dice };
    builder.change()?;
    if builder.dice.one_in(3) {
        builder.change()?;
    }
    for cell in site::inner(map) {
        if (map[cell] == Glyph::ROCK) != (builder.map[cell] == Glyph::ROCK) {
            builder.match_twin(cell, balance.twin(map, cell));
        }
    }
    (builder.map != *map).then_some(builder.map)
}

struct Builder<'a> {
    map: Map,
    options: &'a Options,
    dice: &'a mut Dice,
}

impl Builder<'_> {
    fn change(&mut self) -> Option<()> {
        match self.dice.below(if self.options.ice { 24 } else { 20 }) {
            0..=5 => self.hang_door(),
            6 => self.hang_door().and_then(|()| self.set_button()),
            7..=8 => self.set_button(),
            9..=12 => self.move_piece(),
            13..=14 => self.nudge(),
            15..=16 => self.spread(),
            17 => self.dig_or_fill(),
            18 => self.light(),
            19 => self.clear(),
            _ => self.freeze_or_thaw(),
        }
    }

    /// Puts fire, a vent, an arrow, floor or rock in a doorway, or in a wall that could have one.
    fn hang_door(&mut self) -> Option<()> {
        let cell = self.find(|map, cell| site::doorway(map, cell).is_some())?;
        let way = site::doorway(&self.map, cell)?;
        let tile = match self.dice.below(8) {
            0 => Tile::Floor,
            1 | 2 => Tile::Rock,
            3 | 4 if self.options.arrows => Tile::Arrow(self.dice.pick(&[way, way.opposite()])),
            _ => self.flame(),
        };
        self.paint(cell, tile)
    }

    fn set_button(&mut self) -> Option<()> {
        let cell = self.find(|map, cell| is_ground(map[cell]) || is_button(map[cell]))?;
        let colour = self.colour();
        self.paint(cell, Tile::Button(colour))
    }

    /// Moves a button, a start or the exit to anywhere, or exchanges two of them.
    fn move_piece(&mut self) -> Option<()> {
        let is_piece = |glyph| site::is_landmark(glyph) || is_button(glyph);
        let from = self.find(|map, cell| is_piece(map[cell]))?;
        let to = self.find(|map, cell| is_ground(map[cell]) || is_piece(map[cell]))?;
        self.exchange(from, to);
        Some(())
    }

    /// Exchanges two neighbours, which slides a door along its wall or a button across its room.
    fn nudge(&mut self) -> Option<()> {
        let from = self.find(|map, cell| !is_ground(map[cell]) && map[cell] != Glyph::ROCK)?;
        let to = self.neighbour(from)?;
        self.exchange(from, to);
        Some(())
    }

    /// Extends a wall, a room or a patch by one cell.
    fn spread(&mut self) -> Option<()> {
        let to = self.find(|_, _| true)?;
        let from = self.dice.pick(&site::around(&self.map, to));
        match self.map[from].tile() {
            Tile::Exit | Tile::Button(_) | Tile::Arrow(_) => self.paint(to, Tile::Floor),
            tile => self.paint(to, tile),
        }
    }

    fn dig_or_fill(&mut self) -> Option<()> {
        let cell = self.find(|_, _| true)?;
        self.paint(cell, if self.map[cell] == Glyph::ROCK { Tile::Floor } else { Tile::Rock })
    }

    /// Puts a flame or an arrow anywhere. Cramped maps have no room for proper doorways.
    fn light(&mut self) -> Option<()> {
        let cell = self.find(|_, _| true)?;
        let tile = match self.options.arrows && self.dice.one_in(4) {
            true => Tile::Arrow(self.dice.pick(&Direction::ALL)),
            false => self.flame(),
        };
        self.paint(cell, tile)
    }

    fn clear(&mut self) -> Option<()> {
        let cell = self.find(|map, cell| is_button(map[cell]))?;
        self.paint(cell, Tile::Floor)
    }

    /// Turns a short run of floor to ice, or of ice to floor.
    fn freeze_or_thaw(&mut self) -> Option<()> {
        let mut cell = self.find(|map, cell| is_ground(map[cell]))?;
        let old = self.map[cell];
        let new = if old == Glyph::FLOOR { Tile::Ice } else { Tile::Floor };
        let way = self.dice.pick(&Direction::ALL);
        for _ in 0..=self.dice.below(4) {
            if self.map[cell] == old {
                self.map[cell] = Glyph::Tile(new);
                cell = site::around(&self.map, cell)[way as usize];
            }
        }
        Some(())
    }

    /// Digs or fills the twin of a cell that has been dug or filled.
    fn match_twin(&mut self, cell: Cell, twin: Cell) {
        let tile = match (self.map[cell].tile(), self.map[twin].tile()) {
            (Tile::Rock, _) => Tile::Rock,
            (Tile::Fire(_) | Tile::Vent(_) | Tile::Arrow(_), Tile::Rock) => self.flame(),
            (Tile::Ice, Tile::Rock) => Tile::Ice,
            (_, Tile::Rock) => Tile::Floor,
            _ => return,
        };
        self.paint(twin, tile);
    }

    fn colour(&mut self) -> Colour {
        self.dice.pick(&Colour::ALL[..self.options.colours as usize])
    }

    fn flame(&mut self) -> Tile {
        match self.options.vents && self.dice.one_in(3) {
            true => Tile::Vent(self.colour()),
            false => Tile::Fire(self.colour()),
        }
    }

    /// A random inner cell that passes `test`, unless such cells are very rare.
    fn find(&mut self, test: impl Fn(&Map, Cell) -> bool) -> Option<Cell> {
        let (width, height) = (self.map.width(), self.map.height());
        let mut throw = || {
            let (x, y) = (1 + self.dice.below(width - 2), 1 + self.dice.below(height - 2));
            Cell(y * width + x)
        };
        (0..64).map(|_| throw()).find(|&cell| test(&self.map, cell))
    }

    /// A random neighbour, unless it is on the border.
    fn neighbour(&mut self, cell: Cell) -> Option<Cell> {
        let side = self.dice.pick(&site::around(&self.map, cell));
        (self.map.neighbours(side).count() == 4).then_some(side)
    }

    fn paint(&mut self, cell: Cell, tile: Tile) -> Option<()> {
        (!site::is_landmark(self.map[cell])).then(|| self.map[cell] = Glyph::Tile(tile))
    }

    fn exchange(&mut self, a: Cell, b: Cell) {
        (self.map[a], self.map[b]) = (self.map[b], self.map[a]);
    }
}

fn is_ground(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Tile(Tile::Floor | Tile::Ice))
}

fn is_button(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Tile(Tile::Button(_)))
}
