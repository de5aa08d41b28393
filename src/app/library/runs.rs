//! Every level's own run, saved in the frame that changes it.

use std::cmp::Reverse;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};

use super::opening::Source;
use crate::{
    app::{
        play::{help::RunSpoiled, level::OpenLevel},
        services::{
            notices::unwrap_loaded,
            saving::{Latest, Saver},
            schedule::Saving,
        },
    },
    platform,
    store::{LevelKey, Origin, SavedRun},
};

pub fn plugin(app: &mut App) {
    app.add_observer(spoil)
        .add_observer(pass_over)
        .add_systems(PreStartup, load)
        .add_systems(Last, keep.in_set(Saving));
}

/// The store's runs, as last read or written here.
#[derive(Resource, Default)]
pub struct Runs {
    by_key: HashMap<LevelKey, SavedRun>,
    /// Those that have changed since the store was last asked for its list.
    changed: HashSet<LevelKey>,
}

impl Runs {
    pub fn get(&self, key: LevelKey) -> Option<&SavedRun> {
        self.by_key.get(&key)
    }

    pub fn latest(&self) -> Option<&SavedRun> {
        self.by_key.values().max_by_key(|run| run.played_at)
    }

    /// The level's run, if the player is somewhere in the middle of it.
    pub fn under_way(&self, key: LevelKey) -> Option<&SavedRun> {
        self.get(key).filter(|run| run.game.moves() > 0 && !run.game.is_won())
    }

    /// The runs under way, and the unfinished levels that no other menu has. The latest first.
    pub fn to_come_back_to(&self) -> Vec<&SavedRun> {
        let is_listed = |run: &&SavedRun| match run.origin {
            Origin::Campaign | Origin::MyLevel(_) => self.under_way(run.key).is_some(),
            _ => run.is_unfinished(),
        };
        let mut runs: Vec<_> = self.by_key.values().filter(is_listed).collect();
        runs.sort_by_key(|run| Reverse(run.played_at));
        runs
    }

    pub(super) fn with_origin(&self, origin: &Origin) -> Option<&SavedRun> {
        self.by_key
            .values()
            .find(|run| run.origin == *origin || run.earlier_origins.contains(origin))
    }

    /// The level's run at its newest, which may be from another copy of the game.
    pub(super) fn take_up(
        &self,
        key: LevelKey,
        saver: &Saver,
        commands: &mut Commands,
    ) -> Option<SavedRun> {
        let stored = saver.store().take_up_run(key, self.get(key).map(|run| run.played_at));
        unwrap_loaded(stored, commands).or_else(|| self.get(key).cloned())
    }

    /// Saves a run as the one that Continue resumes.
    pub(super) fn save_as_latest(&mut self, mut run: SavedRun, saver: &Saver) {
        run.date_after(platform::now().max(run.played_at));
        self.latest().into_iter().for_each(|latest| run.date_after(latest.played_at));
        self.save(run, saver);
    }

    fn save(&mut self, run: SavedRun, saver: &Saver) {
        self.changed.insert(run.key);
        self.by_key.insert(run.key, run.clone());
        saver.write_latest(Latest::Run(run.key), move |store| store.save_run(&run));
    }

    /// Call this on asking the store for the list that [`replace`](Self::replace) will be given.
    pub(super) fn expect_list(&mut self) {
        self.changed.clear();
    }

    /// Takes the store's list, but for what has changed here meanwhile and the level that is `open`.
    pub(super) fn replace(&mut self, stored: Vec<SavedRun>, open: Option<LevelKey>) {
        self.by_key.retain(|key, _| self.changed.contains(key) || Some(*key) == open);
        for run in stored {
            self.by_key.entry(run.key).or_insert(run);
        }
    }
}

fn load(saver: Res<Saver>, mut commands: Commands) {
    let mut runs = Runs::default();
    runs.replace(unwrap_loaded(saver.store().runs(), &mut commands), None);
    commands.insert_resource(runs);
}

/// Also runs just before another level opens.
pub(super) fn keep(
    levels: Query<&OpenLevel, (With<Source>, Changed<OpenLevel>)>,
    mut runs: ResMut<Runs>,
    saver: Res<Saver>,
) {
    for level in levels {
        if let Some(run) = runs.get(level.key()).filter(|run| run.game != *level.game()) {
            let mut run = run.clone();
            run.game.clone_from(level.game());
            runs.save_as_latest(run, &saver);
        }
    }
}

/// The player does not want the level being played. If no move was made, it leaves no run.
#[derive(Event)]
pub struct PassOver;

fn pass_over(
    _: On<PassOver>,
    open: Single<&OpenLevel, With<Source>>,
    mut runs: ResMut<Runs>,
    saver: Res<Saver>,
) {
    if !open.game().is_begun()
        && let Some(run) = runs.by_key.remove(&open.key())
    {
        saver.write(move |store| store.remove_run(&run));
    }
}

fn spoil(
    spoiled: On<RunSpoiled>,
    open: Query<&OpenLevel, With<Source>>,
    mut runs: ResMut<Runs>,
    saver: Res<Saver>,
    mut commands: Commands,
) {
    // The open level is marked already, and saved as it changes.
    if open.iter().all(|level| level.key() != spoiled.0)
        && let Some(mut run) = runs.take_up(spoiled.0, &saver, &mut commands)
        && run.game.mark_helped()
    {
        run.date_after(run.played_at);
        runs.save(run, &saver);
    }
}
