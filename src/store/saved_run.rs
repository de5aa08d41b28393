//! One level's run, as it is kept.

use std::sync::Arc;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{LevelKey, Origin};
use crate::{
    platform,
    puzzle::{About, Draft, Game, GearSet, History, Tricks, Turns, limits::fit_window},
};

/// A game with its undo history. It holds the level itself, so it outlives the level's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenRun", try_from = "WrittenRun")]
pub struct SavedRun {
    pub key: LevelKey,
    pub game: Game,
    /// How the level was opened last.
    pub origin: Origin,
    /// The other ways in which it was opened. They keep the run when its file changes.
    pub earlier_origins: Vec<Origin>,
    /// Later with every change, so it also tells two states of a run apart.
    pub played_at: DateTime<Utc>,
    /// What another copy of the game played meanwhile. It joins the history when the run is read.
    pub(super) set_aside: Vec<Game>,
}

impl SavedRun {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self {
            key: LevelKey::of(game.level()),
            game,
            origin,
            earlier_origins: Vec::new(),
            played_at: platform::now(),
            set_aside: Vec::new(),
        }
    }

    /// Notes that the level has been opened this way too.
    pub fn opened_from(&mut self, origin: Origin) {
        self.earlier_origins.push(std::mem::replace(&mut self.origin, origin));
        self.earlier_origins.retain(|earlier| *earlier != self.origin);
    }

    /// Makes this a later state than any up to `time`, whatever the clock says.
    pub fn date_after(&mut self, time: DateTime<Utc>) {
        let just_after = time.checked_add_signed(TimeDelta::microseconds(1));
        self.played_at = self.played_at.max(just_after.unwrap_or(time));
    }

    /// Whether there is anything to come back to: moves, help, or a level that is nowhere else.
    pub fn is_unfinished(&self) -> bool {
        let is_only_copy = matches!(self.origin, Origin::Endless(_) | Origin::Shared);
        !self.game.is_won() && (self.game.is_begun() || self.game.is_helped() || is_only_copy)
    }

    /// The run with everything that was set aside in its history.
    pub(super) fn whole(mut self) -> Self {
        for other in std::mem::take(&mut self.set_aside) {
            self.join(other);
        }
        self
    }

    /// Takes in another game of the level, which goes on top if this one is over. False if it adds
    /// nothing.
    pub(super) fn join(&mut self, mut other: Game) -> bool {
        if self.game.is_won() && !self.game.contains(&other) {
            std::mem::swap(&mut self.game, &mut other);
            self.game.absorb(&other);
            return true;
        }
        self.game.absorb(&other)
    }
}

/// The fields with defaults are those that the first release's `game.ron` lacks.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Run")]
struct WrittenRun {
    origin: Origin,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_origins: Vec<Origin>,
    #[serde(default = "platform::now")]
    played_at: DateTime<Utc>,
    name: String,
    author: String,
    note: String,
    turns: Turns,
    #[serde(default, skip_serializing_if = "GearSet::is_empty")]
    gear: GearSet,
    #[serde(default, skip_serializing_if = "Tricks::is_empty")]
    needs: Tricks,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    decoys: Vec<(u32, u32)>,
    map: Vec<String>,
    history: History,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    set_aside: Vec<History>,
}

impl From<SavedRun> for WrittenRun {
    fn from(run: SavedRun) -> Self {
        let SavedRun { game, origin, earlier_origins, played_at, set_aside, .. } = run;
        let draft = game.level().to_draft();
        let map = draft.rows().collect();
        let Draft {
            about: About { name, author, note, needs, hints, decoys }, turns, gear, ..
        } = draft;
        let (history, set_aside) = (game.history(), set_aside.iter().map(Game::history).collect());
        Self {
            origin,
            earlier_origins,
            played_at,
            name,
            author,
            note,
            turns,
            gear,
            needs,
            hints,
            decoys,
            map,
            history,
            set_aside,
        }
    }
}

/// The moves are played again, so a file that breaks the rules counts as damaged.
impl TryFrom<WrittenRun> for SavedRun {
    type Error = &'static str;

    fn try_from(written: WrittenRun) -> Result<Self, Self::Error> {
        let WrittenRun { origin, earlier_origins, played_at, turns, gear, .. } = written;
        let WrittenRun { name, author, note, needs, hints, decoys, .. } = written;
        let about = About { name, author, note, needs, hints, decoys };
        let level = Draft::from_rows(written.map.iter().map(String::as_str))
            .filter(|draft| fit_window(&draft.map).is_ok())
            .and_then(|Draft { map, .. }| Draft { about, turns, gear, map }.to_level().ok())
            .map(Arc::new)
            .ok_or("the map is not a level")?;
        let resume =
            |history| Game::resume(level.clone(), history).map_err(|_| "the moves break the rules");
        let game = resume(&written.history)?;
        let set_aside = written.set_aside.iter().map(resume).collect::<Result<_, _>>()?;
        Ok(Self { earlier_origins, played_at, set_aside, ..Self::new(game, origin) })
    }
}
