//! Saved data under everything that goes wrong: crashes, damage, full disks and second copies.

mod authoring;
mod backup;
mod crashes;
mod documents;
mod files;
mod gear;
mod records;
mod runs;
mod samples;
#[cfg(feature = "game")]
mod watching;

use std::{fs, path::PathBuf};

use emberbros::{
    platform::Storage,
    puzzle::{Game, Level, Solution},
    store::{Origin, SavedRun, Store, Stored},
};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

/// A data folder that does not exist yet.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn root(&self) -> PathBuf {
        self.0.path().join("data")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// The store as a newly started game finds it.
    fn open(&self) -> Store {
        Store::new(Storage::at(self.root()))
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Whether any file still has exactly these bytes.
    fn holds(&self, bytes: &[u8]) -> bool {
        let mut files = walkdir::WalkDir::new(self.root()).into_iter().flatten();
        files.any(|file| fs::read(file.path()).is_ok_and(|found| found == bytes))
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Settings {
    volume: u8,
}

impl Stored for Settings {
    const NAME: &'static str = "settings.ron";
}

/// A different level for every number, each won by [`win`].
fn level(number: u32) -> Level {
    let pattern = format!("{number:020b}").replace('0', ".").replace('1', "#");
    let mut level = Level::from_sketch(&format!("MSL{pattern}")).unwrap();
    level.about.name = format!("Level {number}");
    level
}

/// A win in `2 + 2 * detours` moves.
fn win(detours: usize) -> Solution {
    format!("M:{}e L:w", "ew".repeat(detours)).parse().unwrap()
}

/// A run in which each group of moves is one undo step.
fn run(level: Level, moves: &str, origin: Origin) -> SavedRun {
    let mut game = Game::new(level);
    for step in moves.split_whitespace() {
        game.play(&step.parse::<Solution>().unwrap().0).unwrap();
    }
    SavedRun::new(game, origin)
}
