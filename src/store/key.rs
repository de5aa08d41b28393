//! What makes two levels the same level.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Gear, Level, Turns};

/// A hash of a level's rows, turn rule and gear. Its words, file and place in the campaign do not
/// count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct LevelKey(u128);

impl LevelKey {
    /// Records on players' disks depend on exactly these bytes being hashed.
    pub fn of(level: &Level) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(match level.board.turns {
            Turns::Free => b"Free\n",
            Turns::Alternate => b"Alternate\n",
        });
        for gear in level.board.gear() {
            hasher.update(match gear {
                Gear::Rope => b"Rope\n",
                Gear::Rucksacks => b"Rucksacks\n",
            });
        }
        for row in level.to_draft().rows() {
            hasher.update(row.as_bytes()).update(b"\n");
        }
        let mut first = [0; 16];
        hasher.finalize_xof().fill(&mut first);
        Self(u128::from_be_bytes(first))
    }

    /// The first hexadecimal digit.
    pub(super) fn digit(self) -> u8 {
        (self.0 >> 124) as u8
    }
}

impl fmt::Display for LevelKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<LevelKey> for String {
    fn from(key: LevelKey) -> Self {
        key.to_string()
    }
}

impl TryFrom<String> for LevelKey {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16).map(Self)
    }
}
