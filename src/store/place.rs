//! Where a level that is being edited is saved.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, Serializer};

use super::{SaveError, Store, my_levels, read_playable};
use crate::{
    platform,
    puzzle::{Level, format::printable},
};

/// A level's file. Its `Display` is what to call it in a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// Anywhere on a desktop.
    File(#[serde(serialize_with = "lasting_path")] PathBuf),
    /// An entry of My levels, such as `pack/first-try.ron`. Works in a browser too.
    MyLevel(String),
}

impl Place {
    pub fn read(&self, store: &Store) -> io::Result<Vec<u8>> {
        match self {
            Self::File(path) => platform::read_file(path),
            Self::MyLevel(entry) => store.read_my_level(entry),
        }
    }

    /// Reads a level that the window can show; the error is the whole report.
    pub fn read_level(&self, store: &Store) -> Result<Level, String> {
        let bytes = self.read(store).map_err(|error| self.unreadable(&error))?;
        read_playable(&self.file_name(), &bytes)
    }

    /// What to tell a player when [`read`](Self::read) fails.
    pub fn unreadable(&self, error: &io::Error) -> String {
        format!("Cannot read {self}: {}", platform::reason(error))
    }

    /// The text there now, to compare with what was seen earlier; `None` if it cannot be read.
    pub fn text(&self, store: &Store) -> Option<String> {
        // Nobody asked for this read, so it must not wait on a pipe.
        if self.path(store).is_some_and(|path| !path.is_file()) {
            return None;
        }
        Some(Self::decode(&self.read(store).ok()?))
    }

    /// Bytes as [`text`](Self::text) gives them.
    pub fn decode(bytes: &[u8]) -> String {
        encoding_rs::UTF_8.decode(bytes).0.into_owned()
    }

    /// Writes all or nothing.
    pub fn write(&self, store: &Store, text: &str) -> Result<(), SaveError> {
        let written = match self {
            Self::File(path) => platform::write_file(path, text),
            Self::MyLevel(entry) => store.storage.write(&my_levels::stored_name(entry), text),
        };
        written.map_err(|cause| SaveError { name: self.to_string(), cause })
    }

    /// Without its folders.
    pub fn file_name(&self) -> String {
        let path = match self {
            Self::File(path) => path,
            Self::MyLevel(entry) => Path::new(entry),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The file to watch, if the platform has files.
    pub fn path(&self, store: &Store) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.clone()),
            Self::MyLevel(entry) => store.storage.path(&my_levels::stored_name(entry)),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::File(path) => path.to_string_lossy(),
            Self::MyLevel(entry) => entry.into(),
        };
        f.write_str(&printable(&name))
    }
}

/// Writes a path for a later run, which may start in another folder. A path that is not Unicode
/// loses its odd bytes, where serde would fail the whole save.
pub(super) fn lasting_path<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    let absolute = std::path::absolute(path);
    serializer.serialize_str(&absolute.as_deref().unwrap_or(path).to_string_lossy())
}
