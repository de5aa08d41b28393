//! How well each level has been won.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use strum::{Display, VariantArray};

use super::records::{Progress, Score};
use crate::{
    app::services::{
        jobs::{self, Job, Jobs},
        schedule::Step,
    },
    puzzle::Level,
    solver,
    store::LevelKey,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pars>().add_systems(Update, find_pars.in_set(Step::Collect));
}

/// How well a level has been won. It displays in words.
#[derive(Clone, Copy, PartialEq, Eq, Display, VariantArray)]
pub enum Medal {
    #[strum(to_string = "won with help")]
    Helped,
    #[strum(to_string = "won")]
    Won,
    #[strum(to_string = "won at par")]
    AtPar,
}

impl Medal {
    pub fn of(score: Score, par: Option<u32>) -> Self {
        match score {
            Score { helped: true, .. } => Self::Helped,
            Score { moves, .. } if Some(moves) == par => Self::AtPar,
            Score { .. } => Self::Won,
        }
    }
}

/// Par is never stored, so that of each won level is found again when its medal is first shown.
#[derive(Resource, Default)]
pub struct Pars {
    known: HashMap<LevelKey, Option<u32>>,
    wanted: Vec<(LevelKey, Arc<Level>)>,
    job: Option<Job<HashMap<LevelKey, Option<u32>>>>,
}

fn find_pars(mut pars: ResMut<Pars>, jobs: Res<Jobs>) {
    let found = jobs::finish(&mut pars.job);
    pars.known.extend(found.into_iter().flatten());
    if pars.job.is_none() && !pars.wanted.is_empty() {
        let wanted = std::mem::take(&mut pars.wanted);
        pars.job = Some(jobs.start(async move {
            let mut found = HashMap::new();
            for (key, level) in wanted {
                found.insert(key, solver::par(&level).await.ok().flatten());
            }
            found
        }));
    }
}

#[derive(SystemParam)]
pub struct Medals<'w> {
    progress: Res<'w, Progress>,
    pars: ResMut<'w, Pars>,
}

impl Medals<'_> {
    /// `None` for a level that is not won.
    pub fn of(&mut self, level: &Arc<Level>) -> Option<Medal> {
        self.best(level).map(|(score, par)| Medal::of(score, par))
    }

    /// The best win on a level, with its par once that is known.
    pub fn best(&mut self, level: &Arc<Level>) -> Option<(Score, Option<u32>)> {
        let key = LevelKey::of(level);
        let score = self.progress.records.get(key).and_then(Score::best)?;
        let Pars { known, wanted, .. } = &mut *self.pars;
        let par = *known.entry(key).or_insert_with(|| {
            wanted.push((key, level.clone()));
            None
        });
        Some((score, par))
    }
}
