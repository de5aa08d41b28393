//! The commands that open the window. A bad level is refused first, on the terminal.

use std::path::PathBuf;

use super::{
    outcome::{Error, Outcome},
    source::Source,
};
use crate::puzzle::limits::fit_window;

/// Opens the window on an `app::Launch`, a type that a build without the game lacks.
#[cfg(feature = "game")]
macro_rules! launch {
    ($($launch:tt)+) => {
        crate::app::run(crate::app::Launch::$($launch)+)
            .map(|()| super::outcome::Status::Done)
            .map_err(Error::new)
    };
}

#[cfg(not(feature = "game"))]
macro_rules! launch {
    ($($launch:tt)+) => {
        Err(Error::new(
            "this build has only the commands (see `emberbros --help`); for the game and the \
             editor, build or install it without `--no-default-features`",
        ))
    };
}

pub fn title() -> Outcome {
    launch!(Title)
}

pub fn play(source: &Source) -> Outcome {
    let level = source.level()?;
    fit_window(level.board.tiles()).map_err(|why| Error::about(source.name(), why))?;
    launch!(Play {
        level,
        // Only a regular file can be read again when it is saved.
        file: match source {
            Source::File(path) if path.is_file() => Some(path.clone()),
            _ => None,
        },
    })
}

pub fn edit(file: Option<PathBuf>) -> Outcome {
    if let Some(source) = file.clone().filter(|path| path.exists()).map(Source::File) {
        fit_window(&source.document()?.draft.map)
            .map_err(|why| Error::about(source.name(), why))?;
    }
    launch!(Edit(file))
}

pub fn benchmark() -> Outcome {
    launch!(Benchmark)
}
