//! Every way into the editor.

use bevy::prelude::*;

use super::File;
use crate::{
    app::{
        Step,
        editor::{Editor, overlays::OverlayKind},
        jobs::{self, Job},
        navigation::{Go, Screen, on},
        notices::Notice,
        saves::Saves,
    },
    editing::Canvas,
    platform::PickedFile,
    puzzle::{Draft, format},
    store::{KeptDraft, Place, Store},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_observer(edit).add_systems(
        Update,
        (collect, notice_saves.run_if(on(Screen::Editor))).in_set(Step::Collect),
    );
}

/// Asks for the editor.
#[derive(Event, Clone, Debug)]
pub enum Edit {
    /// Whatever was being edited last, in this run or an earlier one.
    Resume,
    Blank,
    Copy(Draft),
    /// Exists nowhere else, so it is unsaved work from the start.
    Generated(Draft),
    /// A copy, with its solution showing.
    Study(Draft),
    /// A file, which need not exist yet.
    Place(Place),
    /// The open file as it is on disk now. Edits made here stay as unsaved work.
    Reload(Place),
    Picked(PickedFile),
    Kept(KeptDraft),
}

/// An editor, and anything to tell the author about it.
type Opened = (Option<Editor>, Option<Notice>);

#[derive(Resource, Default)]
struct Opening(Option<Job<Opened>>);

fn edit(
    edit: On<Edit>,
    editor: Option<Res<Editor>>,
    saves: Res<Saves>,
    mut opening: ResMut<Opening>,
    mut commands: Commands,
) {
    if let Some(editor) = editor {
        let is_open = matches!(&*edit, Edit::Place(place) if editor.file.place.as_ref() == Some(place) && editor.is_edited());
        if is_open || matches!(*edit, Edit::Resume) {
            return commands.trigger(Go::Only(Screen::Editor));
        }
        editor.keep(&saves);
    }
    let edit = edit.clone();
    opening.0 = Some(saves.ask(move |store| {
        open(edit, store).unwrap_or_else(|report| (None, Some(Notice::Problem(report))))
    }));
}

/// On coming back from another program, shows what that saved, unless there are edits to lose.
fn notice_saves(
    mut focus: MessageReader<bevy::window::WindowFocused>,
    editor: Res<Editor>,
    saves: Res<Saves>,
    mut looking: Local<Option<Job<bool>>>,
    mut commands: Commands,
) {
    if focus.read().any(|event| event.focused) {
        let snapshot = editor.snapshot();
        *looking = Some(saves.ask(move |store| snapshot.changed_on_disk(store)));
    }
    if jobs::finish(&mut looking) == Some(true)
        && !editor.is_edited()
        && let Some(place) = &editor.file.place
    {
        commands.trigger(Edit::Reload(place.clone()));
    }
}

fn collect(
    mut opening: ResMut<Opening>,
    old: Option<Res<Editor>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let Some((editor, notice)) = jobs::finish(&mut opening.0) else { return };
    if let Some(editor) = editor {
        if let Some(old) = old.filter(|old| old.is_edited()) {
            old.keep(&saves);
            commands.trigger(Notice::news("Your unsaved work is kept under New"));
        }
        commands.insert_resource(editor);
        commands.trigger(Go::Only(Screen::Editor));
    }
    notice.into_iter().for_each(|notice| commands.trigger(notice));
}

fn open(edit: Edit, store: &Store) -> Result<Opened, String> {
    let from_draft = |draft: Draft| {
        Ok::<_, String>(Editor::new(
            Canvas::new(draft.clone()).map_err(|error| error.to_string())?,
            File::unsaved(&draft),
        ))
    };
    let from_bytes = |name: &str, bytes: &[u8]| {
        let document = format::read_draft(name, bytes).map_err(|error| error.to_string())?;
        let mut editor = from_draft(document.draft)?;
        editor.file.comments = document.comments;
        Ok::<_, String>(editor)
    };
    let mut notice = None;
    let editor = match edit {
        Edit::Blank => from_draft(Canvas::blank().draft().clone())?,
        Edit::Copy(draft) => from_draft(draft)?,
        Edit::Generated(draft) => {
            let mut editor = from_draft(draft)?;
            editor.file.unedited = None;
            editor
        }
        Edit::Study(draft) => {
            let mut editor = from_draft(draft)?;
            editor.overlay.kind = OverlayKind::Solution;
            editor
        }
        Edit::Resume => {
            let drafts = store.drafts();
            let (editor, notice) =
                open(drafts.value.into_iter().next().map_or(Edit::Blank, Edit::Kept), store)
                    .or_else(|_| open(Edit::Blank, store))?;
            return Ok((editor, drafts.notice.map(Notice::Problem).or(notice)));
        }
        Edit::Picked(PickedFile { path: Some(path), .. }) => {
            return open(Edit::Place(Place::File(path)), store);
        }
        Edit::Picked(upload) => from_bytes(&upload.name, &upload.bytes)?,
        Edit::Kept(kept) => {
            let mut editor = from_bytes("<draft>", kept.draft.text.as_bytes())?;
            let id = store.claim_draft(&kept).unwrap_or(kept.id);
            editor.file = File {
                id,
                place: kept.draft.place,
                on_disk: kept.draft.on_disk,
                unedited: None,
                ..editor.file
            };
            return Ok((Some(editor), Some(Notice::news("Here is your unsaved work"))));
        }
        Edit::Place(place) | Edit::Reload(place) => {
            let drafts = store.drafts();
            notice = drafts.notice.map(Notice::Problem);
            if let Some(kept) = drafts.value.into_iter().find(|kept| {
                kept.draft.place.as_ref() == Some(&place) && !kept.draft.changed_on_disk(store)
            }) {
                return open(Edit::Kept(kept), store);
            }
            let mut editor = match place.read(store) {
                // A file that was only just created is as good as none.
                Ok(bytes) if !bytes.trim_ascii().is_empty() => {
                    from_bytes(&place.to_string(), &bytes)?
                }
                Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                    return Err(format!("cannot read {place}: {error}"));
                }
                _ => from_draft(Canvas::blank().draft().clone())?,
            };
            (editor.file.on_disk, editor.file.place) = (place.text(store), Some(place));
            editor
        }
    };
    Ok((Some(editor), notice))
}
