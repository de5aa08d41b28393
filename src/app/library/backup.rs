//! Exporting the saved data to one file, and merging such a file in.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{my_levels, refresh::Refresh};
use crate::{
    app::services::{
        jobs::{Job, Jobs},
        notices::{Notice, unwrap_loaded},
        saving::Saver,
        schedule::Step,
        settings::{ChangeSettings, Settings},
        words::dialog_failure,
    },
    platform::{self, FileKind, SavedFile},
    puzzle::format::printable,
    store::{BACKUP_EXTENSION, Backup, BackupError, Loaded, Place, Store, Tally},
};

const BACKUPS: FileKind = ("Saved data", &[BACKUP_EXTENSION]);

pub fn plugin(app: &mut App) {
    app.init_resource::<Transfers>()
        .add_observer(start)
        .add_systems(Update, go_on.in_set(Step::Collect));
}

#[derive(Event, Clone, Debug)]
pub enum SavedData {
    Export,
    /// Asks which file.
    Import,
    ImportFile(PathBuf),
}

/// How far an export or import has come.
enum Stage {
    Gathered(Loaded<Result<(String, Tally), BackupError>>),
    Exported(SavedFile, Tally),
    Read { name: String, bytes: Vec<u8> },
    Imported(Tally, Option<Settings>),
    Failed(String),
    Cancelled,
}

#[derive(Resource, Default)]
struct Transfers(Vec<Job<Stage>>);

fn start(
    request: On<SavedData>,
    mut transfers: ResMut<Transfers>,
    saver: Res<Saver>,
    jobs: Res<Jobs>,
) {
    transfers.0.push(match request.clone() {
        SavedData::Export => saver.ask_apart(|store| {
            Stage::Gathered(store.export().map(|backup| Ok((backup.to_text()?, backup.tally()))))
        }),
        SavedData::Import => jobs.wait_for(async {
            match platform::open_dialog(BACKUPS).await {
                Ok(Some(file)) => Stage::Read { name: file.name, bytes: file.bytes },
                Ok(None) => Stage::Cancelled,
                Err(error) => {
                    Stage::Failed(dialog_failure(&error, "Drop the file on this window instead."))
                }
            }
        }),
        SavedData::ImportFile(path) => saver.ask_apart(|store| {
            let place = Place::File(path);
            match place.read(store) {
                Ok(bytes) => Stage::Read { name: place.file_name(), bytes },
                Err(error) => Stage::Failed(place.unreadable(&error)),
            }
        }),
    });
}

fn go_on(
    mut transfers: ResMut<Transfers>,
    (saver, jobs, settings): (Res<Saver>, Res<Jobs>, Res<Settings>),
    mut commands: Commands,
) {
    let mut polled = transfers.0.iter_mut().enumerate();
    let Some((done, stage)) = polled.find_map(|(at, job)| Some((at, job.poll()?))) else { return };
    transfers.0.remove(done);
    jobs.wake();
    match stage {
        Stage::Gathered(gathered) => match unwrap_loaded(gathered, &mut commands) {
            Ok((text, tally)) => transfers.0.push(jobs.wait_for(export(text, tally))),
            Err(error) => commands.trigger(Notice::problem(error)),
        },
        Stage::Exported(file, tally) => {
            commands.trigger(Notice::News(format!("{}: {tally}", file.outcome())))
        }
        Stage::Read { name, bytes } => {
            transfers.0.push(saver.ask(move |store| import(&name, bytes, store)))
        }
        Stage::Imported(added, theirs) => {
            let theirs = theirs.filter(|theirs| settings.are_usual() && !theirs.are_usual());
            let also = if theirs.is_some() { ", and took its settings" } else { "" };
            if let Some(theirs) = theirs {
                commands.trigger(ChangeSettings(Settings {
                    window_size: settings.window_size,
                    ..theirs
                }));
            }
            commands.trigger(Notice::News(format!("Added {added}{also}")));
            commands.trigger(Refresh);
            commands.run_system_cached(my_levels::list);
        }
        Stage::Failed(why) => {
            commands.trigger(Notice::Problem(why));
            commands.trigger(Refresh);
        }
        Stage::Cancelled => {}
    }
}

async fn export(text: String, tally: Tally) -> Stage {
    match platform::save_dialog(BACKUPS, Backup::file_name(), text).await {
        Ok(Some(file)) => Stage::Exported(file, tally),
        Ok(None) => Stage::Cancelled,
        Err(error) => {
            Stage::Failed(dialog_failure(&error, "The command “emberbros export FILE” needs none."))
        }
    }
}

fn import(name: &str, bytes: Vec<u8>, store: &Store) -> Stage {
    let backup = match Backup::read(bytes) {
        Ok(backup) => backup,
        Err(why) => return Stage::Failed(format!("Cannot import {}: {why}.", printable(name))),
    };
    match store.import(&backup) {
        Ok(added) => Stage::Imported(added, backup.settings()),
        Err(error) => {
            Stage::Failed(format!("The import is not complete: {error}. It is safe to try again."))
        }
    }
}
