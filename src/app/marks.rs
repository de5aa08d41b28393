//! How well each level has been won.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::{
    Step,
    art::Sprite,
    jobs::{self, Job, Jobs},
    records::Progress,
};
use crate::{
    puzzle::Level,
    solver::{self, Engine},
    store::{LevelKey, Record},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pars>().add_systems(Update, find_pars.in_set(Step::Collect));
}

/// How well a level has been won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Helped,
    Won,
    AtPar,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Helped, Self::Won, Self::AtPar];

    /// For a win in `unaided` moves, or with help.
    pub fn of(unaided: Option<u32>, par: Option<u32>) -> Self {
        match unaided {
            None => Self::Helped,
            Some(_) if unaided == par => Self::AtPar,
            Some(_) => Self::Won,
        }
    }

    pub fn sprite(self) -> Sprite {
        Sprite::Named(["mark-helped", "mark-won", "mark-par"][self as usize])
    }

    pub fn name(self) -> &'static str {
        ["won with help", "won", "won at par"][self as usize]
    }
}

/// Par is never stored, so that of each won level is found again when its mark is first shown.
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
                found.insert(
                    key,
                    solver::solve(&level.board, Engine::Auto)
                        .await
                        .ok()
                        .and_then(|table| table.remaining(level.start)),
                );
            }
            found
        }));
    }
}

#[derive(SystemParam)]
pub struct Marks<'w> {
    progress: Res<'w, Progress>,
    pars: ResMut<'w, Pars>,
}

impl Marks<'_> {
    /// `None` for a level that is not won.
    pub fn of(&mut self, level: &Arc<Level>) -> Option<Mark> {
        let key = LevelKey::of(level);
        let best = self.progress.records.get(key).map(Record::best)?;
        let Pars { known, wanted, .. } = &mut *self.pars;
        let par = *known.entry(key).or_insert_with(|| {
            wanted.push((key, level.clone()));
            None
        });
        Some(Mark::of(best, par))
    }
}
