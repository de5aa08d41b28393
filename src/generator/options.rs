//! What a generated level is to be like.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::puzzle::Turns;

/// A band of hand-offs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, const_into_str)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Fiendish,
}

impl Difficulty {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// In lower case, as `--difficulty` takes it.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    pub const fn handoffs(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 2..=3,
            Self::Medium => 4..=7,
            Self::Hard => 8..=15,
            Self::Fiendish => 16..=u32::MAX,
        }
    }

    /// Many hand-offs with no way to go wrong make a corridor, not a hard level.
    pub const fn least_depth(self) -> u32 {
        match self {
            Self::Easy | Self::Medium => 0,
            Self::Hard | Self::Fiendish => 3,
        }
    }
}

/// Everything that decides a generated level: equal options give equal levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub difficulty: Difficulty,
    /// Of the whole map, its rock border included.
    pub width: u32,
    pub height: u32,
    /// How many colours of button the level has, from 1 to 3.
    pub colours: u32,
    pub ice: bool,
    pub arrows: bool,
    pub vents: bool,
    pub turns: Turns,
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::default(),
            width: 9,
            height: 9,
            colours: 2,
            ice: false,
            arrows: false,
            vents: false,
            turns: Turns::Free,
            seed: 0,
        }
    }
}
