//! Save, Save As and Open.

use std::io;

use bevy::prelude::*;

use super::{Edit, File};
use crate::{
    app::{
        Step,
        editor::{Dialog, Editor},
        jobs::{self, Job, Jobs},
        navigation::{Go, Screen},
        notices::Notice,
        saves::Saves,
    },
    platform::{self, PickedFile},
    puzzle::{Draft, format::printable},
    store::{DraftId, Place, Store, UnsavedDraft, file_name_for},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>()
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

enum Outcome {
    /// `place` is `None` for a download.
    Saved {
        name: String,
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
struct Errands {
    job: Option<Job<Outcome>>,
    subject: Option<(DraftId, Draft)>,
    /// Asked for meanwhile. It waits, because it depends on where the first one saves.
    next: Option<FileCommand>,
}

fn obey(
    command: On<FileCommand>,
    editor: If<Res<Editor>>,
    saves: Res<Saves>,
    jobs: Res<Jobs>,
    mut errands: ResMut<Errands>,
) {
    if errands.job.is_some() {
        errands.next = Some(*command).filter(|&command| command == FileCommand::Save);
        return;
    }
    let (command, id, snapshot, name) =
        (*command, editor.file.id, editor.snapshot(), editor.canvas.draft().about.name.clone());
    let failed = |error: io::Error| Outcome::Failed(error.to_string());
    errands.subject = Some((id, editor.canvas.draft().clone()));
    errands.job = Some(match command {
        FileCommand::Open => jobs.wait_for(async move {
            platform::open_dialog()
                .await
                .map_or_else(failed, |file| file.map_or(Outcome::Cancelled, Outcome::Picked))
        }),
        FileCommand::SaveAs => jobs.wait_for(async move {
            match platform::save_dialog(file_name_for(&name), snapshot.text.clone()).await {
                Ok(Some(file)) => Outcome::Saved {
                    name: file.name,
                    place: file.path.map(Place::File),
                    text: snapshot.text,
                },
                Ok(None) => Outcome::Cancelled,
                Err(error) => failed(error),
            }
        }),
        _ => saves.ask(move |store| save(command, snapshot, &name, store)),
    });
}

fn save(command: FileCommand, draft: UnsavedDraft, level_name: &str, store: &Store) -> Outcome {
    if command == FileCommand::Save && draft.changed_on_disk(store) {
        return Outcome::ChangedOnDisk;
    }
    let written = match draft.place.filter(|_| command != FileCommand::SaveApart) {
        Some(place) => place.write(store, &draft.text).map(|()| place),
        None => store.add_my_level(level_name, &draft.text),
    };
    match written {
        Ok(place) => {
            Outcome::Saved { name: place.to_string(), place: Some(place), text: draft.text }
        }
        Err(error) => Outcome::Failed(error.to_string()),
    }
}

fn collect(
    mut errands: ResMut<Errands>,
    mut editor: ResMut<Editor>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let Some(outcome) = jobs::finish(&mut errands.job) else { return };
    // Another draft may have been opened while a dialog was up.
    let subject =
        errands.subject.take().filter(|(id, _)| *id == editor.file.id).map(|(_, draft)| draft);
    match outcome {
        Outcome::Saved { name, place, text } => {
            commands.trigger(Notice::News(format!("Saved {}", printable(&name))));
            if let (Some(place), Some(draft)) = (place, subject) {
                let file: &mut File = &mut editor.file;
                (file.place, file.on_disk, file.unedited) = (Some(place), Some(text), Some(draft));
                editor.keep(&saves);
            }
        }
        Outcome::ChangedOnDisk if subject.is_some() => {
            commands.trigger(Go::To(Screen::OverEditor(Dialog::ChangedOnDisk)))
        }
        Outcome::Picked(file) => commands.trigger(Edit::Picked(file)),
        Outcome::Failed(report) => commands.trigger(Notice::Problem(report)),
        Outcome::ChangedOnDisk | Outcome::Cancelled => {}
    }
    errands.next.take().into_iter().for_each(|command| commands.trigger(command));
}
