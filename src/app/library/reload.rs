//! Reads the level being played again whenever its file is saved.

use bevy::prelude::*;

use super::{
    opening::{Reopen, Source},
    refresh::Refresh,
};
use crate::{
    app::{
        play::level::OpenLevel,
        services::{
            jobs::{self, Job, Jobs, Reply},
            navigation::{Screen, Screens},
            notices::Notice,
            saving::Saver,
            schedule::Step,
        },
    },
    platform::Watcher,
    puzzle::Level,
    store::Place,
};

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(hear_of_save)
        .add_systems(Update, reload.in_set(Step::Collect));
}

/// On a level that has a file.
#[derive(Component)]
pub struct LevelFile {
    pub place: Place,
    /// What is wrong with the file now. The last good board stays up beside it.
    pub error: Option<String>,
    _watcher: Option<Watcher>,
    saves: (Reply<()>, Job<()>),
    reading: Option<Job<Result<Level, String>>>,
}

/// The game itself has written a level's file. A browser has no watcher to notice.
#[derive(Event)]
pub struct LevelFileSaved;

fn watch(
    added: On<Add, Source>,
    sources: Query<&Source>,
    saver: Res<Saver>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) -> Result {
    let Some(place) = sources.get(added.entity)?.origin.place() else { return Ok(()) };
    let saves = jobs.channel();
    let reply = saves.0.clone();
    // A run that is resumed may be older than its file.
    reply.send(());
    let watcher = place.path(saver.store()).map(|path| Watcher::new(&path, move || reply.send(())));
    let watcher = watcher.transpose().unwrap_or_else(|_| {
        let warning = format!("Saving {place} will not reload it: the system cannot watch it");
        commands.trigger(Notice::Problem(warning));
        None
    });
    let file = LevelFile { place, error: None, _watcher: watcher, saves, reading: None };
    commands.entity(added.entity).insert(file);
    Ok(())
}

fn hear_of_save(_: On<LevelFileSaved>, file: Query<&LevelFile>, mut commands: Commands) {
    file.iter().for_each(|file| file.saves.0.send(()));
    commands.trigger(Refresh);
}

fn reload(
    played: Single<(&OpenLevel, &mut LevelFile)>,
    (saver, screens): (Res<Saver>, Res<Screens>),
    mut commands: Commands,
) {
    let (open, mut file) = played.into_inner();
    if file.saves.1.poll().is_some() {
        let place = file.place.clone();
        file.reading = Some(saver.ask_apart(move |store| place.read_level(store)));
    }
    let Some(read) = jobs::finish(&mut file.reading) else { return };
    file.error = read.as_ref().err().cloned();
    let Some(level) = read.ok().filter(|level| *level != **open.level()) else { return };
    // If only the words changed, it has the same key, and so the same run.
    commands.trigger(Reopen(level.into()));
    commands.trigger(Refresh);
    if screens.visible() == Screen::Level {
        commands.trigger(Notice::news("Reloaded"));
    }
}
