//! Everything that outlives a run: the campaign, records, settings, the game in progress, the
//! player's own levels and the editor's drafts.
//!
//! [`Store`]'s methods wait for the disk, so the window calls them off the frame.

pub mod campaign;
mod document;
mod drafts;
mod in_progress;
mod key;
mod my_levels;
mod place;
mod records;

use std::sync::{Arc, Mutex};

pub use document::{Loaded, SaveError, Stored};
pub use drafts::{DraftId, KeptDraft, UnsavedDraft};
pub use in_progress::{InProgress, Origin};
pub use key::LevelKey;
pub use my_levels::{Entry, Pack, file_name_for, read_playable};
pub use place::Place;
pub use records::{Improvement, Record, Records};

use crate::platform::Storage;

/// The player's saved data. Cheap to clone, and safe to use from several threads and processes.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Storage,
    /// Wins that have not reached the storage yet.
    unsaved_wins: Arc<Mutex<Records>>,
}

impl Store {
    pub fn new(storage: Storage) -> Self {
        Self { storage, unsaved_wins: Arc::default() }
    }

    /// The store in the platform's usual place. Touches nothing until it is used.
    pub fn usual() -> Self {
        Self::new(Storage::usual())
    }

    /// A stored name as a player would look for it.
    fn describe(&self, name: &str) -> String {
        self.storage.path(name).map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }
}
