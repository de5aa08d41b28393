//! A classic map, laid out for the search.

use std::hint::select_unpredictable;

use crate::puzzle::{Board, Cell, Colour, Position, Tile, rules};
use crate::solver::pace::Pace;

/// Rows are stored in bands of this many, column by column, so that a cache line holds a patch of
/// the map. In plain rows, every step north or south on a large map misses the cache.
const BAND: usize = 8;

/// A map in a frame of rock, so that a step needs no test for the edge. A *place* is an index into
/// it.
#[derive(Clone)]
pub struct Terrain {
    pub grounds: Vec<Ground>,
    width: u32,
}

/// In the order of how easily they are walked on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Floor,
    Button,
    Fire,
    Rock,
}

impl Ground {
    fn tile(self) -> Tile {
        match self {
            Self::Floor => Tile::Floor,
            Self::Button => Tile::Button(Colour::Orange),
            Self::Fire => Tile::Fire(Colour::Orange),
            Self::Rock => Tile::Rock,
        }
    }
}

impl Terrain {
    pub async fn new(board: &Board, pace: &mut Pace) -> Self {
        let (tiles, width) = (board.tiles(), board.tiles().width() as usize);
        let (mut terrain, height) =
            (Self { grounds: Vec::new(), width: tiles.width() }, tiles.height() as usize);
        // There is a spare column at the end for the last row's step east.
        let length = (height + 2).div_ceil(BAND) * terrain.band() + BAND;
        pace.fill(&mut terrain.grounds, Ground::Rock, length).await;
        for (y, row) in tiles.rows().enumerate() {
            let first = terrain.at(0, y);
            for (column, tile) in terrain.grounds[first..].chunks_exact_mut(BAND).zip(row) {
                column[0] = match tile {
                    Tile::Rock => Ground::Rock,
                    Tile::Fire(_) => Ground::Fire,
                    Tile::Button(_) => Ground::Button,
                    _ => Ground::Floor,
                };
            }
            pace.spend(width).await;
        }
        terrain
    }

    /// The places in a band. One column of rock starts it, and ends the band before.
    fn band(&self) -> usize {
        (self.width as usize + 1) * BAND
    }

    fn at(&self, x: usize, y: usize) -> usize {
        (y + 1) / BAND * self.band() + (x + 1) * BAND + (y + 1) % BAND
    }

    pub fn place(&self, cell: Cell) -> usize {
        self.at((cell.0 % self.width) as usize, (cell.0 / self.width) as usize)
    }

    /// A function from a place inside the frame to the four around it.
    #[inline(always)]
    pub fn neighbours(&self) -> impl Fn(usize) -> [usize; 4] + use<> {
        let next_band = self.band() - (BAND - 1);
        move |place| {
            let step = |edge| select_unpredictable(place % BAND == edge, next_band, 1);
            [place - step(0), place - BAND, place + BAND, place + step(BAND - 1)]
        }
    }

    /// The brothers' places; `None` unless the position is legal.
    pub fn places(&self, position: Position) -> Option<[usize; 2]> {
        let [m, l] = position.cells.map(|cell| self.place(cell));
        let tile = |place: usize| Some(self.grounds.get(place)?.tile());
        rules::may_stand(tile(m)?, tile(l)?).ok().map(|()| [m, l])
    }
}
