//! The brothers, their moves, and how a run of moves is written.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Direction;

/// Milo or Lou.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
pub enum Brother {
    M,
    L,
}

impl Brother {
    pub const BOTH: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    pub const fn other(self) -> Self {
        match self {
            Self::M => Self::L,
            Self::L => Self::M,
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::M => 'M',
            Self::L => 'L',
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::M => "Milo",
            Self::L => "Lou",
        }
    }
}

/// A step with the slide that follows it, or a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub brother: Brother,
    /// `None` is a wait.
    pub direction: Option<Direction>,
}

impl Move {
    pub const fn go(brother: Brother, direction: Direction) -> Self {
        Self { brother, direction: Some(direction) }
    }

    pub const fn wait(brother: Brother) -> Self {
        Self { brother, direction: None }
    }
}

/// A run of moves, written as `L:s M:nn L:nnn M:ww`. It need not be legal or win.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Solution(pub Vec<Move>);

impl Solution {
    /// The runs of moves by one brother.
    pub fn stretches(&self) -> impl Iterator<Item = &[Move]> {
        self.0.chunk_by(|a, b| a.brother == b.brother)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut gap = "";
        for stretch in self.stretches() {
            let letters: String =
                stretch.iter().map(|step| step.direction.map_or('.', Direction::letter)).collect();
            write!(f, "{gap}{}:{letters}", stretch[0].brother.letter())?;
            gap = " ";
        }
        Ok(())
    }
}

/// Text that is not a solution. Groups are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    #[error("group {0} of the solution must start with `M:` or `L:`, as in `L:s M:nn`")]
    NoBrother(usize),
    #[error("group {0} of the solution has {1:?}; a move is one of `n e s w`, or `.` for a wait")]
    NotAMove(usize, char),
}

impl FromStr for Solution {
    type Err = SolutionError;

    fn from_str(text: &str) -> Result<Self, SolutionError> {
        let mut moves = Vec::new();
        for (number, group) in (1..).zip(text.split_whitespace()) {
            let (brother, letters) = match group.split_once(':') {
                Some(("M" | "m", letters)) => (Brother::M, letters),
                Some(("L" | "l", letters)) => (Brother::L, letters),
                _ => return Err(SolutionError::NoBrother(number)),
            };
            for letter in letters.chars() {
                let direction = Direction::ALL
                    .into_iter()
                    .find(|way| letter.eq_ignore_ascii_case(&way.letter()));
                if direction.is_none() && letter != '.' {
                    return Err(SolutionError::NotAMove(number, letter));
                }
                moves.push(Move { brother, direction });
            }
        }
        Ok(Self(moves))
    }
}

impl From<Solution> for String {
    fn from(solution: Solution) -> Self {
        solution.to_string()
    }
}

impl TryFrom<String> for Solution {
    type Error = SolutionError;

    fn try_from(text: String) -> Result<Self, SolutionError> {
        text.parse()
    }
}
