mod gear;
mod intent;

use proptest::prelude::*;

use super::*;
use crate::puzzle::testing::{self, draft};
use crate::puzzle::{Brother, Colour, Glyph, Grid, Position, Tile, Tricks, rules};
use crate::work::block_on;

fn report(sketch: &str) -> Report {
    block_on(check(&draft(sketch), |_| {}))
}

/// Each problem's message, and the numbers of its cells.
#[track_caller]
fn assert_problems(sketch: &str, expected: &[(&str, &[u32])]) {
    let found: Vec<(String, Vec<u32>)> = (report(sketch).problems.into_iter())
        .map(|problem| (problem.message, problem.cells.iter().map(|cell| cell.0).collect()))
        .collect();
    let found: Vec<(&str, &[u32])> =
        found.iter().map(|(text, cells)| (&**text, &**cells)).collect();
    assert_eq!(found, expected);
}

/// A square of floor with `corner` drawn at its top left.
fn field(side: u32, corner: &str) -> Draft {
    let corner = draft(corner);
    let glyph =
        |x, y| corner.map.cell(x as i32, y as i32).map_or(Glyph::FLOOR, |at| corner.map[at]);
    Draft { map: Grid::from_fn(side, side, glyph), ..corner.clone() }
}

#[test]
fn a_tight_level_has_measures_and_no_problems() {
    let expected = Report::new(Verdict::Winnable { par: 5 });
    assert_eq!(
        report("L*SMB"),
        Report { tricks: Some(Tricks::empty()), handoffs: Some(2), depth: Some(1), ..expected }
    );
}

#[test]
fn a_malformed_draft_names_each_landmark() {
    assert_eq!(report("MS.S").verdict, Verdict::Malformed);
    assert_problems(
        "MS/.S",
        &[
            ("the map has no start for Lou (`L`); add one", &[]),
            ("the map has a second exit (`S`) at column 2, row 2; keep only one", &[3, 1]),
        ],
    );
}

#[test]
fn an_impossible_level_says_who_is_stuck_and_on_what() {
    let lou = |why| format!("Lou (L) cannot reach the exit: {why}");
    let fire =
        |cause| lou(format!("he never gets onto the green fire at column 3, row 1, {cause}"));
    assert_problems("L#SM", &[(&lou("rock walls him off".into()), &[0, 2])]);
    assert_problems("L.+SM", &[(&fire("because the map has no green button"), &[2, 0])]);
    assert_problems("L.+SM#G", &[(&fire("because Milo can reach no green button"), &[2, 0])]);
    let arrow = "he never gets onto the west arrow at column 2, row 1, because the arrows lead the other way";
    assert_problems("L<SM", &[(&lou(arrow.into()), &[1, 0])]);
    let ice = "he never gets onto the exit at column 2, row 2";
    assert_problems("L_.#/#S##/#M##", &[(&lou(ice.into()), &[5, 0])]);
    assert_eq!(report("LM#S").problems.len(), 2);
}

#[test]
fn a_holder_left_behind_is_told_apart() {
    let message =
        "each brother can reach the exit, but never both at once: one is always left behind";
    assert_problems("BML*S", &[(message, &[4])]);
    assert_eq!(report("BML*S").worst(), Some(Severity::Error));
}

#[test]
fn idle_buttons_are_found_one_by_one_and_flames_by_the_patch() {
    let same = "idle: plain floor there gives the same par and hand-offs";
    assert_problems(
        "L*SMB/##yyB/##z##",
        &[
            (&format!("the 2 cells of green vent from column 3, row 2 are {same}"), &[7, 8]),
            (&format!("the orange button at column 5, row 2 is {same}"), &[9]),
            (&format!("the purple vent at column 3, row 3 is {same}"), &[12]),
        ],
    );
}

#[test]
fn unreachable_ground_is_found_behind_rock_and_behind_rules() {
    assert_problems(
        "MLS<_/#####/..#B#",
        &[
            ("nobody can ever reach the 2 cells of ground from column 4, row 1", &[3, 4]),
            ("nobody can ever reach the 2 cells of ground from column 1, row 3", &[10, 11]),
            ("nobody can ever reach the orange button at column 4, row 3", &[13]),
            (
                "the orange button at column 4, row 3 is idle: plain floor there gives the same par and hand-offs",
                &[13],
            ),
        ],
    );
    assert_problems("ML___S", &[]);
}

#[test]
fn many_pockets_end_in_one_warning_that_marks_them_all() {
    let problems = report(&format!("MLS{}", "#.".repeat(30))).problems;
    assert_eq!(problems.len(), 21);
    assert_eq!(
        problems[20].message,
        "nobody can ever reach 10 more cells, the first at column 45, row 1"
    );
    assert_eq!(problems[20].cells.len(), 10);
}

#[test]
fn par_comes_first_then_tricks_then_handoffs_then_warnings() {
    let mut heard = Vec::new();
    let last = block_on(check(&draft("L*SMBB#."), |report| heard.push(report.clone())));
    assert_eq!(heard[0], Report::new(Verdict::Winnable { par: 5 }));
    assert_eq!(heard[1], Report { tricks: Some(Tricks::empty()), ..heard[0].clone() });
    assert_eq!(heard[2], Report { handoffs: Some(2), ..heard[1].clone() });
    assert_eq!((last.problems.len(), heard.last()), (2, Some(&last)));
}

#[test]
fn too_large_is_not_impossible() {
    let report = block_on(check(&field(101, "ML_S#.#/.######"), |_| {}));
    assert_eq!((report.verdict, &report.skipped[..]), (Verdict::TooLarge, &[Skipped::Reach][..]));
    let kinds: Vec<ProblemKind> = report.problems.iter().map(|problem| problem.kind).collect();
    assert_eq!(kinds, [ProblemKind::TooLarge, ProblemKind::Unreachable]);
    assert!(report.problems[0].message.contains("10000"));
}

#[test]
fn a_large_classic_level_has_its_par_and_says_what_was_skipped() {
    let corner = format!("MLS#.#{}/.#####{}", "B".repeat(200), ".".repeat(200));
    let report = block_on(check(&field(300, &corner), |_| {}));
    assert_eq!(report.par(), Some(3));
    assert_eq!(report.problems[0].message, "nobody can ever reach the floor at column 5, row 1");
    let Some(&Skipped::Idle { untried }) = report.skipped.last() else { panic!("{report:?}") };
    let tried = report.problems.iter().filter(|problem| problem.kind == ProblemKind::Idle).count();
    assert_eq!(tried + untried, 200);
}

#[test]
fn a_large_classic_level_says_why_it_is_impossible() {
    let report = block_on(check(&field(300, "L*MS/##.."), |_| {}));
    let why = "the orange fire at column 2, row 1, because the map has no orange button";
    assert!(report.problems[0].message.ends_with(why), "{report:?}");
}

#[test]
fn a_check_can_move_between_threads() {
    let draft = draft("MLS");
    let work = check(&draft, |_| {});
    let report = std::thread::scope(|scope| scope.spawn(|| block_on(work)).join().unwrap());
    assert_eq!(report.par(), Some(3));
}

proptest! {
    #![proptest_config(testing::config(256))]

    #[test]
    fn flood_fills_agree_with_the_search_on_classic_levels(level in testing::levels()) {
        // Fire in place of the other tiles, and few buttons, make help matter.
        let map = level.to_draft().map.map(|&glyph| match glyph.tile() {
            Tile::Button(Colour::Orange) => Glyph::FLOOR,
            Tile::Button(_) => Glyph::Tile(Tile::Button(Colour::Orange)),
            tile if tile.is_classic() => glyph,
            _ => Glyph::Tile(Tile::Fire(Colour::Orange)),
        });
        let level = Draft { map, ..draft(".") }.to_level().unwrap();
        let flooded = block_on(reach::Reachable::of(&level)).unwrap();
        let searched = block_on(solver::reach(&level)).unwrap();
        for cell in level.board.tiles().cells() {
            for brother in Brother::BOTH {
                prop_assert_eq!(flooded.by(brother, cell), searched.by(brother, cell));
            }
        }
    }

    #[test]
    fn a_report_agrees_with_a_plain_search(level in testing::levels()) {
        let report = block_on(check(&level.to_draft(), |_| {}));
        prop_assert_eq!(report.par(), testing::par(&level));
        prop_assert_eq!(report.par().is_none(), report.worst() == Some(Severity::Error));
        prop_assert!(report.skipped.is_empty());

        let next = |&at: &Position| rules::successors(&level.board, at).map(|(_, to)| to);
        let stood_on: Vec<Cell> =
            pathfinding::prelude::bfs_reach(level.start, next).flat_map(|at| at.cells).collect();
        for Problem { kind, cells, .. } in &report.problems {
            let mut changed = level.to_draft();
            let glyph = if *kind == ProblemKind::Idle { Glyph::FLOOR } else { Glyph::ROCK };
            cells.iter().for_each(|&cell| changed.map[cell] = glyph);
            if matches!(kind, ProblemKind::Idle | ProblemKind::Unreachable) {
                prop_assert_eq!(testing::par(&changed.to_level().unwrap()), report.par());
            }
            if *kind == ProblemKind::Unreachable {
                prop_assert!(!cells.iter().any(|cell| stood_on.contains(cell)));
            }
        }

        let warned = report.problems.into_iter().filter(|problem| problem.kind == ProblemKind::Idle);
        let warned: Vec<_> = warned.map(|problem| problem.cells).collect();
        prop_assert_eq!(block_on(idle(&level)).unwrap().parts, warned);
    }
}
