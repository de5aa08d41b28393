//! The moment in a solution that the rest leads up to.

use crate::puzzle::{
    Board, Brother, Move, Position, Tile, Trick, Tricks,
    rules::{self, TrickSpotter},
};

/// One move of a solution, as a picture of where both brothers stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyMoment {
    pub mover: Brother,
    /// Where the move ends, except for a step off the exit, which is seen best before it is taken.
    pub position: Position,
    /// The needed trick that it is; `None` if it is only the last help that he is given.
    pub trick: Option<Trick>,
}

/// The first move of `plan` that is one of the `needed` tricks. With none, the last in which one
/// brother helps the other: by holding his fire down, or by stopping his slide.
pub fn key_moment(
    board: &Board,
    from: Position,
    plan: &[Move],
    needed: Tricks,
) -> Option<KeyMoment> {
    let helping = Trick::VentBrake | Trick::LockedButton | Trick::BrotherBrake | Trick::RopeBrake;
    let (spotter, mut last_help) = (TrickSpotter::new(board), None);
    for (before, step, after) in rules::course(board, from, plan) {
        let (mover, tricks) = (step.brother, spotter.tricks(before, step));
        if let Some(trick) = (tricks & needed).iter().next() {
            let position = if trick == Trick::LeaveExit { before } else { after };
            return Some(KeyMoment { mover, position, trick: Some(trick) });
        }
        let crossed = rules::strides(board, before, &[step])
            .flat_map(|stride| stride.crossed(board))
            .collect::<Vec<_>>();
        let fire = crossed.into_iter().rfind(|&cell| matches!(board.tiles()[cell], Tile::Fire(_)));
        let helped_at = (!tricks.is_disjoint(helping)).then(|| after.of(mover)).or(fire);
        let moment = |cell| KeyMoment { mover, position: after.with(mover, cell), trick: None };
        last_help = helped_at.map(moment).or(last_help);
    }
    last_help
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Level, Solution};

    fn moment(
        sketch: &str,
        moves: &str,
        needed: Tricks,
    ) -> Option<(Brother, [u32; 2], Option<Trick>)> {
        let (level, plan) =
            (Level::from_sketch(sketch).unwrap(), moves.parse::<Solution>().unwrap());
        let found = key_moment(&level.board, level.start, &plan.0, needed)?;
        Some((found.mover, found.position.cells.map(|cell| cell.0), found.trick))
    }

    #[test]
    fn it_is_the_first_needed_trick_or_else_the_last_help_or_nothing() {
        let (sketch, moves) = ("L**MSB", "M:ee L:eeee M:w");
        let leaves = Trick::LeaveExit;
        assert_eq!(moment(sketch, moves, leaves.into()), Some((Brother::M, [4, 0], Some(leaves))));
        assert_eq!(moment(sketch, moves, Tricks::empty()), Some((Brother::L, [5, 2], None)));
        assert_eq!(moment("MSL", "M:e L:w", Tricks::empty()), None);
    }
}
