use super::{Fields, Pace};
use crate::generator::random::{self, MazeKind};
use crate::puzzle::Position;
use crate::solver::{Engine, solve};
use crate::work::block_on;

#[test]
fn the_engines_agree_from_every_position_and_each_shape_is_needed() {
    let small = (0..1500).map(|seed| (7 + seed % 4, 5 + seed % 3, seed));
    let mut only_way = [0; 4];
    for (width, height, seed) in small.chain((0..12).map(|seed| (19, 23, seed))) {
        let kind = [MazeKind::Dense, MazeKind::Buttons, MazeKind::Light, MazeKind::Winding]
            [seed as usize / 3 % 4];
        let board =
            random::maze(kind, width, height, seed.into()).unwrap().to_level().unwrap().board;
        let fields = block_on(Fields::solve(&board, &mut Pace::default()));
        let pairs = block_on(solve(&board, Engine::Pairs)).unwrap();
        let cells = || board.tiles().cells();
        for position in cells().flat_map(|m| cells().map(move |l| Position::new(m, l))) {
            let remaining = pairs.remaining(position);
            assert_eq!(fields.remaining(position), remaining, "{kind:?} {seed} {position:?}");
            let shortest = fields
                .shapes(position)
                .unwrap_or([u32::MAX; 4])
                .map(|moves| Some(moves) == remaining);
            if let [shape] = (0..4).filter(|&shape| shortest[shape]).collect::<Vec<_>>()[..] {
                only_way[shape] += 1;
            }
        }
    }
    assert!(only_way.iter().all(|&count| count > 0), "{only_way:?}");
}
