//! The edges: size limits, odd shapes, and pausing.

use emberbros::generator::random::{self, MazeKind};
use emberbros::puzzle::{Cell, Gear, GearSet, Level, Position, Trick, Tricks, Turns};
use emberbros::solver::{self, Engine, ICE_LIMIT, PAIRS_LIMIT, SolveError};
use emberbros::work::block_on;
use futures_lite::future::poll_once;

use crate::table;

/// A row of this many open cells, with the exit next to the brothers.
fn strip(open_cells: usize) -> Level {
    Level::from_sketch(&format!("MSL#{}", ".".repeat(open_cells - 3))).unwrap()
}

#[test]
fn pairs_takes_exactly_its_limit_and_a_refusal_names_it() {
    let level = strip(PAIRS_LIMIT);
    assert_eq!(Engine::for_play(&level.board), Engine::Pairs);
    assert_eq!(table(&level, Engine::Pairs).remaining(level.start), Some(2));

    let level = strip(PAIRS_LIMIT + 1);
    let refusal = block_on(solver::solve(&level.board, Engine::Pairs)).unwrap_err();
    assert_eq!(refusal, SolveError::TooLarge { open_cells: PAIRS_LIMIT + 1 });
    assert!(refusal.to_string().contains("10000"));
    assert_eq!(block_on(solver::depth(&level)), Err(refusal));
}

#[test]
fn past_the_limit_only_a_classic_level_has_par_and_handoffs() {
    let level = strip(PAIRS_LIMIT + 1);
    assert_eq!(Engine::for_play(&level.board), Engine::Fields);
    assert_eq!(table(&level, Engine::Auto).remaining(level.start), Some(2));
    assert_eq!(block_on(solver::handoffs(&level)), Ok(Some(1)));

    let level = level.with_turns(Turns::Alternate);
    let solve = |engine| block_on(solver::solve(&level.board, engine)).unwrap_err();
    assert!(matches!(solve(Engine::Auto), SolveError::TooLarge { .. }));
    assert_eq!(solve(Engine::Fields), SolveError::NotClassic);
}

#[test]
fn past_the_limit_tricks_are_known_only_if_there_are_none() {
    let tricks = |start: &str| {
        let level = Level::from_sketch(&format!("{start}#{}", ".".repeat(PAIRS_LIMIT))).unwrap();
        block_on(solver::tricks(&level.board, &table(&level, Engine::Auto), level.start))
    };
    assert_eq!(tricks("L*SMB"), Ok(Some(Tricks::empty())));
    assert_eq!(tricks("L*SM"), Ok(None));
    assert!(matches!(tricks("L*MSB"), Err(SolveError::TooLarge { .. })));
}

#[test]
fn cells_scattered_through_rock_are_packed_as_tightly_as_any() {
    let row = ".###".repeat(100);
    let rows = vec![[row.as_str(), &"#".repeat(400)].join("/"); 99].join("/");
    let level = Level::from_sketch(&format!("MSL{}/{rows}", "#".repeat(397))).unwrap();
    assert_eq!(table(&level, Engine::Pairs).remaining(level.start), Some(2));
}

#[test]
fn fields_is_exact_past_two_bytes_and_with_more_sources_than_one_batch() {
    let level =
        Level::from_sketch(&format!("L{}*SM{}B", ".".repeat(70_000), ".".repeat(9))).unwrap();
    assert_eq!(table(&level, Engine::Fields).remaining(level.start), Some(10 + 70_002 + 11));

    let buttons = vec!["B".repeat(300); 300].join("/");
    let level = Level::from_sketch(&format!(
        "L*SM{}/##{}/{buttons}",
        "B".repeat(296),
        "#".repeat(297) + "B"
    ))
    .unwrap();
    let corner = Position::new(Cell(301 * 300), Cell(0));
    let to_the_exit = 299 + 301 + 297;
    assert_eq!(table(&level, Engine::Fields).remaining(corner), Some(2 + to_the_exit));
}

#[test]
fn a_position_off_the_map_has_no_answer() {
    let level = Level::from_sketch("MSL").unwrap();
    for engine in [Engine::Pairs, Engine::Fields] {
        let table = table(&level, engine);
        for off in [3, 4, 1000, u32::MAX] {
            assert_eq!(table.remaining(Position::new(Cell(0), Cell(off))), None);
        }
    }
}

/// How often a job hands control back before it is done. Jobs must be able to change thread.
fn pauses(job: impl Future + Send) -> usize {
    let mut job = std::pin::pin!(job);
    (0..).take_while(|_| block_on(poll_once(&mut job)).is_none()).count()
}

#[test]
fn long_jobs_pause_and_short_ones_do_not() {
    let maze = |kind, side| random::maze(kind, side, side, 1).unwrap().to_level().unwrap();
    let (small, large, huge) =
        (maze(MazeKind::Colours, 9), maze(MazeKind::Colours, 50), maze(MazeKind::Light, 600));
    assert_eq!(pauses(solver::solve(&small.board, Engine::Auto)), 0);
    assert!(pauses(solver::solve(&large.board, Engine::Auto)) >= 5);
    assert!(pauses(solver::solve(&huge.board, Engine::Auto)) >= 5);
    assert!(pauses(solver::handoffs(&large)) >= 5);
    assert!(pauses(solver::depth(&large)) >= 5);
    assert!(pauses(solver::reach(&large)) >= 5);
    assert!(pauses(solver::win_without(&large, Trick::LeaveExit)) >= 5);

    let mut rows = vec!["_".repeat(50); 50];
    rows[0].replace_range(..6, "L*MSB#");
    rows[1].replace_range(..6, "######");
    let rink = Level::from_sketch_with(&rows.join("/"), Gear::Rucksacks).unwrap();
    assert!(pauses(solver::solve(&rink.board, Engine::Auto)) >= 5);
    assert!(pauses(solver::needs_trick(&rink, Trick::LeaveExit)) >= 5);
    assert!(pauses(solver::tricks(&rink.board, &table(&rink, Engine::Auto), rink.start)) >= 5);
    assert!(pauses(solver::tricks(&huge.board, &table(&huge, Engine::Auto), huge.start)) >= 5);
}

#[test]
fn rucksacks_alone_are_refused_on_a_line_of_ice_past_the_limit() {
    let refusal = |gear: GearSet, ice: usize, between: &str| {
        let cells = ["M", "L"].into_iter().chain(vec!["_"; ice]).chain(["S"]);
        let sketch = cells.collect::<Vec<_>>().join(between);
        let level = Level::from_sketch_with(&sketch, gear).unwrap();
        block_on(solver::solve(&level.board, Engine::Auto)).err()
    };
    for between in ["", "/"] {
        assert_eq!(refusal(Gear::Rucksacks.into(), ICE_LIMIT, between), None);
        let past = |gear| refusal(gear, ICE_LIMIT + 1, between);
        assert_eq!(past(Gear::Rucksacks.into()), Some(SolveError::IceTooLong));
        assert_eq!([GearSet::empty(), Gear::Rope.into(), GearSet::all()].map(past), [None; 3]);
    }
}
