//! Untidied random mazes with a border, for testing and timing solvers. They may be impossible.

use super::dice::Dice;
use crate::puzzle::{About, Cell, Colour, Direction, Draft, Glyph, Grid, Landmark, Tile, Turns};

/// The longest side of a maze, which is the longest that the commands read.
pub const LONGEST_SIDE: u32 = 5000;

/// What a maze is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeKind {
    /// Floor alone.
    Open,
    /// A little rock and fire.
    Light,
    /// Much rock and fire.
    Dense,
    /// A button on one cell in five.
    Buttons,
    /// Corridors one cell wide, with no loops.
    Winding,
    /// As `Light`, but fire rings the exit, so nobody is left to let the second brother in.
    Impossible,
    /// Fires and buttons of three colours.
    Colours,
    /// Three colours, with vents.
    Vents,
    /// Two colours, with ice.
    Ice,
    /// Two colours, with arrows.
    Arrows,
}

impl MazeKind {
    /// The kinds that are the article's problem and can be winnable.
    pub const CLASSIC: [Self; 5] =
        [Self::Open, Self::Light, Self::Dense, Self::Buttons, Self::Winding];

    /// The tiles to scatter over the floor, each with its share of a thousand cells.
    fn scatter(self) -> Vec<(Tile, usize)> {
        let (rock, fire, button, colours) = match self {
            Self::Open => (0, 0, 0, 1),
            Self::Light | Self::Impossible => (100, 100, 10, 1),
            Self::Dense => (250, 200, 20, 1),
            Self::Buttons => (50, 200, 200, 1),
            Self::Winding => (0, 5, 40, 1),
            Self::Colours | Self::Vents => (100, 50, 15, 3),
            Self::Ice | Self::Arrows => (100, 50, 15, 2),
        };
        let mut shares = vec![(Tile::Rock, rock)];
        for colour in Colour::ALL.into_iter().take(colours) {
            shares.extend([(Tile::Fire(colour), fire), (Tile::Button(colour), button)]);
        }
        match self {
            Self::Vents => shares.extend(Colour::ALL.map(|colour| (Tile::Vent(colour), 30))),
            Self::Ice => shares.push((Tile::Ice, 200)),
            Self::Arrows => shares.extend(Direction::ALL.map(|way| (Tile::Arrow(way), 25))),
            _ => {}
        }
        shares
    }
}

/// A size that no maze can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a random maze needs three cells inside its border, so at least 4x4, 5x3 or 3x5")]
    TooSmall,
    #[error("a random maze is at most {LONGEST_SIDE}x{LONGEST_SIDE}")]
    TooLarge,
}

/// A classic maze with rock, fire and buttons, of a kind chosen by the seed.
///
/// ```
/// use emberbros::generator::random;
///
/// let draft = random::classic(12, 8, 1)?;
/// assert!(draft.to_level().unwrap().board.is_classic());
/// assert_eq!(draft, random::classic(12, 8, 1)?);
/// # Ok::<(), random::SizeError>(())
/// ```
pub fn classic(width: u32, height: u32, seed: u64) -> Result<Draft, SizeError> {
    let kinds = [MazeKind::Light, MazeKind::Dense, MazeKind::Buttons, MazeKind::Winding];
    maze(kinds[(seed % 4) as usize], width, height, seed)
}

/// A maze of one kind. The size includes the border, and a seed gives the same maze everywhere.
pub fn maze(kind: MazeKind, width: u32, height: u32, seed: u64) -> Result<Draft, SizeError> {
    if width.max(height) > LONGEST_SIDE {
        return Err(SizeError::TooLarge);
    }
    if width.saturating_sub(2) * height.saturating_sub(2) < 3 {
        return Err(SizeError::TooSmall);
    }
    let mut dice = Dice::new(seed, 0);
    let mut map = Grid::from_fn(width, height, |x, y| {
        let inside = (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
        if inside { Glyph::FLOOR } else { Glyph::ROCK }
    });
    if kind == MazeKind::Winding && width.min(height) >= 5 {
        map = corridors(width, height, &mut dice);
    }
    let exit = place_landmarks(&mut map, &mut dice);
    let mut bag: Vec<Tile> =
        kind.scatter().into_iter().flat_map(|(tile, share)| vec![tile; share]).collect();
    bag.resize(1000, Tile::Floor);
    for cell in map.cells() {
        if map[cell] == Glyph::FLOOR {
            map[cell] = Glyph::Tile(dice.pick(&bag));
        }
    }
    if kind == MazeKind::Impossible {
        for cell in map.neighbours(exit).collect::<Vec<_>>() {
            if map[cell] != Glyph::ROCK {
                map[cell] = Glyph::Tile(Tile::Fire(Colour::Orange));
            }
        }
    }
    Ok(Draft { about: About::default(), turns: Turns::Free, gear: Default::default(), map })
}

/// Puts the starts and the exit on floor, and returns the exit. Where there is room, no start is
/// next to it.
fn place_landmarks(map: &mut Grid<Glyph>, dice: &mut Dice) -> Cell {
    let count = map.values().len() as u32;
    let roomy = map.values().iter().filter(|&&glyph| glyph == Glyph::FLOOR).nth(6).is_some();
    let mut exit = Cell(0);
    for landmark in Landmark::ALL.into_iter().rev() {
        let cell = loop {
            let cell = Cell(dice.below(count));
            if map[cell] == Glyph::FLOOR && !(roomy && map.neighbours(cell).any(|by| by == exit)) {
                break cell;
            }
        };
        map[cell] = landmark.glyph();
        if landmark == Landmark::Exit {
            exit = cell;
        }
    }
    exit
}

/// Digs a depth-first maze through solid rock.
fn corridors(width: u32, height: u32, dice: &mut Dice) -> Grid<Glyph> {
    let mut map = Grid::from_fn(width, height, |_, _| Glyph::ROCK);
    let cell = |x: i32, y: i32| Cell(y as u32 * width + x as u32);
    let inside = |x, y| (1..width as i32 - 1).contains(&x) && (1..height as i32 - 1).contains(&y);
    map[cell(1, 1)] = Glyph::FLOOR;
    let (mut trail, mut ways) = (vec![(1, 1)], Vec::new());
    while let Some(&(x, y)) = trail.last() {
        ways.clear();
        ways.extend(Direction::ALL.map(Direction::offset).into_iter().filter(|(dx, dy)| {
            inside(x + 2 * dx, y + 2 * dy) && map[cell(x + 2 * dx, y + 2 * dy)] == Glyph::ROCK
        }));
        if !ways.is_empty() {
            let (dx, dy) = dice.pick(&ways);
            map[cell(x + dx, y + dy)] = Glyph::FLOOR;
            map[cell(x + 2 * dx, y + 2 * dy)] = Glyph::FLOOR;
            trail.push((x + 2 * dx, y + 2 * dy));
        } else {
            trail.pop();
        }
    }
    map
}
