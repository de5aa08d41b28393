//! Named texts, kept as files in one folder.

use std::{
    collections::HashSet,
    env,
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Component, Path, PathBuf},
};

use etcetera::BaseStrategy;
use walkdir::{DirEntry, WalkDir};

use super::files;
use crate::platform::reason;

/// How far down a listing goes, so that a link to a whole disk does not take all day.
const DEEPEST: usize = 5;

/// Named texts. A name is a relative path with `/` between its parts.
///
/// Only writing and locking create the folder.
#[derive(Clone, Debug)]
pub struct Storage {
    /// `None` for a user who has no home folder: nothing is found, and every write fails.
    root: Option<PathBuf>,
}

impl Storage {
    /// Whether [`locked`](Self::locked) keeps other copies of the game out.
    pub const HAS_LOCK: bool = true;

    /// `$EMBERBROS_HOME`, or else the platform's usual folder for a program's data.
    pub fn usual() -> Self {
        let chosen = env::var_os("EMBERBROS_HOME").filter(|folder| !folder.is_empty());
        let root = chosen.map(PathBuf::from).or_else(|| {
            let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(folders.data_dir().join("emberbros"))
        });
        Self { root }
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { root: Some(folder.into()) }
    }

    /// The file or folder behind a name, if the platform has files.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.locate(name).ok()
    }

    fn locate(&self, name: &str) -> io::Result<PathBuf> {
        let root = self.root.as_ref().ok_or_else(|| {
            io::Error::new(ErrorKind::NotFound, "there is no home folder; set EMBERBROS_HOME")
        })?;
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "it is outside the data folder"));
        }
        Ok(root.join(name))
    }

    /// `None` if nothing has that name. More than `limit` bytes is an error.
    pub fn read(&self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        unless_absent(self.locate(name).and_then(|path| {
            // Opening a named pipe would wait for ever.
            if !fs::metadata(&path)?.is_file() {
                return Err(io::Error::other("it is not a regular file"));
            }
            files::read_within(&path, limit)
        }))
    }

    /// Writes all or nothing.
    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> io::Result<()> {
        files::write_file(&self.prepare(name)?, text)
    }

    /// Removing what is not there succeeds.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        unless_absent(self.locate(name).and_then(fs::remove_file)).map(drop)
    }

    /// The names under a folder and its sub-folders, relative to it and sorted. Hidden files are
    /// left out, and a folder that links lead to several times is entered once.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let Ok(top) = self.locate(folder) else { return Vec::new() };
        let mut entered = HashSet::new();
        let wanted = |entry: &DirEntry| {
            !entry.file_name().as_encoded_bytes().starts_with(b".")
                && (!entry.file_type().is_dir()
                    || fs::canonicalize(entry.path()).is_ok_and(|real| entered.insert(real)))
        };
        let walk = WalkDir::new(&top).follow_links(true).max_depth(DEEPEST).sort_by_file_name();
        let paths = walk.into_iter().filter_entry(wanted).filter_map(|found| match found {
            Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
            // A dangling link is listed, so that reading it can say what is wrong.
            Err(error) => error.path().filter(|path| !path.is_dir()).map(Path::to_owned),
        });
        let mut names: Vec<_> = paths.filter_map(|path| name_under(&top, &path)).collect();
        names.sort();
        names
    }

    /// Runs `update` while no other thread or copy of the game is inside `locked`. Not re-entrant.
    /// The system releases the lock of a process that dies.
    pub fn locked<T>(&self, update: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let lock = File::create(self.prepare(".lock")?)?;
        match lock.lock() {
            // On a file system without locks, saving unguarded beats never saving.
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => update(),
        }
    }

    /// Where to write a name, with the folders above it made.
    fn prepare(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.locate(name)?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(|error| {
                let message =
                    format!("the folder {} cannot be made: {}", folder.display(), reason(&error));
                io::Error::new(error.kind(), message)
            })?;
        }
        Ok(path)
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

fn name_under(top: &Path, path: &Path) -> Option<String> {
    let parts: Vec<_> =
        path.strip_prefix(top).ok()?.iter().map(|part| part.to_string_lossy()).collect();
    let visible = parts.last().is_some_and(|file| !file.starts_with('.'));
    visible.then(|| parts.join("/"))
}
