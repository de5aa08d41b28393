//! The work in the editor, and its file. Unsaved work is kept in the store as it changes, so
//! leaving the editor, opening something else and a crash all lose nothing, and none has to ask.

mod opening;
mod replacing;
mod saving;

use bevy::prelude::*;
pub use opening::Edit;
pub use replacing::{ReplaceAnyway, Replaced, Replacement};
pub use saving::FileCommand;

use super::{Editor, Revision};
use crate::{
    app::services::{
        saving::{Latest, Saver},
        schedule::Saving,
    },
    puzzle::{
        Draft,
        format::{self, Comments},
    },
    store::{DraftId, LevelKey, Place, SaveError, Store, UnsavedDraft},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((replacing::plugin, saving::plugin))
        .add_systems(Last, keep.in_set(Saving).run_if(resource_exists::<Editor>));
}

pub struct WorkFile {
    /// Names the draft in the store while it is unsaved.
    pub id: DraftId,
    pub place: Option<Place>,
    pub comments: Comments,
    /// The levels that the draft was when it was opened and last saved. Its solution may be theirs,
    /// even if it has been changed or turned since.
    pub sources: Vec<LevelKey>,
    /// The file's text when it was last read or written here.
    on_disk: Option<String>,
    /// The draft as it can be had again from elsewhere; `None` if the editor has the only copy.
    unedited: Option<Draft>,
}

pub fn key_of(draft: &Draft) -> Option<LevelKey> {
    draft.to_level().ok().as_ref().map(LevelKey::of)
}

impl Editor {
    /// Whether there is work that only the store's draft holds.
    pub fn is_edited(&self) -> bool {
        self.file.unedited.as_ref() != Some(self.canvas.draft())
    }

    fn snapshot(&self) -> UnsavedDraft {
        let WorkFile { place, comments, on_disk, sources, .. } = &self.file;
        UnsavedDraft {
            text: format::to_ron(self.canvas.draft(), comments),
            place: place.clone(),
            on_disk: on_disk.clone(),
            sources: sources.clone(),
        }
    }

    /// The write that brings the store's draft up to date.
    fn keeping(&self) -> impl FnOnce(&Store) -> Result<(), SaveError> + use<> {
        let (id, draft) = (self.file.id, self.is_edited().then(|| self.snapshot()));
        move |store| match draft {
            Some(draft) => store.keep_draft(id, &draft),
            None => store.remove_draft(id),
        }
    }

    fn keep(&self, saver: &Saver) {
        saver.write_latest(Latest::Draft(self.file.id), self.keeping());
    }
}

fn keep(editor: Res<Editor>, saver: Res<Saver>, mut seen: Local<Option<Revision>>) {
    let (now, before) = (editor.revision(), seen.replace(editor.revision()));
    if before.is_some_and(|(id, _)| id != editor.file.id) {
        saver.ask(Store::leave_draft);
    }
    if before != Some(now) && (editor.canvas.revision() > 0 || editor.is_edited()) {
        editor.keep(&saver);
    }
}
