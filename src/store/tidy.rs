//! Which runs are kept. Apart from saving, so that a save costs the same however many there are.

use std::{cell::LazyCell, cmp::Reverse, collections::HashMap};

use super::{LevelKey, Loaded, Origin, SavedRun, Store, campaign, read_playable};
use crate::puzzle::{Game, Level};

/// How many runs are kept of levels that are in neither the campaign nor My levels.
pub const MOST_OTHER_RUNS: usize = 200;

impl Store {
    /// The runs worth keeping, the latest first, after removing the others: those that are
    /// finished or on an outdated version of a file, and the oldest past [`MOST_OTHER_RUNS`].
    /// It reads the levels' files, which may be slow.
    pub fn tidy_runs(&self) -> Loaded<Vec<SavedRun>> {
        let mine = LazyCell::new(|| self.my_levels_by_key());
        // The menu that a level can always be found in, if there is one.
        let home = |key| match campaign::number_of(key) {
            Some(_) => Some(Origin::Campaign),
            None => mine.get(&key).cloned(),
        };
        self.runs().map(|runs| {
            let (mut kept, mut spent) = (Vec::new(), Vec::new());
            // Continue needs the latest run, even if that is finished.
            let mut next_version = runs.first().and_then(|latest| self.on_next_version(latest));
            for (age, mut run) in runs.into_iter().enumerate() {
                let origins = run.earlier_origins.iter().chain([&run.origin]);
                let origin =
                    origins.rev().find(|it| self.next_version(it, run.key).is_none()).cloned();
                match origin.or_else(|| home(run.key)) {
                    Some(origin) if age == 0 || run.is_unfinished() => {
                        run.opened_from(origin);
                        kept.push(run);
                    }
                    _ => spent.push(run),
                }
            }
            if kept.len() > MOST_OTHER_RUNS {
                let is_other = |run: &mut SavedRun| run.is_unfinished() && home(run.key).is_none();
                let latest = kept[0].key;
                let mut others: Vec<_> = kept.extract_if(.., is_other).collect();
                // A level that was only looked at never pushes out one that was played.
                others.sort_by_key(|run| !run.game.is_begun());
                let beyond = MOST_OTHER_RUNS.min(others.len())..;
                spent.extend(others.extract_if(beyond, |run| run.key != latest));
                kept.extend(others);
            }
            // Whatever cannot be removed or saved now comes up again next time.
            spent.iter().for_each(|run| _ = self.remove_run(run));
            next_version.take_if(|next| kept.iter().any(|run| run.key == next.key));
            kept.extend(next_version.inspect(|run| _ = self.merge_run(run)));
            kept.sort_by_key(|run| Reverse(run.played_at));
            kept
        })
    }

    /// The level that a file holds now, if that is no longer the one with this key. A file that is
    /// missing or broken outdates nothing.
    fn next_version(&self, origin: &Origin, key: LevelKey) -> Option<Level> {
        let place = origin.place()?;
        let level = read_playable(&place.file_name(), place.text(self)?.as_bytes()).ok()?;
        (LevelKey::of(&level) != key).then_some(level)
    }

    /// A fresh run to take the place of one whose file has changed.
    fn on_next_version(&self, run: &SavedRun) -> Option<SavedRun> {
        let game = Game::new(self.next_version(&run.origin, run.key)?);
        let mut next =
            SavedRun { played_at: run.played_at, ..SavedRun::new(game, run.origin.clone()) };
        next.date_after(run.played_at);
        Some(next)
    }

    pub(super) fn my_levels_by_key(&self) -> HashMap<LevelKey, Origin> {
        let entries = self.my_levels().into_iter().flat_map(|pack| pack.entries);
        entries
            .filter_map(|entry| {
                Some((LevelKey::of(&*entry.level.ok()?), Origin::MyLevel(entry.name)))
            })
            .collect()
    }
}
