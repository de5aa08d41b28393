//! Solves each level as it opens, off the frame. The level can be played meanwhile.

use bevy::prelude::*;

use super::{
    Step,
    jobs::{Job, Jobs},
    levels::{LevelOpened, Session},
};
use crate::{
    puzzle::{Game, Move},
    solver::{self, Engine, SolveError, Table},
};

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_systems(Update, collect.in_set(Step::Collect).run_if(resource_exists::<Solver>));
}

/// What is known of the level being played.
#[derive(Resource)]
pub enum Solver {
    Working(Job<Result<Table, SolveError>>),
    Done(Table),
    Refused(SolveError),
}

impl Solver {
    pub fn start(level: std::sync::Arc<crate::puzzle::Level>, jobs: &Jobs) -> Self {
        Self::Working(jobs.start(async move {
            solver::solve(&level.board, Engine::for_play(&level.board)).await
        }))
    }

    /// Takes in the answer. True if it has just arrived.
    pub fn poll(&mut self) -> bool {
        let Self::Working(job) = self else { return false };
        job.poll().map(|answer| *self = answer.map_or_else(Self::Refused, Self::Done)).is_some()
    }

    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Done(table) => Some(table),
            _ => None,
        }
    }

    /// `None` until it is known, and for a level that cannot be won.
    pub fn par(&self, game: &Game) -> Option<u32> {
        self.table()?.remaining(game.level().start)
    }

    /// A shortest way on from the present position, if one is known.
    pub fn plan(&self, game: &Game) -> Option<Vec<Move>> {
        Some(solver::plan(&game.level().board, self.table()?, game.position(), game.active())?.0)
    }
}

fn start(
    _: On<LevelOpened>,
    session: Res<Session>,
    old: Option<ResMut<Solver>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let new = Solver::start(session.level().clone(), &jobs);
    match old {
        Some(mut old) => jobs.discard(std::mem::replace(&mut *old, new)),
        None => commands.insert_resource(new),
    }
}

fn collect(mut solver: ResMut<Solver>) {
    if solver.bypass_change_detection().poll() {
        solver.set_changed();
    }
}
