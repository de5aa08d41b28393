//! The random mazes that the solver is timed on.

use emberbros::generator::random::{self, MazeKind, SizeError};
use emberbros::puzzle::Tile;
use emberbros::solver::Engine;

use crate::table;

#[test]
fn every_size_gives_a_classic_level_with_a_border_or_a_refusal() {
    for (width, height, seed) in (0..1000).map(|at| (at % 10, at / 10 % 10, u64::from(at / 100))) {
        let Ok(draft) = random::classic(width, height, seed) else {
            assert!(width.saturating_sub(2) * height.saturating_sub(2) < 3);
            continue;
        };
        let board = draft.to_level().unwrap().board;
        let tiles = board.tiles();
        assert!(board.is_classic() && (tiles.width(), tiles.height()) == (width, height));
        let mut border = tiles.cells().filter(|&cell| tiles.neighbours(cell).count() < 4);
        assert!(border.all(|cell| tiles[cell] == Tile::Rock));
    }
    assert_eq!(random::classic(5001, 9, 0), Err(SizeError::TooLarge));
}

#[test]
fn the_impossible_kind_is_never_winnable_and_the_others_often_are() {
    let winnable = |kind| {
        let levels =
            (0..40).map(|seed| random::maze(kind, 20, 20, seed).unwrap().to_level().unwrap());
        levels.filter(|level| table(level, Engine::Auto).remaining(level.start).is_some()).count()
    };
    assert_eq!(winnable(MazeKind::Impossible), 0);
    for kind in MazeKind::CLASSIC {
        assert!(winnable(kind) >= 10, "{kind:?}");
    }
}
