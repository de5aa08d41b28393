//! The shortest way to a cell for one brother while the other stands still.

use std::collections::VecDeque;

use super::{Board, Brother, Cell, Direction, Move, Position, Turns, rules};

/// The fewest moves that bring a brother to rest in `goal`, with the other's waits put in under
/// `Alternate`. `None` if he cannot get there alone.
pub fn walk(board: &Board, from: Position, brother: Brother, goal: Cell) -> Option<Vec<Move>> {
    let start = from.of(brother);
    let mut came_from = board.tiles().map(|_| None);
    let mut queue = VecDeque::from([start]);
    while came_from[goal].is_none() && goal != start {
        let at = queue.pop_front()?;
        let turn = if board.turns == Turns::Free { from.turn } else { brother };
        let position = Position { turn, ..from.with(brother, at) };
        for step in Direction::ALL.map(|way| Move::go(brother, way)) {
            if let Ok(to) = rules::apply(board, position, step).map(|after| after.of(brother))
                && to != start
                && came_from[to].is_none()
            {
                came_from[to] = Some((at, step));
                queue.push_back(to);
            }
        }
    }
    let (mut moves, mut at) = (Vec::new(), goal);
    while let Some((before, step)) = came_from[at] {
        moves.push(step);
        if board.turns == Turns::Alternate && (before != start || from.turn != brother) {
            moves.push(Move::wait(brother.other()));
        }
        at = before;
    }
    moves.reverse();
    Some(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Gear, Level, Solution};

    fn way(sketch: &str, turns: Turns, brother: Brother, goal: u32) -> Option<String> {
        let level = Level::from_sketch(sketch).unwrap().with_turns(turns);
        walk(&level.board, level.start, brother, Cell(goal))
            .map(|moves| Solution(moves).to_string())
    }

    #[test]
    fn goes_round_fire_and_cannot_stop_in_mid_slide() {
        assert_eq!(way("M*S/..L", Turns::Free, Brother::M, 2).unwrap(), "M:seen");
        assert_eq!(way("M*SL", Turns::Free, Brother::M, 2), None);
        assert_eq!(way("M__SL", Turns::Free, Brother::M, 2), None);
        assert_eq!(way("M__SL", Turns::Free, Brother::M, 3).unwrap(), "M:e");
    }

    #[test]
    fn goes_round_a_rucksack_and_no_farther_than_the_rope() {
        let way = |gear: Gear, goal| {
            let level = Level::from_sketch_with("ML..../S..###", gear).unwrap();
            walk(&level.board, level.start, Brother::M, Cell(goal))
                .map(|it| Solution(it).to_string())
        };
        assert_eq!(way(Gear::Rucksacks, 2).unwrap(), "M:seen");
        assert_eq!(way(Gear::Rope, 4).unwrap(), "M:eeee");
        assert_eq!(way(Gear::Rope, 5), None);
    }

    #[test]
    fn puts_in_the_waits_of_the_other() {
        assert_eq!(way("M.S.L", Turns::Alternate, Brother::M, 2).unwrap(), "M:e L:. M:e");
        assert_eq!(way("M.S.L", Turns::Alternate, Brother::L, 3).unwrap(), "M:. L:w");
    }
}
