use proptest::prelude::*;

use crate::puzzle::{Brother, Direction, Move, Solution, SolutionError, testing};

#[test]
fn a_solution_is_groups_of_letters() {
    let moves = vec![
        Move::go(Brother::L, Direction::South),
        Move::go(Brother::M, Direction::North),
        Move::go(Brother::M, Direction::West),
        Move::wait(Brother::L),
        Move::go(Brother::M, Direction::East),
    ];
    assert_eq!(Solution(moves.clone()).to_string(), "L:s M:nw L:. M:e");
    for typed in ["L:s M:nw L:. M:e", " l:S\tM:n m:W\r\nL:.  M:e\n"] {
        assert_eq!(typed.parse(), Ok(Solution(moves.clone())), "{typed:?}");
    }
}

#[test]
fn a_mistake_names_its_group() {
    let parse = str::parse::<Solution>;
    assert_eq!(parse("M:n nn"), Err(SolutionError::NoBrother(2)));
    assert_eq!(parse("X:n"), Err(SolutionError::NoBrother(1)));
    assert_eq!(parse("M:n L:s M:nü"), Err(SolutionError::NotAMove(3, 'ü')));
}

proptest! {
    #![proptest_config(testing::config(128))]

    #[test]
    fn any_moves_survive_being_written(moves in prop::collection::vec(testing::moves(), 0..20)) {
        let solution = Solution(moves);
        prop_assert_eq!(solution.to_string().parse(), Ok(solution));
    }
}
