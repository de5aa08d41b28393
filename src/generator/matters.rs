//! Whether each rule that was asked for has a part in the solution.

use super::{Options, lab::Lab, site::Map, story::Story};
use crate::{
    puzzle::{Brother, Cell, Colour, Glyph, Level, Position, Tile, rules},
    solver::Table,
};

/// A kind of tile that options can call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Ice,
    Arrows,
    Vents,
    Buttons(Colour),
    /// The fires and vents of a colour.
    Flames(Colour),
}

impl Rule {
    pub fn asked_by(options: &Options) -> Vec<Self> {
        let grounds = [
            (options.ice, Self::Ice),
            (options.arrows, Self::Arrows),
            (options.vents, Self::Vents),
        ];
        let colours = Colour::ALL.into_iter().take(options.colours as usize);
        (grounds.into_iter().filter_map(|(asked, rule)| asked.then_some(rule)))
            .chain(colours.flat_map(|colour| [Self::Buttons(colour), Self::Flames(colour)]))
            .collect()
    }

    pub fn covers(self, tile: Tile) -> bool {
        match self {
            Self::Ice => tile == Tile::Ice,
            Self::Arrows => matches!(tile, Tile::Arrow(_)),
            Self::Vents => matches!(tile, Tile::Vent(_)),
            Self::Buttons(colour) => tile == Tile::Button(colour),
            Self::Flames(colour) => tile == Tile::Fire(colour) || tile == Tile::Vent(colour),
        }
    }

    pub fn is_coloured(self) -> bool {
        matches!(self, Self::Buttons(_) | Self::Flames(_))
    }

    /// Whether the solution holds such a button, or crosses such a tile.
    pub fn is_used(self, map: &Map, story: &Story) -> bool {
        let covers = |cell: Cell| self.covers(map[cell].tile());
        match self {
            Self::Buttons(_) => story.held.iter().copied().any(covers),
            _ => map.cells().any(|cell| story.trodden[cell] && covers(cell)),
        }
    }

    /// Whether turning its tiles to floor would change hand-offs or par. Ice that only saves
    /// steps does not count.
    pub async fn matters(self, level: &Level, handoffs: u32, par: u32, lab: &mut Lab) -> bool {
        let mut bare = level.to_draft();
        bare.map =
            bare.map.map(|&glyph| if self.covers(glyph.tile()) { Glyph::FLOOR } else { glyph });
        let Ok(bare) = bare.to_level() else { return false };
        lab.handoffs(&bare).await != Some(handoffs)
            || lab.par(&bare).await.is_some_and(|it| it < par || (it > par && self != Self::Ice))
    }
}

/// Whether some shortest `Free` solution also makes par under `Alternate`, once waits are put in.
/// If so, taking turns gives the player nothing new to think about.
pub(super) fn shares_a_way(level: &Level, taking_turns: &Table, free: &Table) -> bool {
    let left_if_free = |at: Position| free.remaining(Position { turn: Brother::M, ..at });
    let mut on_both = vec![level.start];
    for left in (0..taking_turns.remaining(level.start).unwrap_or(0)).rev() {
        let mut next = Vec::new();
        for &before in &on_both {
            let kept = rules::successors(&level.board, before).filter(|&(made, after)| {
                taking_turns.remaining(after) == Some(left)
                    && (made.direction.is_none() || left_if_free(after) < left_if_free(before))
            });
            next.extend(kept.map(|(_, after)| after));
        }
        next.sort_unstable();
        next.dedup();
        on_both = next;
    }
    !on_both.is_empty()
}
