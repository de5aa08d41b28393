//! Everything that outlives the game's process: the campaign, records, settings, each level's run,
//! the player's own levels and the editor's drafts.
//!
//! [`Store`]'s methods wait for the disk, so the window calls them off the frame.

mod backup;
pub mod campaign;
mod document;
mod drafts;
mod key;
mod my_levels;
mod origin;
mod place;
mod records;
mod runs;
mod saved_run;
mod tidy;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use backup::{BACKUP_EXTENSION, Backup, BackupError, Tally};
use chrono::{DateTime, Utc};
pub use document::{Loaded, SETTINGS_FILE, SaveError, Stored};
pub use drafts::{DraftId, KeptDraft, UnsavedDraft};
pub use key::LevelKey;
pub use my_levels::{Entry, Pack, file_name_for, read_playable};
pub use origin::Origin;
pub use place::Place;
pub use records::{Improvement, Record, Records};
pub use saved_run::SavedRun;
use serde::de::IgnoredAny;
pub use tidy::MOST_OTHER_RUNS;

use crate::platform::Storage;

/// The player's saved data. Cheap to clone, and safe to use from several threads and processes.
#[derive(Clone, Debug)]
pub struct Store {
    storage: Storage,
    memory: Arc<Mutex<Memory>>,
}

/// What this copy of the game knows and the storage does not.
#[derive(Clone, Debug, Default)]
struct Memory {
    /// These could not be saved. Loading and exporting include them, and they are tried again.
    wins: Records,
    runs: BTreeMap<LevelKey, SavedRun>,
    drafts: HashMap<DraftId, KeptDraft>,
    documents: BTreeMap<&'static str, String>,
    /// The draft in this copy's editor. Another copy may claim it, and then takes its file away.
    open_draft: Option<KeptDraft>,
    /// The time on each run that this copy last wrote or took up. Any other is another copy's.
    run_times: BTreeMap<LevelKey, DateTime<Utc>>,
}

impl Store {
    pub fn new(storage: Storage) -> Self {
        Self { storage, memory: Arc::default() }
    }

    /// Saves whatever this copy of the game has and the storage lacks.
    pub fn retry(&self) -> Result<(), SaveError> {
        let Memory { runs, drafts, documents, open_draft, .. } = self.memory().clone();
        let taken = open_draft.filter(|kept| !self.has_draft(kept.id));
        let wins = self.save_wins();
        let runs = runs.values().map(|run| self.save_run(run));
        let drafts = drafts.values().chain(&taken).map(|kept| self.write_draft(kept));
        let documents =
            documents.into_iter().map(|(name, text)| self.save_document::<IgnoredAny>(name, text));
        runs.chain(drafts).chain(documents).fold(wins, Result::and)
    }

    /// Never held while waiting for the disk.
    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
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
