use std::collections::HashSet;

use chrono::NaiveDate;
use futures_lite::future;

use super::{balance::Balance, story::Story, *};
use crate::{
    check::check,
    puzzle::{
        Colour, Glyph, Tile, Turns,
        testing::{draft, sketch},
    },
    solver::{self, Engine, Table},
    work::block_on,
};

fn options(difficulty: Difficulty, seed: u64) -> Options {
    Options { difficulty, seed, ..Options::default() }
}

fn table(level: &Level) -> Table {
    block_on(solver::solve(&level.board, Engine::Auto)).unwrap()
}

fn measures(level: &Level) -> (Option<u32>, Option<u32>) {
    (table(level).remaining(level.start), block_on(solver::handoffs(level)).unwrap())
}

/// Generates a level and holds it to all that the options promise.
#[track_caller]
fn assert_met(options: Options) {
    let level = block_on(generate(&options)).unwrap();
    let (draft, map) = (level.to_draft(), level.to_draft().map);
    let shown = format!("{options:?} gave {}", sketch(&map));

    let report = block_on(check(&draft, |_| {}));
    assert_eq!((&report.problems[..], &report.skipped[..]), (&[][..], &[][..]), "{shown}");
    assert!(options.difficulty.handoffs().contains(&report.handoffs.unwrap()), "{shown}");
    assert!(report.depth.unwrap() >= options.difficulty.least_depth(), "{shown}");

    assert_eq!((map.width(), map.height()), (options.width, options.height), "{shown}");
    let mut border = map.cells().filter(|&cell| map.neighbours(cell).count() < 4);
    assert!(border.all(|cell| map[cell] == Glyph::ROCK), "{shown}");

    // What was asked for matters, and what was not is absent.
    let assert_rule = |asked: bool, is_of_rule: &dyn Fn(Tile) -> bool| {
        let mut bare = draft.clone();
        bare.map = map.map(|&glyph| if is_of_rule(glyph.tile()) { Glyph::FLOOR } else { glyph });
        assert_eq!(bare != draft, asked, "{shown}");
        assert_eq!(measures(&bare.to_level().unwrap()) != measures(&level), asked, "{shown}");
    };
    assert_rule(options.ice, &|tile| tile == Tile::Ice);
    assert_rule(options.arrows, &|tile| matches!(tile, Tile::Arrow(_)));
    assert_rule(options.vents, &|tile| matches!(tile, Tile::Vent(_)));
    for (number, colour) in (1..).zip(Colour::ALL) {
        assert_rule(number <= options.colours, &|tile| tile == Tile::Button(colour));
    }
    let free = level.clone().with_turns(Turns::Free);
    assert_eq!(measures(&free) != measures(&level), options.turns == Turns::Alternate, "{shown}");
}

#[test]
fn easy_and_medium_levels_are_in_band_and_tidy() {
    for seed in 0..2 {
        assert_met(options(Difficulty::Easy, seed));
        assert_met(options(Difficulty::Medium, seed));
    }
}

#[test]
fn hard_and_fiendish_levels_are_in_band_deep_and_tidy() {
    assert_met(options(Difficulty::Hard, 1));
    assert_met(options(Difficulty::Fiendish, u64::MAX));
}

#[test]
fn every_rule_that_is_asked_for_matters() {
    let plain = Options { width: 8, height: 8, ..options(Difficulty::Medium, 3) };
    assert_met(Options { colours: 3, ..plain });
    assert_met(Options { colours: 1, ice: true, ..plain });
    assert_met(Options { colours: 1, vents: true, ..plain });
    assert_met(Options { arrows: true, ..plain });
    assert_met(Options { turns: Turns::Alternate, ..plain });
    assert_met(Options { ice: true, arrows: true, vents: true, turns: Turns::Alternate, ..plain });
}

#[test]
fn tiny_narrow_and_stretched_maps_have_the_size_asked_for() {
    for (width, height) in [(5, 5), (8, 3), (3, 32), (21, 11)] {
        assert_met(Options { width, height, colours: 1, ..options(Difficulty::Easy, 4) });
    }
}

/// Players compare Daily results, so this level must come out on every machine. If the search is
/// changed on purpose, every seed's level changes with it: say so in the changelog.
#[test]
fn a_date_has_one_daily() {
    let date = NaiveDate::from_ymd_opt(2027, 3, 2).unwrap();
    let level = block_on(generate(&Options::daily(date))).unwrap();
    assert_eq!(
        (&*level.about.name, &*sketch(&level.to_draft().map)),
        (
            "The Wayward Grotto",
            "#########/#.*...#G#/#+#B.G*.#/#B##..#v#/#.##^##.#/#.##..#M#/#L>.G.+S#/#########"
        )
    );
}

#[test]
fn dailies_vary_and_get_harder_through_the_week() {
    let monday = NaiveDate::from_ymd_opt(2027, 1, 4).unwrap();
    let year: Vec<Options> = monday.iter_days().take(364).map(Options::daily).collect();
    for week in year.chunks(7) {
        assert!(week.is_sorted_by_key(|day| day.difficulty));
        assert_eq!(
            [week[0].difficulty, week[6].difficulty],
            [Difficulty::Easy, Difficulty::Fiendish]
        );
    }
    assert!(year.iter().all(|day| day.validate().is_ok()));
    let kinds: HashSet<Options> = year.iter().map(|&day| Options { seed: 0, ..day }).collect();
    assert!(kinds.len() > 100, "{}", kinds.len());
}

#[test]
fn options_that_nothing_can_meet_are_refused_without_a_search() {
    let medium = Options::default();
    for (options, error) in [
        (Options { colours: 0, ..medium }, GenerateError::Colours(0)),
        (Options { colours: 4, ..medium }, GenerateError::Colours(4)),
        (Options { colours: 1, ..medium }, GenerateError::OneColour(Difficulty::Medium)),
        (Options { width: 0, ..medium }, GenerateError::Size(0, 9)),
        (Options { height: 33, ..medium }, GenerateError::Size(9, 33)),
        (Options { width: 4, height: 4, ..medium }, GenerateError::Cramped { needed: 7, found: 4 }),
    ] {
        assert_eq!(block_on(future::poll_once(generate(&options))), Some(Err(error)));
    }
}

#[test]
fn a_search_pauses_and_can_move_between_threads() {
    let options = Options { width: 6, height: 6, ..options(Difficulty::Easy, 0) };
    let mut work = Box::pin(generate(&options));
    assert_eq!(block_on(future::poll_once(&mut work)), None);
    let level = std::thread::scope(|scope| scope.spawn(|| block_on(work)).join().unwrap());
    assert_eq!(level, block_on(generate(&options)));
}

#[test]
fn tidying_keeps_one_of_two_buttons_and_drops_the_rest() {
    let cluttered = draft("#########/#L*SMB#.#/###v#B###/###+#####/#########").map;
    let tidied = block_on(tidy::tidy(cluttered, Turns::Free, &mut Lab::default())).unwrap();
    assert_eq!(tidied, draft("#########/#L*SMB###/###.#.###/#########/#########").map);
}

#[test]
fn a_door_looks_better_than_a_stray_flame_and_a_room_better_than_rubble() {
    let cost = |sketch| looks::cost(&draft(sketch).map, Balance::None);
    let rooms = cost("#######/#..#..#/#..*..#/#..#..#/#######");
    assert!(rooms < cost("#######/#..#..#/#*....#/#..#..#/#######"));
    assert!(rooms < cost("#######/#.#...#/#..*#.#/#..#..#/#######"));
}

#[test]
fn a_story_tells_twists_from_tedium() {
    let story = |row: &str| {
        let wall = "#".repeat(row.len() + 2);
        let level = Level::from_sketch(&format!("{wall}/#{row}#/{wall}")).unwrap();
        let Story { leaves_exit, retreats, temptations, trudging, repeats, .. } =
            Story::read(&level, &table(&level));
        [leaves_exit.into(), retreats, temptations, trudging, repeats]
    };
    assert_eq!(story("L*SMB"), [0, 0, 0, 0, 0]);
    assert_eq!(story("L*MS...B"), [1, 1, 0, 0, 0], "Milo walks on past the exit");
    assert_eq!(story("L.....*SMB"), [0, 0, 0, 1, 0], "Lou walks five empty cells");
    assert_eq!(story("L*.+SMGB")[2], 1, "green comes first on the way, but orange is needed first");
}
