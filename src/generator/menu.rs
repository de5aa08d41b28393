//! The options behind Endless and the Daily.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Difficulty, Options, dice::Dice};
use crate::puzzle::Turns;

/// Keeps the choice of rules apart from the search's own streams, which count up from 0.
const STREAM: u64 = u64::MAX;

impl Options {
    /// A level for Endless: the seed also chooses the rules and the size.
    pub fn endless(difficulty: Difficulty, seed: u64) -> Self {
        let mut dice = Dice::new(seed, STREAM);
        let (width, height) = dice.pick(match difficulty {
            Difficulty::Easy => &[(8, 7), (9, 7), (8, 8), (9, 8)],
            Difficulty::Medium => &[(9, 8), (10, 8), (9, 9), (11, 8)],
            Difficulty::Hard | Difficulty::Fiendish => &[(9, 9), (11, 8), (10, 9), (11, 9)],
        });
        let colours = dice.pick(match difficulty {
            Difficulty::Easy => &[1, 1, 2],
            _ => &[2, 2, 3],
        });
        let [ice, arrows, vents] = [(); 3].map(|()| dice.one_in(3));
        let turns = if dice.one_in(8) { Turns::Alternate } else { Turns::Free };
        Self { difficulty, width, height, colours, ice, arrows, vents, turns, seed }
    }

    /// The Daily: the same for everyone on a date, and harder as the week goes on.
    pub fn daily(date: NaiveDate) -> Self {
        let difficulty = match date.weekday() {
            Weekday::Mon => Difficulty::Easy,
            Weekday::Tue | Weekday::Wed | Weekday::Thu => Difficulty::Medium,
            Weekday::Fri | Weekday::Sat => Difficulty::Hard,
            Weekday::Sun => Difficulty::Fiendish,
        };
        let digits = u64::from(date.year().unsigned_abs()) * 10_000;
        Self::endless(difficulty, digits + u64::from(date.month() * 100 + date.day()))
    }
}
