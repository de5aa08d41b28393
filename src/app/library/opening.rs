//! Every way to open a level. All of them resume its unfinished run.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    records::Progress,
    runs::{self, Runs},
    sharing::read_shared,
};
use crate::{
    app::{
        play::level,
        services::{
            jobs::{self, Job},
            navigation::{Go, Screen},
            notices::Notice,
            saving::Saver,
            schedule::Step,
        },
    },
    puzzle::{Game, Level},
    store::{
        LevelKey, Origin, Place, SavedRun,
        campaign::{self, Number},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FileBeingRead>()
        .add_observer(play)
        .add_observer(reopen)
        .add_observer(play_text)
        .add_observer(play_file)
        .add_observer(test_play)
        .add_systems(Update, collect_file.in_set(Step::Collect));
}

/// On a level whose runs and wins are kept: any but the editor's test play.
#[derive(Component)]
pub struct Source {
    pub origin: Origin,
    /// Its place in the campaign, if it is played as part of that.
    pub number: Option<Number>,
    /// Whether it had no record when it was opened.
    pub opened_unwon: bool,
}

/// Asks to play a level now.
#[derive(Event, Clone)]
pub struct Play {
    level: Arc<Level>,
    origin: Origin,
    /// Whether a game that was won comes back as it ended, rather than starting afresh.
    even_if_won: bool,
}

impl Play {
    pub fn new(level: impl Into<Arc<Level>>, origin: Origin) -> Self {
        Self { level: level.into(), origin, even_if_won: false }
    }

    /// A run just as it was left.
    pub fn as_left(run: &SavedRun) -> Self {
        Self { level: run.game.level().clone(), origin: run.origin.clone(), even_if_won: true }
    }
}

fn play(play: On<Play>, mut reading: ResMut<FileBeingRead>, mut commands: Commands) {
    // A file that is slow to arrive must not replace a level that was chosen after it.
    reading.0 = None;
    commands.run_system_cached(runs::keep);
    commands.run_system_cached_with(open, play.clone());
    commands.trigger(Go::To(Screen::Level));
}

/// The level being played, or its run, has changed elsewhere. Whichever screen is up stays.
#[derive(Event)]
pub(super) struct Reopen(pub Arc<Level>);

fn reopen(reopen: On<Reopen>, source: Single<&Source>, mut commands: Commands) {
    let play = Play { level: reopen.0.clone(), origin: source.origin.clone(), even_if_won: true };
    commands.run_system_cached(runs::keep);
    commands.run_system_cached_with(open, play);
}

fn open(
    In(Play { level, origin, even_if_won }): In<Play>,
    mut runs: ResMut<Runs>,
    progress: Res<Progress>,
    saver: Res<Saver>,
    mut commands: Commands,
) {
    let key = LevelKey::of(&level);
    let (number, origin) = match (campaign::number_of(key), origin) {
        (Some(number), Origin::Campaign | Origin::Shared) => (Some(number), Origin::Campaign),
        // An update may have taken the level out of the campaign.
        (None, Origin::Campaign) => (None, Origin::Shared),
        (_, origin) => (None, origin),
    };
    let resumed = runs.take_up(key, &saver, &mut commands).and_then(|mut run| {
        // The level's words may differ from those that the run was saved with.
        run.game = Game::resume(level.clone(), &run.game.history()).ok()?;
        run.opened_from(origin.clone());
        Some(run).filter(|run| even_if_won || !run.game.is_won())
    });
    let run = resumed.unwrap_or_else(|| SavedRun::new(Game::new(level), origin.clone()));
    let source = Source { origin, number, opened_unwon: progress.records.get(key).is_none() };
    level::load(&mut commands, run.game.clone(), source);
    runs.save_as_latest(run, &saver);
}

/// Asks to play a share code, a link or a level's text.
#[derive(Event)]
pub struct PlayText(pub String);

fn play_text(text: On<PlayText>, mut commands: Commands) {
    match read_shared(&text.0) {
        Ok(level) => commands.trigger(Play::new(level, Origin::Shared)),
        Err(why) => commands.trigger(Notice::Problem(why)),
    }
}

/// Asks to play a file, as soon as it has been read.
#[derive(Event)]
pub struct PlayFile(pub Place);

#[derive(Resource, Default)]
struct FileBeingRead(Option<Job<Result<Play, String>>>);

fn play_file(file: On<PlayFile>, saver: Res<Saver>, mut reading: ResMut<FileBeingRead>) {
    let place = file.0.clone();
    reading.0 =
        Some(saver.ask_apart(|store| Ok(Play::new(place.read_level(store)?, place.into()))));
}

fn collect_file(mut reading: ResMut<FileBeingRead>, mut commands: Commands) {
    match jobs::finish(&mut reading.0) {
        Some(Ok(play)) => commands.trigger(play),
        Some(Err(report)) => commands.trigger(Notice::Problem(report)),
        None => {}
    }
}

/// Asks to play a level from its start with no [`Source`], so that it leaves no run and no record.
#[derive(Event)]
pub struct TestPlay(pub Arc<Level>);

fn test_play(test: On<TestPlay>, mut commands: Commands) {
    commands.run_system_cached(runs::keep);
    level::load(&mut commands, Game::new(test.0.clone()), ());
    commands.trigger(Go::To(Screen::Level));
}
