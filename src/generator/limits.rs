//! Options that cannot be met, and how each is refused.

use super::{Difficulty, Options};

/// The shortest side of a generated map: one cell, and the border.
pub const SHORTEST_SIDE: u32 = 3;
/// The longest side of a generated map.
pub const LONGEST_SIDE: u32 = 32;

/// Why no level was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("a level has 1, 2 or 3 colours, not {0}")]
    Colours(u32),
    #[error(
        "each side of a generated map is from {SHORTEST_SIDE} to {LONGEST_SIDE} cells, its border included; {0}x{1} is not"
    )]
    Size(u32, u32),
    #[error(
        "these rules need at least {needed} cells inside the map's border, and this size has {found}; choose a larger size"
    )]
    Cramped { needed: u32, found: u32 },
    #[error("{0} levels need {least} hand-offs or more, and one colour of fire alone never needs more than 3; add a colour, ice or vents, or choose easy", least = .0.handoffs().start())]
    OneColour(Difficulty),
    #[error(
        "the search found no {0} level with these options; choose a larger size, another colour or a lower difficulty"
    )]
    NotFound(Difficulty),
}

impl Options {
    /// Refuses at once what no search could find. Other options may still prove too hard.
    pub fn validate(&self) -> Result<(), GenerateError> {
        let Self { difficulty, width, height, colours, .. } = *self;
        if !(1..=3).contains(&colours) {
            return Err(GenerateError::Colours(colours));
        }
        if ![width, height].iter().all(|side| (SHORTEST_SIDE..=LONGEST_SIDE).contains(side)) {
            return Err(GenerateError::Size(width, height));
        }
        if colours == 1 && !(self.ice || self.arrows || self.vents) && difficulty > Difficulty::Easy
        {
            return Err(GenerateError::OneColour(difficulty));
        }
        // Two starts and the exit, a button and a flame of each colour, ice and an arrow.
        let needed = 3 + 2 * colours + u32::from(self.ice) + u32::from(self.arrows);
        match self.inner_area() {
            found if found < needed => Err(GenerateError::Cramped { needed, found }),
            _ => Ok(()),
        }
    }

    pub(super) fn inner_area(&self) -> u32 {
        (self.width - 2) * (self.height - 2)
    }
}
