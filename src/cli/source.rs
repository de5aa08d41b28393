//! The `LEVEL` argument: a path, `-`, a share code or a campaign number.

use std::{
    borrow::Cow,
    ffi::OsString,
    fmt,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;

use super::{outcome::Error, output};
use crate::{
    platform,
    puzzle::{
        Level,
        format::{self, Comments, Document, printable},
    },
    store::campaign::{self, Number},
};

/// Where a level comes from. `Display` gives the argument as typed, safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    Stdin,
    Code(String),
    Campaign(Number),
}

/// A file that exists wins over a code or number of the same spelling.
impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        let other = match argument.to_str() {
            Some("-") => return Self::Stdin,
            Some(text) if format::is_code(text) => Some(Self::Code(text.into())),
            Some(text) => text.parse().ok().map(Self::Campaign),
            None => None,
        };
        other.filter(|_| !Path::new(&argument).is_file()).unwrap_or(Self::File(argument.into()))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.as_typed()))
    }
}

impl Source {
    /// The argument with nothing escaped, for JSON.
    pub fn as_typed(&self) -> Cow<'_, str> {
        match self {
            Self::File(path) => path.to_string_lossy(),
            Self::Stdin => "-".into(),
            Self::Code(code) => code.into(),
            Self::Campaign(number) => number.to_string().into(),
        }
    }

    /// What errors call it.
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::Code(_) => "<share code>".into(),
            Self::File(_) | Self::Campaign(_) => self.as_typed(),
        }
    }

    pub fn level(&self) -> Result<Level, Error> {
        Ok(format::read_level(&self.name(), &self.bytes()?)?)
    }

    /// The draft with its comments and the places of its cells. It may lack a landmark.
    pub fn document(&self) -> Result<Document, Error> {
        Ok(format::read_draft(&self.name(), &self.bytes()?)?)
    }

    fn bytes(&self) -> Result<Vec<u8>, Error> {
        match self {
            Self::File(path) => platform::read_file(path).map_err(|why| Error::about(self, why)),
            Self::Stdin => read_stdin("a level (RON, classic text or a share code)"),
            Self::Code(code) => Ok(code.clone().into()),
            Self::Campaign(number) => {
                let level = campaign::level(*number).ok_or_else(|| no_such_level(*number))?;
                Ok(format::to_ron(&level.to_draft(), &Comments::default()).into())
            }
        }
    }
}

pub fn refuse_second_stdin(sources: &[Source]) -> Result<(), Error> {
    if sources.iter().filter(|&source| *source == Source::Stdin).count() > 1 {
        return Err(Error::new("standard input (`-`) can be read only once"));
    }
    Ok(())
}

/// A bar that counts these levels, unless it could draw over one that is being typed.
pub fn progress_bar(sources: &[Source]) -> ProgressBar {
    let is_typed = sources.contains(&Source::Stdin);
    if is_typed { ProgressBar::hidden() } else { output::progress_bar(sources.len()) }
}

/// All of standard input. At a terminal, first says what it waits for.
pub fn read_stdin(what: &str) -> Result<Vec<u8>, Error> {
    if io::stdin().is_terminal() {
        output::note(format!("Type or paste {what}, then Ctrl+D (on Windows, Ctrl+Z and Enter)."));
    }
    platform::read_stdin().map_err(|why| Error::about("<stdin>", why))
}

fn no_such_level(number: Number) -> Error {
    let chapters = campaign::chapters();
    let known = match number.chapter.checked_sub(1).and_then(|index| chapters.get(index)) {
        Some(chapter) => {
            format!("chapter {} has levels 1 to {}", number.chapter, chapter.levels.len())
        }
        None => format!("the campaign has chapters 1 to {}", chapters.len()),
    };
    Error::about(number, format!("no such level or file; {known}"))
}
