//! The editor's unsaved work, kept so that it survives a crash.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{LevelKey, Loaded, Place, SaveError, Store, document::encode};
use crate::platform;

const FOLDER: &str = "drafts";

/// Names one stored draft. Each piece of work takes a fresh one, so none replaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DraftId(u64);

impl DraftId {
    pub fn fresh() -> Self {
        Self(platform::fresh_seed())
    }

    fn stored_name(self) -> String {
        format!("{FOLDER}/{:016x}.ron", self.0)
    }

    fn of_file(name: &str) -> Option<Self> {
        u64::from_str_radix(name.strip_suffix(".ron")?, 16).ok().map(Self)
    }
}

/// Edits that are not in a level's file yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsavedDraft {
    /// The draft as RON, comments included.
    pub text: String,
    /// Where Save writes it; `None` until it is first saved.
    pub place: Option<Place>,
    /// [`Place::text`] when the editor last read or wrote the file.
    pub on_disk: Option<String>,
    /// The levels that the work was when it was opened and last saved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<LevelKey>,
}

impl UnsavedDraft {
    /// Whether saving would overwrite text that the editor has not seen.
    pub fn changed_on_disk(&self, store: &Store) -> bool {
        let now = self.place.as_ref().and_then(|place| place.text(store));
        now.is_some() && now != self.on_disk
    }
}

/// A draft found in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptDraft {
    pub id: DraftId,
    pub kept_at: DateTime<Utc>,
    pub draft: UnsavedDraft,
}

/// A draft as it is written.
#[derive(Serialize, Deserialize)]
pub(super) struct WrittenDraft {
    pub kept_at: DateTime<Utc>,
    pub draft: UnsavedDraft,
}

impl Store {
    /// Every stored draft, newest first.
    pub fn drafts(&self) -> Loaded<Vec<KeptDraft>> {
        let load = |id: DraftId| {
            self.load_named(&id.stored_name()).map(|written| {
                written.map(|WrittenDraft { kept_at, draft }| KeptDraft { id, kept_at, draft })
            })
        };
        let names = self.storage.list(FOLDER);
        let found: Loaded<Vec<_>> =
            names.iter().filter_map(|name| DraftId::of_file(name)).map(load).collect();
        found.map(|found| {
            let unsaved = self.memory().drafts.clone();
            let stored = found.into_iter().flatten().filter(|kept| !unsaved.contains_key(&kept.id));
            let mut drafts: Vec<_> = stored.chain(unsaved.values().cloned()).collect();
            drafts.sort_by_key(|kept| Reverse(kept.kept_at));
            drafts
        })
    }

    /// Stores a draft, in place of the earlier state of the same one.
    pub fn keep_draft(&self, id: DraftId, draft: &UnsavedDraft) -> Result<(), SaveError> {
        let kept = KeptDraft { id, kept_at: platform::now(), draft: draft.clone() };
        self.memory().open_draft = Some(kept.clone());
        self.write_draft(&kept).inspect_err(|_| _ = self.memory().drafts.insert(id, kept))
    }

    /// Says that the editor has gone on to other work, so another copy may now have its draft.
    pub fn leave_draft(&self) {
        self.memory().open_draft = None;
    }

    /// Whether closing now would lose a draft.
    pub fn has_unsaved_draft(&self) -> bool {
        !self.memory().drafts.is_empty()
    }

    pub(super) fn has_draft(&self, id: DraftId) -> bool {
        !matches!(self.storage.read(&id.stored_name(), platform::FILE_LIMIT), Ok(None))
    }

    pub(super) fn write_draft(&self, kept: &KeptDraft) -> Result<(), SaveError> {
        let written = WrittenDraft { kept_at: kept.kept_at, draft: kept.draft.clone() };
        self.update(&kept.id.stored_name(), |_: Option<WrittenDraft>| encode(&written))?;
        self.memory().drafts.remove(&kept.id);
        Ok(())
    }

    /// Moves a stored draft to a fresh id, under which to go on editing it. Another copy of the
    /// game may have it open still, and the two must not write over each other.
    pub fn claim_draft(&self, kept: &KeptDraft) -> Result<DraftId, SaveError> {
        let id = DraftId::fresh();
        self.write_draft(&KeptDraft { id, ..kept.clone() })?;
        self.memory().drafts.remove(&kept.id);
        self.discard(&kept.id.stored_name(), |stored: &WrittenDraft| stored.draft == kept.draft)?;
        Ok(id)
    }

    /// For a draft that was saved, or that its author chose to drop.
    pub fn remove_draft(&self, id: DraftId) -> Result<(), SaveError> {
        self.memory().drafts.remove(&id);
        self.memory().open_draft.take_if(|kept| kept.id == id);
        self.discard(&id.stored_name(), |_: &WrittenDraft| true)
    }
}
