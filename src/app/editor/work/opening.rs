//! Everything that the editor can open.

use std::io::ErrorKind;

use bevy::prelude::*;

use super::{WorkFile, key_of};
use crate::{
    app::{
        editor::{Editor, overlays::OverlayKind},
        library::sharing::read_shared_draft,
        services::{notices::Notice, words::sentence},
    },
    editing::Canvas,
    platform::PickedFile,
    puzzle::{
        Draft,
        format::{self, Document},
    },
    store::{DraftId, KeptDraft, Loaded, Place, Store},
};

/// Asks for the editor, with other work in it. This is the only way to replace what is there.
#[derive(Event, Clone, Debug)]
pub enum Edit {
    /// Whatever was being edited last, since the game started or before.
    Resume,
    Blank,
    Copy(Draft),
    /// A copy, with its solution showing.
    Study(Draft),
    Generated(Draft),
    /// A code, a link or a level's text.
    Pasted(String),
    /// A file, which need not exist yet.
    Place(Place),
    /// The open file as it is on disk now. Edits made here stay as unsaved work.
    Reload(Place),
    Upload(PickedFile),
    Kept(KeptDraft),
}

/// An editor, and anything to tell the author about it.
pub struct Opened {
    pub editor: Editor,
    pub notice: Option<Notice>,
}

impl Opened {
    fn copy_of(draft: Draft) -> Result<Self, String> {
        let canvas = Canvas::new(draft.clone()).map_err(|error| sentence(&error.to_string()))?;
        let file = WorkFile {
            id: DraftId::fresh(),
            place: None,
            comments: default(),
            sources: key_of(&draft).into_iter().collect(),
            on_disk: None,
            unedited: Some(draft),
        };
        Ok(Self {
            editor: Editor { canvas, hand: default(), file, overlay: default() },
            notice: None,
        })
    }

    fn blank() -> Result<Self, String> {
        Self::copy_of(Canvas::blank().draft().clone())
    }

    fn of_document(Document { draft, comments, .. }: Document) -> Result<Self, String> {
        Ok(Self::copy_of(draft)?.with(|editor| editor.file.comments = comments))
    }

    fn of_bytes(name: &str, bytes: &[u8]) -> Result<Self, String> {
        Self::of_document(format::read_draft(name, bytes).map_err(|error| error.to_string())?)
    }

    /// The game has it nowhere else, so it is unsaved work from the start.
    fn only_copy(self) -> Self {
        self.with(|editor| editor.file.unedited = None)
    }

    fn with(mut self, change: impl FnOnce(&mut Editor)) -> Self {
        change(&mut self.editor);
        self
    }
}

/// The error is the whole report.
pub fn open(edit: Edit, store: &Store) -> Result<Opened, String> {
    match edit {
        Edit::Blank => Opened::blank(),
        Edit::Copy(draft) => Opened::copy_of(draft),
        Edit::Study(draft) => {
            Ok(Opened::copy_of(draft)?.with(|editor| editor.overlay.kind = OverlayKind::Solution))
        }
        Edit::Generated(draft) => Ok(Opened::copy_of(draft)?.only_copy()),
        Edit::Pasted(text) => Ok(Opened::of_document(read_shared_draft(&text)?)?.only_copy()),
        Edit::Upload(upload) => Ok(Opened::of_bytes(&upload.name, &upload.bytes)?.only_copy()),
        Edit::Place(place) | Edit::Reload(place) => open_place(place, store),
        Edit::Kept(kept) => open_kept(kept, store),
        Edit::Resume => {
            let drafts = store.drafts();
            let latest =
                drafts.value.into_iter().next().and_then(|kept| open_kept(kept, store).ok());
            let opened = latest.map_or_else(Opened::blank, Ok)?;
            Ok(Opened { notice: drafts.notice.map(Notice::Problem).or(opened.notice), ..opened })
        }
    }
}

fn open_kept(kept: KeptDraft, store: &Store) -> Result<Opened, String> {
    let opened = Opened::of_bytes("<draft>", kept.draft.text.as_bytes())?.only_copy();
    let opened = opened.with(|Editor { file, .. }| {
        file.id = store.claim_draft(&kept).unwrap_or(kept.id);
        (file.place, file.on_disk) = (kept.draft.place, kept.draft.on_disk);
        file.sources = kept.draft.sources;
    });
    Ok(Opened { notice: Some(Notice::news("Here is your unsaved work")), ..opened })
}

fn open_place(place: Place, store: &Store) -> Result<Opened, String> {
    let Loaded { value: mut drafts, notice } = store.drafts();
    drafts.retain(|kept| kept.draft.place.as_ref() == Some(&place));
    if let Some(current) = drafts.iter().position(|kept| !kept.draft.changed_on_disk(store)) {
        return open_kept(drafts.remove(current), store);
    }
    let outdated = drafts
        .first()
        .map(|_| Notice::news("The file has changed. Your earlier edits are under New"));
    let bytes = match place.read(store) {
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(place.unreadable(&error)),
        read => read.ok(),
    };
    // A file that was only just created is as good as none.
    let opened = match bytes.as_deref().filter(|bytes| !bytes.trim_ascii().is_empty()) {
        Some(bytes) => Opened::of_bytes(&place.to_string(), bytes)?,
        None => Opened::blank()?,
    };
    let opened = opened.with(|Editor { file, .. }| {
        (file.on_disk, file.place) = (bytes.as_deref().map(Place::decode), Some(place));
    });
    Ok(Opened { notice: notice.map(Notice::Problem).or(outdated), ..opened })
}
