//! What differs between a desktop and a browser: storage, files, dialogs, the page, the clock.
//!
//! Both implementations have the same names and signatures, so other modules compile for either.

#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
mod host;

use std::io;
#[cfg(feature = "game")]
use std::path::PathBuf;

pub use host::*;

/// Whether this is the browser build, which has one thread and no way to quit.
pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// The largest file that is read, in bytes.
pub const FILE_LIMIT: u64 = crate::puzzle::limits::MAX_FILE_BYTES as u64;

/// What a file dialog offers: a name for such files, and their extensions.
#[cfg(feature = "game")]
pub type FileKind = (&'static str, &'static [&'static str]);

/// A file that the player chose to open.
#[cfg(feature = "game")]
#[derive(Clone, Debug)]
pub struct PickedFile {
    pub name: String,
    /// `None` in a browser, which uploads a copy.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// A file that the player chose to save.
#[cfg(feature = "game")]
#[derive(Clone, Debug)]
pub struct SavedFile {
    pub name: String,
    /// `None` in a browser, which downloads it.
    pub path: Option<PathBuf>,
}

#[cfg(feature = "game")]
impl SavedFile {
    /// What is known to have happened, for the player.
    pub fn outcome(&self) -> String {
        let verb = if self.path.is_some() { "Saved" } else { "Downloading" };
        format!("{verb} {}", crate::puzzle::format::printable(&self.name))
    }
}

/// The date where the player is.
pub fn today() -> chrono::NaiveDate {
    chrono::Local::now().date_naive()
}

/// The present moment.
pub fn now() -> chrono::DateTime<chrono::Utc> {
    chrono::Utc::now()
}

/// Why reading or writing failed, in a player's words rather than the system's.
pub fn reason(error: &io::Error) -> String {
    use io::ErrorKind::*;
    let Some(number) = error.raw_os_error() else { return error.to_string() };
    let words = match error.kind() {
        NotFound => "there is no such file",
        IsADirectory => "it is a folder, not a file",
        NotADirectory | AlreadyExists => "a file is in the way",
        PermissionDenied => "the system does not allow it",
        ReadOnlyFilesystem => "the disk is read-only",
        StorageFull | QuotaExceeded => "the disk is full",
        _ => return error.to_string().replace(&format!(" (os error {number})"), "").to_lowercase(),
    };
    words.into()
}

/// Refuses a size above `limit`, which is a whole number of MiB.
fn check_size(size: u64, limit: u64) -> io::Result<()> {
    if size <= limit {
        return Ok(());
    }
    let message = format!("it is larger than the limit of {} MiB", limit >> 20);
    Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
}
