//! Endless and the Daily: levels generated before they are wanted.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    opening::{Play, Source},
    runs::Runs,
};
use crate::{
    app::services::{
        jobs::{self, Job, Jobs},
        navigation::{Go, Screen, Screens},
        notices::Notice,
        schedule::Step,
    },
    generator::{self, Difficulty, GenerateError, Options},
    platform,
    puzzle::Level,
    store::Origin,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GeneratedLevels>()
        .add_observer(play)
        .add_systems(Update, generate_wanted.in_set(Step::Collect));
}

/// A kind of generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generated {
    Endless(Difficulty),
    Daily(NaiveDate),
}

impl Generated {
    pub fn generate(self) -> impl Future<Output = Result<Level, GenerateError>> {
        let options = match self {
            Self::Endless(difficulty) => Options::endless(difficulty, platform::fresh_seed()),
            Self::Daily(date) => Options::daily(date),
        };
        async move { generator::generate(&options).await }
    }
}

/// Asks to play a generated level as soon as there is one.
#[derive(Event)]
pub struct PlayGenerated(pub Generated);

#[derive(Resource, Default)]
pub struct GeneratedLevels {
    /// What the player is waiting for.
    pub awaited: Option<Generated>,
    ready: Vec<(Generated, Result<Arc<Level>, GenerateError>)>,
    generating: Option<Generated>,
    job: Option<Job<Result<Level, GenerateError>>>,
}

impl GeneratedLevels {
    fn find(&self, kind: Generated) -> Option<usize> {
        self.ready.iter().position(|(has, _)| *has == kind)
    }

    pub fn level(&self, kind: Generated) -> Option<&Arc<Level>> {
        self.ready[self.find(kind)?].1.as_ref().ok()
    }

    fn deliver(&mut self, commands: &mut Commands) {
        let Some(index) = self.awaited.and_then(|kind| self.find(kind)) else { return };
        self.awaited = None;
        let (level, origin) = match self.ready[index].0 {
            Generated::Endless(difficulty) => {
                (self.ready.remove(index).1, Origin::Endless(difficulty))
            }
            Generated::Daily(date) => (self.ready[index].1.clone(), Origin::Daily(date)),
        };
        match level {
            Ok(level) => commands.trigger(Play::new(level, origin)),
            Err(error) => commands.trigger(Notice::problem(error)),
        }
    }
}

fn play(
    request: On<PlayGenerated>,
    mut levels: ResMut<GeneratedLevels>,
    runs: Res<Runs>,
    mut commands: Commands,
) {
    if let Generated::Daily(date) = request.0
        && let Some(run) = runs.with_origin(&Origin::Daily(date))
    {
        return commands.trigger(Play::new(run.game.level().clone(), Origin::Daily(date)));
    }
    levels.awaited = Some(request.0);
    levels.deliver(&mut commands);
    if levels.awaited.is_some() {
        commands.trigger(Go::Only(Screen::Endless));
    }
}

/// Generates one level at a time, the most wanted first.
fn generate_wanted(
    mut levels: ResMut<GeneratedLevels>,
    screens: Res<Screens>,
    source: Option<Single<&Source>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    // In a browser each poll is a share of the frame, and a waiting player would spare more.
    let polls = if levels.awaited.is_some() { 4 } else { 1 };
    if let Some(level) = (0..polls).find_map(|_| jobs::finish(&mut levels.job))
        && let Some(kind) = levels.generating.take()
    {
        levels.ready.push((kind, level.map(Arc::new)));
    }
    let mut wanted = Vec::new();
    if screens.current() == Screen::Endless {
        levels.deliver(&mut commands);
        wanted.extend(levels.awaited.into_iter().chain(levels.generating).chain(offers()));
    } else {
        levels.awaited = None;
        if let Some(&Origin::Endless(difficulty)) = source.as_ref().map(|source| &source.origin) {
            wanted.push(Generated::Endless(difficulty));
        }
    }
    let next = wanted.into_iter().find(|&kind| levels.find(kind).is_none());
    if next != levels.generating {
        (levels.generating, levels.job) = (next, next.map(|kind| jobs.start(kind.generate())));
    }
}

/// Today's Daily, then each difficulty.
pub fn offers() -> impl Iterator<Item = Generated> {
    [Generated::Daily(platform::today())].into_iter().chain(Difficulty::ALL.map(Generated::Endless))
}
