//! The best win on each level.

use std::collections::BTreeMap;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{LevelKey, Loaded, SaveError, Store, campaign, document::encode};
use crate::{
    platform::{self, Storage},
    puzzle::{Game, Level, Solution, Tricks},
};

/// Where storage has no lock, two copies of the game can rewrite one file of records at once. So
/// each win also gets a receipt, under a name that nothing else writes.
const RECEIPTS: &str = "wins";
/// By this age, every write that raced with a receipt's own is long over.
const RECEIPT_LIFE: TimeDelta = TimeDelta::minutes(1);

#[derive(Serialize, Deserialize)]
struct Receipt {
    written_at: DateTime<Utc>,
    wins: Records,
}

/// The shortest winning runs on one level. Help never touches the unaided one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The level's name when it was last won.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unaided: Option<Solution>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub helped: Option<Solution>,
    /// The tricks that the level needs, and the player has therefore met; `None` until found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tricks: Option<Tricks>,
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

    /// The records among `others` that have a win which these lack, or a shorter one.
    pub(super) fn bettered_by(&self, others: &Self) -> Self {
        let betters = |key: LevelKey, other: &Record| {
            let own = self.get(key).cloned().unwrap_or_default();
            [(own.best(), other.best()), (own.best_helped(), other.best_helped())]
                .into_iter()
                .any(|(own, other)| other.is_some_and(|other| own.is_none_or(|own| other < own)))
        };
        let better = others.iter().filter(|&(key, other)| betters(key, other));
        Self(better.map(|(key, other)| (key, other.clone())).collect())
    }

    /// Drops wins on campaign levels whose moves do not win. No other level is at hand to check.
    pub(super) fn drop_false_wins(&mut self) {
        self.0.retain(|&key, record| {
            let Some(level) = campaign::number_of(key).and_then(campaign::level) else {
                return true;
            };
            [&record.unaided, &record.helped].into_iter().flatten().all(|moves| {
                let mut game = Game::new(level.clone());
                game.play(&moves.0).is_ok() && game.is_won()
            })
        });
    }

    /// Notes what a level that is won needs. Gives its record alone, for [`Store::save_records`].
    pub fn note_tricks(&mut self, key: LevelKey, tricks: Tricks) -> Option<Self> {
        let record = self.0.get_mut(&key)?;
        record.tricks = Some(tricks);
        Some(Self([(key, record.clone())].into()))
    }

    /// The tricks of every level won.
    pub fn tricks_met(&self) -> Tricks {
        self.0.values().filter_map(|record| record.tricks).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes in other records, keeping the better of each, under their names.
    pub fn merge(&mut self, others: &Self) {
        for (key, other) in others.iter() {
            let record = self.0.entry(key).or_default();
            record.name.clone_from(&other.name);
            record.tricks = other.tricks.or(record.tricks);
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
        files.map(|files| {
            let mut records =
                Records(files.into_iter().flatten().flat_map(|file| file.0).collect());
            self.settle_receipts(&mut records);
            records.merge(&self.memory().wins);
            records
        })
    }

    /// Merges a win into the stored records, which another copy of the game may have changed.
    /// A win that cannot be saved is tried again with the next.
    pub fn save_win(&self, level: &Level, moves: &Solution, helped: bool) -> Result<(), SaveError> {
        let mut wins = Records::default();
        wins.add_win(level, moves, helped);
        self.save_records(wins)
    }

    /// Merges records into the stored ones.
    pub fn save_records(&self, wins: Records) -> Result<(), SaveError> {
        self.memory().wins.merge(&wins);
        let saved = self.save_wins();
        if !Storage::HAS_LOCK && !wins.is_empty() {
            let name = format!("{RECEIPTS}/{:016x}.ron", platform::fresh_seed());
            let receipt = encode(&Receipt { written_at: platform::now(), wins });
            // Without room for a receipt, the win is still saved unless another lands with it.
            _ = receipt.and_then(|text| self.storage.write(&name, text));
        }
        saved
    }

    /// Saves the wins that are only in memory.
    pub(super) fn save_wins(&self) -> Result<(), SaveError> {
        let (mut unsaved, mut outcome) = (self.memory().wins.clone(), Ok(()));
        for digit in 0..16 {
            let wins = Records(unsaved.0.extract_if(.., |key, _| key.digit() == digit).collect());
            if wins.is_empty() {
                continue;
            }
            let saved = self.update(&file_name(digit), |stored: Option<Records>| {
                let mut records = stored.unwrap_or_default();
                records.merge(&wins);
                encode(&records)
            });
            match saved {
                Ok(()) => self.memory().wins.0.retain(|key, win| wins.0.get(key) != Some(win)),
                Err(_) => outcome = saved,
            }
        }
        outcome
    }

    /// Puts back the wins that a race wrote over, and drops the receipts that have done their job.
    /// What fails here is tried again at the next load.
    fn settle_receipts(&self, records: &mut Records) {
        for name in self.storage.list(RECEIPTS).into_iter().filter(|name| name.ends_with(".ron")) {
            let name = format!("{RECEIPTS}/{name}");
            let Some(Receipt { written_at, wins }) = self.load_named(&name).value else { continue };
            let lost = records.bettered_by(&wins);
            if !lost.is_empty() {
                records.merge(&lost);
                self.memory().wins.merge(&lost);
                _ = self.save_wins();
            } else if (platform::now() - written_at).abs() > RECEIPT_LIFE {
                _ = self.storage.remove(&name);
            }
        }
    }
}
