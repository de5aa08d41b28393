//! Finds the tricks that the level needs, once it is solved.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    level::{OpenLevel, Played},
    solver::Solver,
};
use crate::{
    app::services::{
        jobs::{Job, Jobs},
        schedule::Step,
    },
    puzzle::{Level, Position, Tricks},
    solver::{self, Table},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, LevelTricks>()
        .add_systems(Update, find.in_set(Step::Assess));
}

/// The search for the tricks that a position needs.
#[derive(Default)]
pub enum TrickSearch {
    #[default]
    NotBegun,
    Working(Job<Option<Tricks>>),
    /// `None` in a dead end, and where the level is too large to tell.
    Done(Option<Tricks>),
}

impl TrickSearch {
    /// Begins the search or moves it on, and gives its answer once there is one.
    pub fn poll(
        &mut self,
        level: &Arc<Level>,
        table: &Arc<Table>,
        from: Position,
        jobs: &Jobs,
    ) -> Option<Tricks> {
        if let Self::NotBegun = self {
            let (level, table) = (level.clone(), table.clone());
            *self = Self::Working(jobs.start(async move {
                solver::tricks(&level.board, &table, from).await.ok().flatten()
            }));
        }
        if let Self::Working(job) = self {
            *self = Self::Done(job.poll()?);
        }
        self.answer()
    }

    /// The tricks that are known to be needed, once the search is over.
    pub fn answer(&self) -> Option<Tricks> {
        matches!(self, Self::Done(_)).then(|| self.proven().unwrap_or_default())
    }

    /// All that are needed, if the search could tell.
    pub fn proven(&self) -> Option<Tricks> {
        match *self {
            Self::Done(tricks) => tricks,
            Self::NotBegun | Self::Working(_) => None,
        }
    }
}

/// From the level's start.
#[derive(Component, Default, Deref)]
pub struct LevelTricks(TrickSearch);

pub(super) fn find(played: Single<(&OpenLevel, &Solver, &mut LevelTricks)>, jobs: Res<Jobs>) {
    let (open, solver, mut tricks) = played.into_inner();
    if let Some(table) = solver.table() {
        tricks.0.poll(open.level(), table, open.level().start, &jobs);
    }
}
