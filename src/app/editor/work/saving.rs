//! Save, Save As and Open.

use std::io;

use bevy::prelude::*;

use super::{Edit, key_of};
use crate::{
    app::{
        editor::{Editor, dialogs::FILE_CHANGED},
        library::reload::LevelFileSaved,
        services::{
            jobs::{self, Job, Jobs},
            navigation::{Go, Screen},
            notices::Notice,
            saving::Saver,
            schedule::Step,
            words::{dialog_failure, sentence},
        },
    },
    platform::{self, FileKind, PickedFile},
    puzzle::{
        Draft,
        format::{self, Comments},
    },
    store::{DraftId, Place, Store, UnsavedDraft, file_name_for},
};

const LEVELS: FileKind = ("Levels", &["ron", "txt"]);

pub fn plugin(app: &mut App) {
    app.init_resource::<FileOperation>()
        .add_observer(obey)
        .add_systems(Update, collect.in_set(Step::Collect).run_if(resource_exists::<Editor>));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    /// To the open file, or else into My levels.
    Save,
    /// Saves though the file has changed on disk.
    Overwrite,
    /// Saves as a new entry of My levels.
    SaveApart,
    SaveAs,
    Open,
}

enum FileResult {
    /// `place` is `None` for a download.
    Saved {
        news: String,
        place: Option<Place>,
        text: String,
    },
    ChangedOnDisk,
    Picked(PickedFile),
    Cancelled,
    Failed(String),
}

/// The one file operation under way, and the draft as it was when that began.
#[derive(Resource, Default)]
struct FileOperation {
    job: Option<Job<FileResult>>,
    subject: Option<(DraftId, Draft)>,
    /// Save was asked for meanwhile. It waits, because it depends on where the first one saves.
    saves_next: bool,
}

fn obey(
    command: On<FileCommand>,
    editor: If<Res<Editor>>,
    saver: Res<Saver>,
    jobs: Res<Jobs>,
    mut operation: ResMut<FileOperation>,
) {
    if operation.job.is_some() {
        operation.saves_next |= *command == FileCommand::Save;
        return;
    }
    let (command, snapshot) = (*command, editor.snapshot());
    let (draft, comments) = (editor.canvas.draft().clone(), editor.file.comments.clone());
    operation.subject = Some((editor.file.id, draft.clone()));
    operation.job = Some(match command {
        FileCommand::Open => jobs.wait_for(async move {
            let picked = platform::open_dialog(LEVELS).await;
            picked.map_or_else(dialog_failed, |file| {
                file.map_or(FileResult::Cancelled, FileResult::Picked)
            })
        }),
        FileCommand::SaveAs => jobs.wait_for(async move {
            let (name, text) = (file_name_for(&draft.about.name), snapshot.text);
            match platform::save_dialog(LEVELS, name, text.clone()).await {
                Ok(Some(file)) => FileResult::Saved {
                    news: file.outcome(),
                    place: file.path.map(Place::File),
                    text,
                },
                Ok(None) => FileResult::Cancelled,
                Err(error) => dialog_failed(error),
            }
        }),
        _ => saver.ask(move |store| save(command, snapshot, &draft, &comments, store)),
    });
}

fn dialog_failed(error: io::Error) -> FileResult {
    FileResult::Failed(dialog_failure(&error, "Save, Share and dropping a file here need none."))
}

fn save(
    command: FileCommand,
    work: UnsavedDraft,
    draft: &Draft,
    comments: &Comments,
    store: &Store,
) -> FileResult {
    if command == FileCommand::Save && work.changed_on_disk(store) {
        return FileResult::ChangedOnDisk;
    }
    // Classic text may be another program's input. If it cannot hold the draft, it is left alone.
    let in_place = work.place.filter(|_| command != FileCommand::SaveApart).and_then(|place| {
        let old_text = work.on_disk.unwrap_or_default();
        Some((format::rewrite(&place.to_string(), &old_text, draft, comments)?, place))
    });
    let written = match in_place {
        Some((text, place)) => place.write(store, &text).map(|()| (place, text)),
        None => store.add_my_level(&draft.about.name, &work.text).map(|place| (place, work.text)),
    };
    match written {
        Ok((place, text)) => {
            let folder = if matches!(place, Place::MyLevel(_)) { " in My levels" } else { "" };
            FileResult::Saved { news: format!("Saved {place}{folder}"), place: Some(place), text }
        }
        Err(error) => FileResult::Failed(sentence(&error.to_string())),
    }
}

fn collect(
    mut operation: ResMut<FileOperation>,
    mut editor: ResMut<Editor>,
    saver: Res<Saver>,
    mut commands: Commands,
) {
    let Some(result) = jobs::finish(&mut operation.job) else { return };
    // Another draft may have been opened while a dialog was up.
    let subject =
        operation.subject.take().filter(|(id, _)| *id == editor.file.id).map(|(_, draft)| draft);
    match result {
        FileResult::Saved { news, place, text } => {
            commands.trigger(Notice::News(news));
            commands.trigger(LevelFileSaved);
            if let (Some(place), Some(draft)) = (place, subject) {
                let file = &mut editor.file;
                file.sources.truncate(1);
                file.sources.extend(key_of(&draft));
                (file.place, file.on_disk, file.unedited) = (Some(place), Some(text), Some(draft));
                editor.keep(&saver);
            }
        }
        FileResult::ChangedOnDisk if subject.is_some() => {
            commands.trigger(Go::Only(Screen::Editor));
            commands.trigger(Go::To(FILE_CHANGED));
        }
        FileResult::Picked(PickedFile { path: Some(path), .. }) => {
            commands.trigger(Edit::Place(Place::File(path)))
        }
        FileResult::Picked(upload) => commands.trigger(Edit::Upload(upload)),
        FileResult::Failed(report) => commands.trigger(Notice::Problem(report)),
        FileResult::ChangedOnDisk | FileResult::Cancelled => {}
    }
    if std::mem::take(&mut operation.saves_next) {
        commands.trigger(FileCommand::Save);
    }
}
