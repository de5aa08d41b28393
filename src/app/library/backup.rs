//! Exporting the saved data to one file, and merging such a file in.

use std::{io, path::PathBuf};

use bevy::prelude::*;

use super::{my_levels, refresh::Refresh};
use crate::{
    app::services::{
        jobs::{self, Job, Jobs},
        notices::{Notice, unwrap_loaded},
        saving::Saver,
        schedule::Step,
        settings::{ChangeSettings, Settings},
        words::sentence,
    },
    platform::{self, FileKind, SavedFile},
    puzzle::format::printable,
    store::{BACKUP_EXTENSION, Backup, BackupError, Loaded, Place, Store, Tally},
};

const BACKUPS: FileKind = ("Saved data", &[BACKUP_EXTENSION]);

pub fn plugin(app: &mut App) {
    app.init_resource::<Transfer>()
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
struct Transfer(Option<Job<Stage>>);

fn start(
    request: On<SavedData>,
    mut transfer: ResMut<Transfer>,
    saver: Res<Saver>,
    jobs: Res<Jobs>,
) {
    transfer.0 = Some(match request.clone() {
        SavedData::Export => saver.ask_apart(|store| {
            Stage::Gathered(store.export().map(|backup| Ok((backup.to_text()?, backup.tally()))))
        }),
        SavedData::Import => jobs.wait_for(async {
            match platform::open_dialog(BACKUPS).await {
                Ok(Some(file)) => Stage::Read { name: file.name, bytes: file.bytes },
                Ok(None) => Stage::Cancelled,
                Err(error) => dialog_failed(&error, "Drop the file on this window instead."),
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

fn dialog_failed(error: &io::Error, otherwise: &str) -> Stage {
    let advice = if error.kind() == io::ErrorKind::Unsupported { otherwise } else { "" };
    Stage::Failed(format!("{}. {advice}", sentence(&platform::reason(error))))
}

fn go_on(
    mut transfer: ResMut<Transfer>,
    (saver, jobs, settings): (Res<Saver>, Res<Jobs>, Res<Settings>),
    mut commands: Commands,
) {
    match jobs::finish(&mut transfer.0) {
        Some(Stage::Gathered(gathered)) => match unwrap_loaded(gathered, &mut commands) {
            Ok((text, tally)) => transfer.0 = Some(jobs.wait_for(export(text, tally))),
            Err(error) => commands.trigger(Notice::problem(error)),
        },
        Some(Stage::Exported(file, tally)) => {
            commands.trigger(Notice::News(format!("{}: {tally}", file.outcome())))
        }
        Some(Stage::Read { name, bytes }) => {
            transfer.0 = Some(saver.ask(move |store| import(&name, bytes, store)))
        }
        Some(Stage::Imported(added, theirs)) => {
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
        Some(Stage::Failed(why)) => {
            commands.trigger(Notice::Problem(why));
            commands.trigger(Refresh);
        }
        Some(Stage::Cancelled) | None => {}
    }
}

async fn export(text: String, tally: Tally) -> Stage {
    match platform::save_dialog(BACKUPS, Backup::file_name(), text).await {
        Ok(Some(file)) => Stage::Exported(file, tally),
        Ok(None) => Stage::Cancelled,
        Err(error) => dialog_failed(&error, "The command “emberbros export FILE” needs none."),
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
