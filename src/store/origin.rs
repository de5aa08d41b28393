//! Where a level came from.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Place, place::lasting_path};
use crate::generator::Difficulty;

/// Where a level came from, which decides what follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// The level's key gives its number, which an update may change.
    Campaign,
    File(#[serde(serialize_with = "lasting_path")] PathBuf),
    /// An entry of My levels, named as in [`Place::MyLevel`].
    MyLevel(String),
    Endless(Difficulty),
    Daily(NaiveDate),
    Shared,
}

impl Origin {
    /// The level's file, if it has one.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::File(path) => Some(Place::File(path.clone())),
            Self::MyLevel(entry) => Some(Place::MyLevel(entry.clone())),
            Self::Campaign | Self::Endless(_) | Self::Daily(_) | Self::Shared => None,
        }
    }
}

impl From<Place> for Origin {
    fn from(place: Place) -> Self {
        match place {
            Place::File(path) => Self::File(path),
            Place::MyLevel(entry) => Self::MyLevel(entry),
        }
    }
}
