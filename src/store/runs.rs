//! Each level's run, in a file of its own, so that a save touches no other.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::{DateTime, Utc};

use super::{LevelKey, Loaded, SaveError, SavedRun, Store, document::encode};
use crate::puzzle::Game;

const FOLDER: &str = "runs";

/// Where the first release kept its one run.
const ONLY_RUN: &str = "game.ron";

fn file_name(key: LevelKey) -> String {
    format!("{FOLDER}/{key}.ron")
}

impl Store {
    /// Every run, the latest first.
    pub fn runs(&self) -> Loaded<Vec<SavedRun>> {
        let unmoved = self.move_only_run();
        let names = self.storage.list(FOLDER).into_iter();
        let keys = names.filter_map(|name| name.strip_suffix(".ron")?.to_owned().try_into().ok());
        let found: Loaded<Vec<_>> =
            [unmoved].into_iter().chain(keys.map(|key| self.stored_run(key))).collect();
        found.map(|found| {
            let mut by_key: BTreeMap<_, _> =
                found.into_iter().flatten().map(|run| (run.key, run)).collect();
            by_key.extend(self.memory().runs.clone());
            let mut runs: Vec<_> = by_key.into_values().collect();
            runs.sort_by_key(|run| Reverse(run.played_at));
            runs
        })
    }

    /// A level's stored run, to play on from, unless the caller has one from a later time.
    pub fn take_up_run(
        &self,
        key: LevelKey,
        has: Option<DateTime<Utc>>,
    ) -> Loaded<Option<SavedRun>> {
        self.stored_run(key).map(|stored| {
            let run = stored.filter(|run| Some(run.played_at) >= has)?;
            self.memory().run_times.insert(key, run.played_at);
            Some(run)
        })
    }

    /// Replaces the level's run. Moves that another copy of the game has saved since this one took
    /// the run up are set aside in it, not lost.
    pub fn save_run(&self, run: &SavedRun) -> Result<(), SaveError> {
        let known = self.memory().run_times.get(&run.key).copied();
        let saved = self.update(&file_name(run.key), |stored: Option<SavedRun>| {
            let mut run = run.clone();
            if let Some(stored) = stored {
                let is_theirs = Some(stored.played_at) != known && !stored.game.is_won();
                let theirs = Some(stored.game).filter(|_| is_theirs);
                run.set_aside = stored.set_aside;
                let adds_to = |game: &Game, other: &Game| game.clone().absorb(other);
                run.set_aside.retain(|old| theirs.as_ref().is_none_or(|new| adds_to(new, old)));
                run.set_aside.extend(theirs);
                run.set_aside.retain(|other| adds_to(&run.game, other));
            }
            encode(&run)
        });
        let mut memory = self.memory();
        if saved.is_ok() {
            memory.runs.remove(&run.key);
            memory.run_times.insert(run.key, run.played_at);
        } else {
            memory.runs.insert(run.key, run.clone());
        }
        saved
    }

    /// Removes a run, unless it has been played on since.
    pub fn remove_run(&self, run: &SavedRun) -> Result<(), SaveError> {
        self.memory().runs.retain(|&key, own| key != run.key || own.played_at > run.played_at);
        self.discard(&file_name(run.key), |stored: &SavedRun| stored.played_at <= run.played_at)
    }

    /// Adds a run from elsewhere to the level's own, losing neither. False if it adds nothing.
    pub(super) fn merge_run(&self, incoming: &SavedRun) -> Result<bool, SaveError> {
        let mut is_news = true;
        self.update(&file_name(incoming.key), |stored: Option<SavedRun>| {
            let Some(mut run) = stored.map(SavedRun::whole) else { return encode(incoming) };
            let mut other = incoming.game.clone();
            let is_further = !run.game.contains(&other) && other.contains(&run.game);
            if is_further {
                std::mem::swap(&mut run.game, &mut other);
            }
            is_news = run.join(other) || is_further;
            if is_news {
                run.date_after(run.played_at.max(incoming.played_at));
            }
            encode(&run)
        })?;
        Ok(is_news)
    }

    fn stored_run(&self, key: LevelKey) -> Loaded<Option<SavedRun>> {
        let stored = self.load_named::<SavedRun>(&file_name(key));
        stored.map(|run| run.filter(|run| run.key == key).map(SavedRun::whole))
    }

    /// Moves the first release's run in among the others. Gives it back if it has to stay.
    fn move_only_run(&self) -> Loaded<Option<SavedRun>> {
        self.load_named::<SavedRun>(ONLY_RUN).map(|run| {
            run.filter(|run| {
                let moved = self.merge_run(run);
                moved.and_then(|_| self.discard(ONLY_RUN, |_: &SavedRun| true)).is_err()
            })
        })
    }
}
