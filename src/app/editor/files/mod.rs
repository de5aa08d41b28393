//! The draft's file. Unsaved work is kept in the store as it changes, so leaving the editor,
//! opening something else and a crash all lose nothing, and none of them has to ask.

mod opening;
mod saving;

use bevy::prelude::*;
pub use opening::Edit;
pub use saving::FileCommand;

use super::{Editor, Version};
use crate::{
    app::saves::{Saves, Saving, Settling},
    puzzle::{
        Draft,
        format::{self, Comments},
    },
    store::{DraftId, Place, UnsavedDraft},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, saving::plugin))
        .add_systems(Last, keep.in_set(Saving).run_if(resource_exists::<Editor>));
}

pub struct File {
    /// Names the draft in the store while it is unsaved.
    pub id: DraftId,
    pub place: Option<Place>,
    pub comments: Comments,
    /// The file's text when it was last read or written here.
    on_disk: Option<String>,
    /// The draft as it was opened or saved; `None` for one that no file holds.
    unedited: Option<Draft>,
}

impl File {
    fn unsaved(draft: &Draft) -> Self {
        Self {
            id: DraftId::fresh(),
            place: None,
            comments: default(),
            on_disk: None,
            unedited: Some(draft.clone()),
        }
    }
}

impl Editor {
    /// Whether there is work that only the store's draft holds.
    pub fn is_edited(&self) -> bool {
        self.file.unedited.as_ref() != Some(self.canvas.draft())
    }

    fn snapshot(&self) -> UnsavedDraft {
        let File { place, comments, on_disk, .. } = &self.file;
        UnsavedDraft {
            text: format::to_ron(self.canvas.draft(), comments),
            place: place.clone(),
            on_disk: on_disk.clone(),
        }
    }

    /// Brings the store's draft up to date.
    fn keep(&self, saves: &Saves) {
        let (id, draft) = (self.file.id, self.is_edited().then(|| self.snapshot()));
        saves.write(move |store| match draft {
            Some(draft) => store.keep_draft(id, &draft),
            None => store.remove_draft(id),
        });
    }
}

fn keep(
    editor: Res<Editor>,
    saves: Res<Saves>,
    mut seen: Local<Option<Version>>,
    mut settling: Settling,
) {
    let changed = seen.replace(editor.version()) != Some(editor.version())
        && (editor.canvas.revision() > 0 || editor.is_edited());
    if settling.is_due(changed) {
        editor.keep(&saves);
    }
}
