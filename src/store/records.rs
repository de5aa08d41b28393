//! The best win on each level.

use std::{collections::BTreeMap, sync::PoisonError};

use serde::{Deserialize, Serialize};

use super::{LevelKey, Loaded, SaveError, Store, document::encode};
use crate::puzzle::{Level, Solution};

/// The shortest winning runs on one level. Help never touches the unaided one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The level's name when it was last won.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unaided: Option<Solution>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helped: Option<Solution>,
}

impl Record {
    /// The fewest moves without help.
    pub fn best(&self) -> Option<u32> {
        self.unaided.as_ref().map(length)
    }

    /// The fewest moves in a run that had help.
    pub fn best_helped(&self) -> Option<u32> {
        self.helped.as_ref().map(length)
    }
}

/// How a win compares with earlier ones of its kind, unaided or helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvement {
    First,
    Shorter { previous: u32 },
    None,
}

/// A record for each level won.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Records(BTreeMap<LevelKey, Record>);

impl Records {
    pub fn get(&self, key: LevelKey) -> Option<&Record> {
        self.0.get(&key)
    }

    /// In the order of the keys, which means nothing to a player.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (LevelKey, &Record)> {
        self.0.iter().map(|(&key, record)| (key, record))
    }

    /// Notes a win in memory alone; [`Store::save_win`] makes it last.
    pub fn add_win(&mut self, level: &Level, moves: &Solution, helped: bool) -> Improvement {
        let record = self.0.entry(LevelKey::of(level)).or_default();
        record.name.clone_from(&level.about.name);
        keep_shorter(if helped { &mut record.helped } else { &mut record.unaided }, moves)
    }

    /// Takes in other records, keeping the better of each, under their names.
    pub fn merge(&mut self, others: &Self) {
        for (key, other) in others.iter() {
            let record = self.0.entry(key).or_default();
            record.name.clone_from(&other.name);
            let kinds =
                [(&mut record.unaided, &other.unaided), (&mut record.helped, &other.helped)];
            for (best, moves) in kinds {
                if let Some(moves) = moves {
                    keep_shorter(best, moves);
                }
            }
        }
    }
}

fn keep_shorter(best: &mut Option<Solution>, moves: &Solution) -> Improvement {
    let improvement = match best.as_ref().map(length) {
        None => Improvement::First,
        Some(previous) if length(moves) < previous => Improvement::Shorter { previous },
        Some(_) => return Improvement::None,
    };
    *best = Some(moves.clone());
    improvement
}

fn length(moves: &Solution) -> u32 {
    moves.0.len() as u32
}

/// Records are dealt into sixteen files by their keys, so that a win rewrites few of them.
fn file_name(digit: u8) -> String {
    format!("records/{digit:x}.ron")
}

impl Store {
    pub fn load_records(&self) -> Loaded<Records> {
        let files: Loaded<Vec<Option<Records>>> =
            (0..16).map(|digit| self.load_named(&file_name(digit))).collect();
        files.map(|files| Records(files.into_iter().flatten().flat_map(|file| file.0).collect()))
    }

    /// Merges a win into the stored records, which another copy of the game may have changed.
    /// A win that cannot be saved is tried again with the next.
    pub fn save_win(&self, level: &Level, moves: &Solution, helped: bool) -> Result<(), SaveError> {
        let mut unsaved = self.unsaved_wins.lock().unwrap_or_else(PoisonError::into_inner);
        unsaved.add_win(level, moves, helped);
        drop(unsaved);
        self.retry_wins()
    }

    /// Saves the wins that earlier calls could not, if there are any.
    pub fn retry_wins(&self) -> Result<(), SaveError> {
        let mut unsaved = self.unsaved_wins.lock().unwrap_or_else(PoisonError::into_inner);
        let mut outcome = Ok(());
        for digit in 0..16 {
            let wins = Records(unsaved.0.extract_if(.., |key, _| key.digit() == digit).collect());
            if wins.0.is_empty() {
                continue;
            }
            let saved = self.update(&file_name(digit), |stored: Option<Records>| {
                let mut records = stored.unwrap_or_default();
                records.merge(&wins);
                encode(&records)
            });
            if saved.is_err() {
                unsaved.merge(&wins);
                outcome = saved;
            }
        }
        outcome
    }
}
