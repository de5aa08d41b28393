//! Works out who is stuck in a dead end, or why the level cannot be won at all.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    dead_ends::DeadEnd,
    level::{OpenLevel, Played},
};
use crate::{
    app::services::{
        jobs::{self, Job, Jobs},
        schedule::Step,
    },
    check,
    puzzle::{Brother, Level, Position},
    solver,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, Stuck>()
        .add_systems(Update, explain.in_set(Step::Present));
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Those who can no longer reach the exit. With neither, each can, but never both at once.
    Brothers(Vec<Brother>),
    /// The checker's first reason why there was no way to win from the start.
    Impossible(String),
}

#[derive(Component, Default)]
pub struct Stuck {
    /// The position that the cause is for.
    subject: Option<Position>,
    job: Option<Job<Option<Cause>>>,
    cause: Option<Cause>,
}

impl Stuck {
    /// `None` until it is known, and unless a dead end is announced.
    pub fn cause(&self) -> Option<&Cause> {
        self.cause.as_ref()
    }
}

fn explain(played: Single<(&OpenLevel, &DeadEnd, &mut Stuck)>, jobs: Res<Jobs>) {
    let (open, dead_end, mut stuck) = played.into_inner();
    let (level, is_impossible) = (open.level(), dead_end.undos().is_none());
    let position = if is_impossible { level.start } else { open.game.position() };
    let subject = dead_end.is_announced().then_some(position);
    if stuck.subject != subject {
        let job = subject.map(|position| jobs.start(cause(level.clone(), position, is_impossible)));
        // Whoever was stuck stays so in a dead end, so the words need not flicker with each move.
        let cause = stuck
            .cause
            .take()
            .filter(|cause| subject.is_some() && *cause != Cause::Brothers(Vec::new()));
        *stuck = Stuck { subject, job, cause };
    }
    if let Some(cause) = jobs::finish(&mut stuck.job) {
        stuck.cause = cause;
    }
}

async fn cause(level: Arc<Level>, position: Position, is_impossible: bool) -> Option<Cause> {
    if is_impossible {
        let first = check::why_impossible(&level).await.into_iter().next()?;
        return Some(Cause::Impossible(first.message));
    }
    let mut level = Arc::unwrap_or_clone(level);
    level.start = position;
    let reach = solver::reach(&level).await.ok()?;
    let is_stuck = |&brother: &Brother| !reach.by(brother, level.board.exit());
    Some(Cause::Brothers(Brother::BOTH.into_iter().filter(is_stuck).collect()))
}
