//! The game that Continue resumes.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Loaded, SaveError, Store, document::encode, place::lasting_path};
use crate::{
    generator::Difficulty,
    puzzle::{About, Draft, Game, History, Turns},
};

const NAME: &str = "game.ron";

/// Where a level came from, which decides what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The level's key gives its number, which an update may change.
    Campaign,
    File(#[serde(serialize_with = "lasting_path")] PathBuf),
    /// An entry of My levels, named as in [`Place::MyLevel`](super::Place::MyLevel).
    MyLevel(String),
    Endless(Difficulty),
    Daily(NaiveDate),
    Shared,
}

/// A game with its undo history. It holds the level itself, so it outlives the level's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InProgress {
    pub game: Game,
    pub origin: Origin,
}

/// [`InProgress`] as it is written.
#[derive(Serialize, Deserialize)]
struct Written {
    origin: Origin,
    name: String,
    author: String,
    note: String,
    turns: Turns,
    map: Vec<String>,
    history: History,
}

impl Serialize for InProgress {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let draft = self.game.level().to_draft();
        let map = draft.rows().collect();
        let Draft { about: About { name, author, note }, turns, .. } = draft;
        let (origin, history) = (self.origin.clone(), self.game.history());
        Written { origin, name, author, note, turns, map, history }.serialize(serializer)
    }
}

/// The moves are played again, so a file that breaks the rules counts as damaged.
impl<'de> Deserialize<'de> for InProgress {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Written { origin, name, author, note, turns, map, history } =
            Written::deserialize(deserializer)?;
        let mut level = Draft::from_rows(map.iter().map(String::as_str))
            .and_then(|draft| draft.to_level().ok())
            .ok_or_else(|| D::Error::custom("the map is not a level"))?;
        level.about = About { name, author, note };
        let game = Game::resume(level.with_turns(turns), &history)
            .map_err(|_| D::Error::custom("the moves break the rules"))?;
        Ok(Self { game, origin })
    }
}

impl Store {
    pub fn load_game(&self) -> Loaded<Option<InProgress>> {
        self.load_named(NAME)
    }

    pub fn save_game(&self, game: &InProgress) -> Result<(), SaveError> {
        self.update(NAME, |_: Option<InProgress>| encode(game))
    }
}
