//! The mazes of one run, as levels and as files.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use emberbros::generator::random::{self, MazeKind};
use emberbros::puzzle::{
    Brother, Colour, Draft, GearSet, Glyph, Grid, Landmark, Level, Tile, Turns, format, rules,
};
use emberbros::solver::{self, Engine};
use emberbros::work::block_on;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

pub struct Maze {
    pub level: Level,
    /// The answer that every solver must give.
    pub par: Option<u32>,
}

impl Maze {
    pub fn new(level: Level) -> Self {
        Self { par: par(&level, Engine::Auto), level }
    }
}

pub fn par(level: &Level, engine: Engine) -> Option<u32> {
    block_on(solver::solve(&level.board, engine)).unwrap().remaining(level.start)
}

/// How much of a maze is ice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    /// None: the kind `Colours`.
    Floor,
    /// A fifth: the kind `Ice`.
    Ice,
    /// Two thirds: that kind, with ice on nine tenths of the floor that it leaves.
    Rink,
    /// Nothing else but the starts, and the exit in a corner. The slides are as long as can be.
    Sheet,
}

impl Footing {
    pub const ALL: [Self; 4] = [Self::Floor, Self::Ice, Self::Rink, Self::Sheet];
}

pub struct Mazes {
    seed: u64,
    folder: tempfile::TempDir,
    files: Cell<usize>,
}

impl Mazes {
    pub fn new(seed: u32) -> Self {
        Self {
            seed: u64::from(seed) << 32,
            folder: tempfile::tempdir().unwrap(),
            files: Cell::new(0),
        }
    }

    fn levels(&self, kind: MazeKind, side: u32) -> impl Iterator<Item = Level> {
        (self.seed..)
            .map(move |seed| random::maze(kind, side, side, seed).unwrap().to_level().unwrap())
    }

    /// Square mazes: winnable ones, but for the impossible kind.
    pub fn of(&self, kind: MazeKind, turns: Turns, side: u32) -> impl Iterator<Item = Maze> {
        let levels = self.levels(kind, side).map(move |level| level.with_turns(turns));
        levels.map(Maze::new).filter(move |maze| maze.par.is_some() || kind == MazeKind::Impossible)
    }

    pub fn classic(&self, kind: MazeKind, side: u32) -> impl Iterator<Item = Maze> {
        self.of(kind, Turns::Free, side)
    }

    /// Mazes that can be won with this gear. L starts within a rope's length of M, rope or not.
    pub fn with_gear(
        &self,
        footing: Footing,
        side: u32,
        gear: GearSet,
    ) -> impl Iterator<Item = Maze> {
        let kind = if footing == Footing::Floor { MazeKind::Colours } else { MazeKind::Ice };
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let levels = self.levels(kind, side).filter_map(move |level| {
            let ([m, l], mut map) = (level.start.cells, level.to_draft().map);
            map[l] = Glyph::FLOOR;
            let mut near = rules::within_rope(level.board.tiles(), m);
            near.retain(|&cell| map[cell] == Glyph::FLOOR);
            map[*near.choose(&mut rng)?] = Glyph::Start(Brother::L);
            for cell in map.cells() {
                let freezes = match footing {
                    Footing::Floor | Footing::Ice => false,
                    Footing::Rink => map[cell] == Glyph::FLOOR && rng.random_ratio(9, 10),
                    Footing::Sheet => !matches!(map[cell], Glyph::Start(_)),
                };
                if freezes {
                    map[cell] = Glyph::Tile(Tile::Ice);
                }
            }
            if footing == Footing::Sheet {
                let corner = map.cell(0, 0)?;
                map[corner] = Glyph::Tile(Tile::Exit);
            }
            Draft { gear, map, ..level.to_draft() }.to_level().ok()
        });
        levels.map(Maze::new).filter(|maze| maze.par.is_some())
    }

    /// A winnable maze that is as near as a square gets to this many open cells, but not over.
    pub fn with_open_cells(&self, kind: MazeKind, turns: Turns, most: usize) -> Maze {
        let fits = |level: &Level| level.board.open_cells() <= most;
        let side =
            (9..).take_while(|&side| self.levels(kind, side).take(3).all(|it| fits(&it))).last();
        let levels = self.levels(kind, side.unwrap()).filter(fits);
        levels
            .map(|level| Maze::new(level.with_turns(turns)))
            .find(|maze| maze.par.is_some())
            .unwrap()
    }

    /// A Moving AI map with fire on a tenth of its floor and a button on a hundredth.
    pub fn on_terrain(&self, path: &Path) -> Maze {
        let text = std::fs::read_to_string(path).unwrap();
        let rows: Vec<&[u8]> = text.lines().skip(4).map(str::as_bytes).collect();
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        let attempt = || {
            let mut map = Grid::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
                Glyph::Tile(match (rows[y as usize][x as usize], rng.random_range(0..100u8)) {
                    (b'.', 0) => Tile::Button(Colour::Orange),
                    (b'.', 1..=10) => Tile::Fire(Colour::Orange),
                    (b'.', _) => Tile::Floor,
                    _ => Tile::Rock,
                })
            });
            let floor: Vec<_> = map.cells().filter(|&cell| map[cell] == Glyph::FLOOR).collect();
            for (&cell, landmark) in floor.sample(&mut rng, 3).zip(Landmark::ALL) {
                map[cell] = landmark.glyph();
            }
            Maze::new(
                Draft {
                    about: Default::default(),
                    turns: Turns::Free,
                    gear: Default::default(),
                    map,
                }
                .to_level()
                .unwrap(),
            )
        };
        std::iter::repeat_with(attempt).take(1000).find(|maze| maze.par.is_some()).unwrap()
    }

    /// Writes a maze as the article's text where that can hold it, and otherwise as RON.
    pub fn file(&self, maze: &Maze) -> PathBuf {
        let draft = maze.level.to_draft();
        let text = format::to_classic(&draft)
            .unwrap_or_else(|_| format::to_ron(&draft, &Default::default()));
        let path = self.folder.path().join(self.files.replace(self.files.get() + 1).to_string());
        std::fs::write(&path, text).unwrap();
        path
    }
}
