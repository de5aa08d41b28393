//! Notes in its record which tricks a level needed, for the help to list.

use bevy::prelude::*;

use super::{opening::Source, records::Progress};
use crate::{
    app::{
        play::{level::OpenLevel, tricks::LevelTricks},
        services::{
            jobs::{self, Job, Jobs},
            navigation::{Screen, entered},
            saving::Saver,
            schedule::Step,
        },
    },
    puzzle::{Level, Tricks},
    solver::{self, Engine},
    store::{LevelKey, campaign},
};

pub fn plugin(app: &mut App) {
    let systems = (note_open_level, look_back.run_if(entered(Screen::Help)), collect);
    app.init_resource::<LookingBack>().add_systems(Update, systems.in_set(Step::Present));
}

impl Progress {
    fn lacks_tricks(&self, key: LevelKey) -> bool {
        self.records.get(key).is_some_and(|record| record.tricks.is_none())
    }

    fn note_tricks(&mut self, key: LevelKey, tricks: Tricks, saver: &Saver) {
        if let Some(record) = self.records.note_tricks(key, tricks) {
            saver.write(move |store| store.save_records(record));
        }
    }
}

fn note_open_level(
    played: Single<(&OpenLevel, &LevelTricks), With<Source>>,
    mut progress: ResMut<Progress>,
    saver: Res<Saver>,
) {
    let (level, tricks) = *played;
    if let Some(tricks) = tricks.proven().filter(|_| progress.lacks_tricks(level.key())) {
        progress.note_tricks(level.key(), tricks, &saver);
    }
}

/// The search through campaign levels that were won before records held tricks.
#[derive(Resource, Default)]
struct LookingBack(Option<Job<Vec<(LevelKey, Tricks)>>>);

fn look_back(progress: Res<Progress>, jobs: Res<Jobs>, mut looking: ResMut<LookingBack>) {
    let keyed = campaign::levels().map(|(_, level)| (LevelKey::of(level), level));
    let levels: Vec<_> = keyed.filter(|&(key, _)| progress.lacks_tricks(key)).collect();
    looking.0 = Some(jobs.start(async move {
        let mut found = Vec::new();
        for (key, level) in levels {
            found.extend(tricks_of(level).await.map(|tricks| (key, tricks)));
        }
        found
    }));
}

async fn tricks_of(level: &Level) -> Option<Tricks> {
    let table = solver::solve(&level.board, Engine::Auto).await.ok()?;
    solver::tricks(&level.board, &table, level.start).await.ok()?
}

fn collect(mut looking: ResMut<LookingBack>, mut progress: ResMut<Progress>, saver: Res<Saver>) {
    for (key, tricks) in jobs::finish(&mut looking.0).into_iter().flatten() {
        progress.note_tricks(key, tricks, &saver);
    }
}
