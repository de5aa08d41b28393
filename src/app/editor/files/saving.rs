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
        ui::widgets::sentence,
    },
    platform::{self, PickedFile},
    puzzle::{
        Draft,
        format::{self, Syntax, printable},
    },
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
    let failed = |error: io::Error| {
        Outcome::Failed(format!(
            "{}. Save needs no dialog, and neither does dropping a file here.",
            sentence(&error.to_string())
        ))
    };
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
    let in_place = draft.place.as_ref().filter(|_| command != FileCommand::SaveApart);
    let written = match in_place.and_then(|place| Some((place, text_for(place, &draft)?))) {
        Some((place, text)) => place.write(store, &text).map(|()| (place.clone(), text)),
        None => store.add_my_level(level_name, &draft.text).map(|place| (place, draft.text)),
    };
    match written {
        Ok((place @ Place::MyLevel(_), text)) => {
            Outcome::Saved { name: format!("{place} in My levels"), place: Some(place), text }
        }
        Ok((place, text)) => Outcome::Saved { name: place.to_string(), place: Some(place), text },
        Err(error) => Outcome::Failed(error.to_string()),
    }
}

/// What to write in a file. Classic text may be another program's input, so it stays classic;
/// `None` if the draft now has something that classic text cannot hold.
fn text_for(place: &Place, draft: &UnsavedDraft) -> Option<String> {
    let read = |text: &str| format::read_draft(&place.to_string(), text.as_bytes()).ok();
    if draft.on_disk.as_deref().and_then(read).is_none_or(|file| file.syntax() != Syntax::Classic) {
        return Some(draft.text.clone());
    }
    let edited = read(&draft.text)?;
    let title = edited.comments.to_plain_text();
    Some(title + &format::to_classic(&edited.draft).ok()?)
        .filter(|text| read(text).is_some_and(|file| file.draft == edited.draft))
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
