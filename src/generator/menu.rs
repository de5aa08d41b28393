//! The options behind Endless and the Daily.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Difficulty, Options, dice::Dice};
use crate::puzzle::Turns;

/// Keeps the choice of rules apart from the search's own throws.
const STREAM: u64 = 1;

impl Options {
    /// A level for Endless: the seed also chooses the rules and the size.
    pub fn endless(difficulty: Difficulty, seed: u64) -> Self {
        let mut dice = Dice::new(seed, STREAM);
        let (width, height) = dice.pick(match difficulty {
            Difficulty::Easy => &[(8, 7), (9, 7), (8, 8), (9, 8)],
            Difficulty::Medium => &[(9, 8), (10, 8), (9, 9), (11, 8)],
            Difficulty::Hard | Difficulty::Fiendish => {
                &[(9, 9), (11, 8), (10, 9), (11, 9), (10, 10)]
            }
        });
        // Each rule is the theme of some levels; more than two at once would crowd a small map.
        let how_many = dice.pick(match difficulty {
            Difficulty::Easy => &[0, 1, 1],
            _ => &[0, 0, 1, 1, 1, 1, 2],
        });
        let mut extras = [0, 1, 2].map(|at| at < how_many);
        dice.shuffle(&mut extras);
        let [ice, arrows, vents] = extras;
        // Waits lengthen a solution, and fiendish ones are long already.
        let takes_turns = how_many < 2 && difficulty < Difficulty::Fiendish && dice.one_in(8);
        let turns = if takes_turns { Turns::Alternate } else { Turns::Free };
        let colours = dice.pick(match difficulty {
            Difficulty::Easy => &[1, 2],
            Difficulty::Medium if ice || vents => &[1, 2, 2],
            _ => &[2, 2, 3],
        });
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
