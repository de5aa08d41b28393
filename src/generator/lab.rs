//! The generator's way to the solver, which counts the work done. That count, never a clock,
//! bounds a search.

use super::site::Map;
use crate::{
    puzzle::{About, Draft, Level, Turns},
    solver::{self, Engine, Table},
    work::pause,
};

/// About a millisecond of work.
const WORK_BETWEEN_PAUSES: u64 = 50_000;

/// A search is charged for every pair of open cells, and this much for setting up.
const WORK_TO_SET_UP: u64 = 400;

/// The searches after which new attempts settle for rules that merely make a difference.
const EXACTING_FOR: u64 = 15_000;
/// The searches after which the first level that fits is taken, polished or not.
const UNHURRIED_FOR: u64 = 40_000;
/// The work after which no new attempt is begun: a few seconds.
const PATIENCE: u64 = 300_000_000;

#[derive(Default)]
pub(super) struct Lab {
    searches: u64,
    work: u64,
}

impl Lab {
    pub fn is_exacting(&self) -> bool {
        self.searches < EXACTING_FOR
    }

    pub fn is_hurried(&self) -> bool {
        self.searches >= UNHURRIED_FOR
    }

    pub fn is_spent(&self) -> bool {
        self.work >= PATIENCE
    }

    pub async fn spend(&mut self, work: u64) {
        let before = self.work / WORK_BETWEEN_PAUSES;
        self.work += work;
        if self.work / WORK_BETWEEN_PAUSES != before {
            pause().await;
        }
    }

    /// Charges for some searches of a level.
    pub async fn charge(&mut self, level: &Level, searches: u64) {
        self.searches += searches;
        self.spend(searches * (WORK_TO_SET_UP + (level.board.open_cells() as u64).pow(2))).await;
    }

    // No generated map is too large to solve, so `None` below means that it is impossible.

    pub async fn handoffs(&mut self, level: &Level) -> Option<u32> {
        self.charge(level, 1).await;
        solver::handoffs(level).await.ok()?
    }

    pub async fn depth(&mut self, level: &Level) -> Option<u32> {
        self.charge(level, 2).await;
        solver::depth(level).await.ok()?
    }

    pub async fn table(&mut self, level: &Level) -> Option<Table> {
        self.charge(level, 1).await;
        solver::solve(&level.board, Engine::Auto).await.ok()
    }

    pub async fn par(&mut self, level: &Level) -> Option<u32> {
        self.table(level).await?.remaining(level.start)
    }
}

pub(super) fn draft(map: &Map, turns: Turns) -> Draft {
    Draft { about: About::default(), turns, gear: Default::default(), map: map.clone() }
}

/// The level that a map makes under `Free` turns, which is how it is measured.
pub(super) fn level(map: &Map) -> Option<Level> {
    draft(map, Turns::Free).to_level().ok()
}
