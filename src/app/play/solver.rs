//! Solves each level as it opens, off the frame. The level can be played meanwhile.

use std::sync::Arc;

use bevy::prelude::*;

use super::level::{OpenLevel, Played};
use crate::{
    app::services::{
        jobs::{Job, Jobs},
        schedule::Step,
    },
    puzzle::{Game, Level, Move},
    solver::{self, Engine, SolveError, Table},
};

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(discard)
        .add_systems(Update, collect.in_set(Step::Collect));
}

/// The search over both brothers' positions, and then its table of moves remaining.
#[derive(Component)]
pub enum Solver {
    Working(Job<Result<Table, SolveError>>),
    Done(Arc<Table>),
    Refused(SolveError),
}

impl Solver {
    pub fn start(level: Arc<Level>, jobs: &Jobs) -> Self {
        Self::Working(jobs.start(async move {
            solver::solve(&level.board, Engine::for_play(&level.board)).await
        }))
    }

    /// Takes in the answer. True if it has just arrived.
    pub fn poll(&mut self) -> bool {
        let Self::Working(job) = self else { return false };
        job.poll()
            .map(|answer| *self = answer.map(Arc::new).map_or_else(Self::Refused, Self::Done))
            .is_some()
    }

    pub fn table(&self) -> Option<&Arc<Table>> {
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
    added: On<Add, Played>,
    levels: Query<&OpenLevel>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) -> Result {
    let level = levels.get(added.entity)?.level().clone();
    commands.entity(added.entity).insert(Solver::start(level, &jobs));
    Ok(())
}

fn collect(mut solver: Single<&mut Solver>) {
    if solver.bypass_change_detection().poll() {
        solver.set_changed();
    }
}

fn discard(
    removed: On<Remove, Solver>,
    mut solvers: Query<&mut Solver>,
    jobs: Res<Jobs>,
) -> Result {
    let idle = Solver::Working(jobs.channel().1);
    jobs.discard(std::mem::replace(&mut *solvers.get_mut(removed.entity)?, idle));
    Ok(())
}
