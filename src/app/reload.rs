//! Reads the level being played again whenever its file is saved.

use bevy::prelude::*;

use super::{
    Step,
    jobs::{self, Job, Jobs},
    levels::{self, LevelOpened, Session},
    notices::Notice,
    replay::Replay,
    saves::Saves,
};
use crate::{
    platform::Watcher,
    puzzle::{Game, Level},
    store::{LevelKey, Origin, Place},
};

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_systems(Update, reload.in_set(Step::Collect).run_if(resource_exists::<Watched>));
}

/// The file of the level being played.
#[derive(Resource)]
pub struct Watched {
    pub place: Place,
    /// What is wrong with the file now. The last good board stays up beside it.
    pub error: Option<String>,
    _watcher: Option<Watcher>,
    saved: Job<()>,
    reading: Option<Job<Result<Level, String>>>,
}

fn watch(
    _: On<LevelOpened>,
    session: Res<Session>,
    watched: Option<Res<Watched>>,
    saves: Res<Saves>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let place = match &session.origin {
        Origin::File(path) => Place::File(path.clone()),
        Origin::MyLevel(entry) => Place::MyLevel(entry.clone()),
        _ => return commands.remove_resource::<Watched>(),
    };
    if watched.is_some_and(|watched| watched.place == place) {
        return;
    }
    let (reply, saved) = jobs.channel();
    // A continued game may be older than its file.
    reply.send(());
    let watcher = place
        .path(&saves.store)
        .map(|path| Watcher::new(&path, move || reply.send(())))
        .transpose();
    let watcher = watcher.unwrap_or_else(|error| {
        commands.trigger(Notice::Problem(format!("Saving {place} will not reload it: {error}")));
        None
    });
    commands.insert_resource(Watched {
        place,
        error: None,
        _watcher: watcher,
        saved,
        reading: None,
    });
}

fn reload(
    mut watched: ResMut<Watched>,
    session: Res<Session>,
    replay: Option<Res<Replay>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    if watched.saved.poll().is_some() {
        let place = watched.place.clone();
        watched.reading = Some(saves.ask(move |store| levels::read_place(&place, store)));
    }
    let Some(read) = jobs::finish(&mut watched.reading) else { return };
    watched.error = read.as_ref().err().cloned();
    let Some(level) = read.ok().filter(|level| *level != **session.level()) else { return };
    // If only the words changed, the game goes on.
    let played = replay.as_ref().map_or(&session.game, |replay| &replay.interrupted);
    let same_map = LevelKey::of(&level) == session.key;
    let game = same_map.then(|| Game::resume(level.clone(), &played.history()).ok()).flatten();
    Session::new(game.unwrap_or_else(|| Game::new(level)), session.origin.clone())
        .begin(&mut commands);
    commands.trigger(Notice::news("Reloaded"));
}
