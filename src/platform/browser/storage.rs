//! Named texts, kept in `localStorage`.

use std::{io, path::PathBuf};

use super::thrown;
use crate::platform::check_size;

/// Other pages on the same host share the storage.
const PREFIX: &str = "emberbros/";

/// Named texts. A name is a relative path with `/` between its parts.
///
/// Where the browser forbids storage, nothing is found and every write fails.
#[derive(Clone, Debug)]
pub struct Storage(());

impl Storage {
    /// Whether [`locked`](Self::locked) keeps other copies of the game out.
    pub const HAS_LOCK: bool = false;

    pub fn usual() -> Self {
        Self(())
    }

    /// The file or folder behind a name, if the platform has files.
    pub fn path(&self, _name: &str) -> Option<PathBuf> {
        None
    }

    /// `None` if nothing has that name. More than `limit` bytes is an error.
    pub fn read(&self, name: &str, limit: u64) -> io::Result<Option<Vec<u8>>> {
        let Ok(local) = local() else { return Ok(None) };
        let Some(text) = local.get_item(&key(name)).map_err(thrown)? else { return Ok(None) };
        check_size(text.len() as u64, limit)?;
        Ok(Some(text.into_bytes()))
    }

    /// Writes all or nothing.
    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> io::Result<()> {
        let text = str::from_utf8(text.as_ref()).map_err(io::Error::other)?;
        local()?.set_item(&key(name), text).map_err(thrown)
    }

    /// Removing what is not there succeeds.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        local().map_or(Ok(()), |local| local.remove_item(&key(name)).map_err(thrown))
    }

    /// The names under a folder and its sub-folders, relative to it and sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let Ok(local) = local() else { return Vec::new() };
        let prefix = key(folder) + "/";
        let mut names: Vec<_> = (0..local.length().unwrap_or(0))
            .filter_map(|index| Some(local.key(index).ok()??.strip_prefix(&prefix)?.to_owned()))
            .collect();
        names.sort();
        names
    }

    /// Runs `update`. A page has one thread, and `localStorage` offers no lock between tabs.
    pub fn locked<T>(&self, update: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        update()
    }
}

fn key(name: &str) -> String {
    format!("{PREFIX}{name}")
}

/// Fetched for each use, because a JavaScript handle is not `Send`.
fn local() -> io::Result<web_sys::Storage> {
    web_sys::window()
        .and_then(|window| window.local_storage().ok()?)
        .ok_or_else(|| io::Error::other("the browser does not let this page store anything"))
}
