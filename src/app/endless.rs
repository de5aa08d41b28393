//! Endless and the Daily: levels generated before they are wanted.

use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{
    Step,
    jobs::{self, Job, Jobs},
    levels::{Play, Session},
    navigation::{Go, Screen, Screens},
    notices::Notice,
};
use crate::{
    generator::{self, Difficulty, GenerateError, Options},
    platform,
    puzzle::Level,
    store::Origin,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Quarry>().add_observer(dig).add_systems(Update, work.in_set(Step::Collect));
}

/// A kind of generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Endless(Difficulty),
    Daily(NaiveDate),
}

impl Wish {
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
pub struct Dig(pub Wish);

#[derive(Resource, Default)]
pub struct Quarry {
    /// What the player is waiting for.
    pub awaited: Option<Wish>,
    ready: Vec<(Wish, Result<Arc<Level>, GenerateError>)>,
    digging: Option<Wish>,
    job: Option<Job<Result<Level, GenerateError>>>,
}

impl Quarry {
    fn find(&self, wish: Wish) -> Option<usize> {
        self.ready.iter().position(|(has, _)| *has == wish)
    }

    pub fn level(&self, wish: Wish) -> Option<&Arc<Level>> {
        self.ready[self.find(wish)?].1.as_ref().ok()
    }

    fn deliver(&mut self, commands: &mut Commands) {
        let Some(index) = self.awaited.and_then(|wish| self.find(wish)) else { return };
        self.awaited = None;
        let (level, origin) = match self.ready[index].0 {
            Wish::Endless(difficulty) => (self.ready.remove(index).1, Origin::Endless(difficulty)),
            Wish::Daily(date) => (self.ready[index].1.clone(), Origin::Daily(date)),
        };
        match level {
            Ok(level) => commands.trigger(Play::new(level, origin)),
            Err(error) => commands.trigger(Notice::problem(error)),
        }
    }
}

fn dig(dig: On<Dig>, mut quarry: ResMut<Quarry>, mut commands: Commands) {
    quarry.awaited = Some(dig.0);
    quarry.deliver(&mut commands);
    if quarry.awaited.is_some() {
        commands.trigger(Go::Only(Screen::Endless));
    }
}

/// Generates one level at a time, the most wanted first.
fn work(
    mut quarry: ResMut<Quarry>,
    screens: Res<Screens>,
    session: Option<Res<Session>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    // In a browser each poll is a share of the frame, and a waiting player would spare more.
    let polls = if quarry.awaited.is_some() { 4 } else { 1 };
    if let Some(level) = (0..polls).find_map(|_| jobs::finish(&mut quarry.job))
        && let Some(wish) = quarry.digging.take()
    {
        quarry.ready.push((wish, level.map(Arc::new)));
    }
    let mut wanted = Vec::new();
    if screens.current() == Screen::Endless {
        quarry.deliver(&mut commands);
        wanted.extend(quarry.awaited.into_iter().chain(quarry.digging).chain(offers()));
    } else {
        quarry.awaited = None;
        if let Some(&Origin::Endless(difficulty)) = session.as_ref().map(|session| &session.origin)
        {
            wanted.push(Wish::Endless(difficulty));
        }
    }
    let next = wanted.into_iter().find(|&wish| quarry.find(wish).is_none());
    if next != quarry.digging {
        (quarry.digging, quarry.job) = (next, next.map(|wish| jobs.start(wish.generate())));
    }
}

/// Today's Daily, then each difficulty.
pub fn offers() -> impl Iterator<Item = Wish> {
    [Wish::Daily(platform::today())].into_iter().chain(Difficulty::ALL.map(Wish::Endless))
}
