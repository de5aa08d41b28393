//! The commands that open the window. A bad level is refused first, on the terminal.

use std::path::PathBuf;

use super::{
    outcome::{Error, Outcome},
    source::Source,
};
#[cfg(feature = "game")]
use crate::app::{self, Launch};
use crate::puzzle::limits::fit_window;

/// Makes a call into `app`, a module that a build without the game lacks.
#[cfg(feature = "game")]
macro_rules! launch {
    ($call:expr) => {
        $call.map(|()| super::outcome::Status::Done).map_err(Error::new)
    };
}

#[cfg(not(feature = "game"))]
macro_rules! launch {
    ($call:expr) => {
        Err(Error::new(
            "this build has only the commands (see `emberbros --help`); for the game and the \
             editor, build or install it without `--no-default-features`",
        ))
    };
}

pub fn title() -> Outcome {
    launch!(app::run(Launch::Title))
}

pub fn play(source: &Source) -> Outcome {
    let level = source.level()?;
    fit_window(level.board.tiles()).map_err(|why| Error::about(source.name(), why))?;
    launch!(app::run(Launch::Play {
        level,
        // Only a regular file can be read again when it is saved.
        file: match source {
            Source::File(path) if path.is_file() => Some(path.clone()),
            _ => None,
        },
    }))
}

pub fn edit(file: Option<PathBuf>) -> Outcome {
    // A missing or empty file starts as a bare room.
    if let Some(source) = file
        .clone()
        .filter(|path| path.metadata().is_ok_and(|file| file.len() > 0 || !file.is_file()))
        .map(Source::File)
    {
        fit_window(&source.document()?.draft.map)
            .map_err(|why| Error::about(source.name(), why))?;
    }
    launch!(app::run(Launch::Edit(file)))
}

#[cfg(feature = "benchmark")]
pub fn benchmark(scene: Option<&str>) -> Outcome {
    launch!(app::benchmark(scene))
}

#[cfg(not(feature = "benchmark"))]
pub fn benchmark(_scene: Option<&str>) -> Outcome {
    Err(Error::new(
        "this build has no benchmark; in the game's source folder, run \
         `cargo run --release --features benchmark -- benchmark`",
    ))
}
