//! Whether each rule that was asked for has a part in the solution.

use super::{
    Options,
    lab::{self, Lab},
    site::Map,
};
use crate::{
    puzzle::{Brother, Colour, Direction, Glyph, Level, Position, Tile, Turns, rules},
    solver::Table,
};

/// How many of the kinds of tile that the options call for are not `found`.
pub(super) fn missing(options: &Options, found: impl Fn(Tile) -> bool) -> u32 {
    let colours = &Colour::ALL[..options.colours as usize];
    let by_colour = colours.iter().flat_map(|&colour| {
        [!found(Tile::Button(colour)), !found(Tile::Fire(colour)) && !found(Tile::Vent(colour))]
    });
    let by_rule = [
        options.ice && !found(Tile::Ice),
        options.arrows && !Direction::ALL.into_iter().any(|way| found(Tile::Arrow(way))),
        options.vents && !colours.iter().any(|&colour| found(Tile::Vent(colour))),
    ];
    by_colour.chain(by_rule).map(u32::from).sum()
}

type TileTest = fn(Tile) -> bool;

/// For each of ice, arrows and vents that was asked for, a test for its tiles.
pub(super) fn ground_rules(options: &Options) -> impl Iterator<Item = TileTest> + use<> {
    let rules: [(bool, TileTest); 3] = [
        (options.ice, |tile| tile == Tile::Ice),
        (options.arrows, |tile| matches!(tile, Tile::Arrow(_))),
        (options.vents, |tile| matches!(tile, Tile::Vent(_))),
    ];
    rules.into_iter().filter_map(|(asked, test)| asked.then_some(test))
}

/// Whether turning some tiles to floor would change the hand-offs or shorten the solution. Ice
/// that only saves steps does not count.
pub(super) async fn hinders(
    map: &Map,
    is_of_rule: TileTest,
    (handoffs, par): (u32, u32),
    lab: &mut Lab,
) -> bool {
    let bare = map.map(|&glyph| if is_of_rule(glyph.tile()) { Glyph::FLOOR } else { glyph });
    let Some(bare) = lab::level(&bare) else { return false };
    lab.handoffs(&bare).await != Some(handoffs) || lab.par(&bare).await < Some(par)
}

/// Whether par under `Alternate` takes another way than any shortest `Free` solution, however
/// that is interleaved. If not, taking turns only adds waits.
pub(super) async fn turns_change_the_way(
    level: Level,
    free: &Table,
    lab: &mut Lab,
) -> Option<bool> {
    let level = level.with_turns(Turns::Alternate);
    let taking_turns = lab.table(&level).await?;
    let left_if_free = |at: Position| free.remaining(Position { turn: Brother::M, ..at });
    let mut on_both = vec![level.start];
    for left in (0..taking_turns.remaining(level.start)?).rev() {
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
    Some(on_both.is_empty())
}
