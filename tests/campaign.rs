//! The shipped levels: each is sound, and together they make the campaign that is promised.
//!
//! A level file opens with a comment that states its idea.

use std::{collections::HashMap, fs, sync::LazyLock};

use emberbros::check::{Report, Verdict, check};
use emberbros::puzzle::format;
use emberbros::puzzle::{Brother, Colour, Game, Level, Move, Position, Tile, Turns, rules};
use emberbros::solver::{self, Engine, Table};
use emberbros::store::campaign;
use emberbros::work::block_on;
use pathfinding::prelude::{bfs, dijkstra};
use walkdir::WalkDir;

/// A built-in level with its file, and what `check` makes of it.
struct Shipped {
    chapter: usize,
    level: &'static Level,
    text: String,
    report: Report,
}

impl Shipped {
    fn name(&self) -> &str {
        &self.level.about.name
    }

    fn par(&self) -> u32 {
        match self.report.verdict {
            Verdict::Winnable { par } => par,
            verdict => panic!("{} is {verdict:?}", self.name()),
        }
    }

    fn has(&self, wanted: impl Fn(Tile) -> bool) -> bool {
        self.level.board.tiles().values().iter().copied().any(wanted)
    }
}

static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let paths: Vec<_> = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels"))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
        .collect();
    assert_eq!(paths.len(), campaign::levels().count(), "every file is built in");

    let shipped = campaign::levels().zip(paths).map(|((number, level), path)| {
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(format::read_level(&path.to_string_lossy(), text.as_bytes()).unwrap(), **level);
        let report = block_on(check(&level.to_draft(), |_| {}));
        Shipped { chapter: number.chapter, level, text, report }
    });
    shipped.collect()
});

const CLASSIC: usize = 1;
const COLOURS: usize = 2;
const ARROWS: usize = 3;
const VENTS: usize = 4;
const ICE: usize = 5;
const TURNS: usize = 6;
const FINALE: usize = 7;

fn chapter(number: usize) -> Vec<&'static Shipped> {
    SHIPPED.iter().filter(|shipped| shipped.chapter == number).collect()
}

fn count(wanted: impl Fn(&Shipped) -> bool) -> usize {
    SHIPPED.iter().filter(|shipped| wanted(shipped)).count()
}

fn table(level: &Level) -> Table {
    block_on(solver::solve(&level.board, Engine::for_play(&level.board))).unwrap()
}

/// The fewest moves that win when only `allowed` ones are made.
fn par_using(level: &Level, allowed: impl Fn(Position, Move, Position) -> bool) -> Option<u32> {
    let onward = |&from: &Position| {
        let allowed = &allowed;
        rules::successors(&level.board, from)
            .filter_map(move |(step, to)| allowed(from, step, to).then_some(to))
    };
    bfs(&level.start, onward, |&at| level.board.is_won(at)).map(|path| path.len() as u32 - 1)
}

/// The fewest changes of brother in a shortest solution. In a classic level this is which of the
/// four shapes in `docs/solver.md` it takes to make par.
fn shape(level: &Level) -> u32 {
    let table = &table(level);
    let onward = |&(from, last): &(Position, Option<Brother>)| {
        rules::successors(&level.board, from)
            .filter(move |&(_, to)| table.remaining(to).map(|n| n + 1) == table.remaining(from))
            .map(move |(Move { brother, .. }, to)| {
                ((to, Some(brother)), u32::from(last == Some(brother.other())))
            })
    };
    dijkstra(&(level.start, None), onward, |&(at, _)| level.board.is_won(at)).unwrap().1
}

#[test]
fn every_level_passes_a_strict_check() {
    for shipped in SHIPPED.iter() {
        let Report { problems, skipped, .. } = &shipped.report;
        assert_eq!((&problems[..], &skipped[..]), (&[][..], &[][..]), "{}", shipped.name());
    }
}

#[test]
fn following_hints_wins_every_level_in_par() {
    for shipped in SHIPPED.iter() {
        let (board, table) = (&shipped.level.board, table(shipped.level));
        let mut game = Game::new(shipped.level.clone());
        for _ in 0..shipped.par() {
            let hint = solver::plan(board, &table, game.position(), game.active()).unwrap();
            game.play(&hint.0[..1]).unwrap();
        }
        assert!(game.is_won(), "{}", shipped.name());
    }
}

#[test]
fn no_two_levels_share_a_name_or_are_alike() {
    let (mut names, mut maps) = (HashMap::new(), HashMap::new());
    for shipped in SHIPPED.iter() {
        let name = shipped.name();
        assert_eq!(names.insert(name, shipped.chapter), None, "{name} is used twice");
        let map: Vec<_> = shipped.level.to_draft().canonical().rows().collect();
        assert_eq!(maps.insert(map, name), None, "{name} is a likeness of another level");
    }
}

#[test]
fn every_level_has_an_idea_a_short_note_and_a_border() {
    for shipped in SHIPPED.iter() {
        let (name, note) = (shipped.name(), &shipped.level.about.note);
        assert!(shipped.text.starts_with("// "), "{name} states no idea");
        assert!(note.chars().count() <= 80 && !note.contains('\n'), "{name} has a long note");
        let tiles = shipped.level.board.tiles();
        let mut edge = tiles.cells().filter(|&cell| tiles.neighbours(cell).count() < 4);
        assert!(edge.all(|cell| tiles[cell] == Tile::Rock), "{name} has a gap in its border");
    }
}

#[test]
fn the_campaign_is_long_and_deep_but_its_levels_are_small() {
    assert!(SHIPPED.len() >= 50);
    assert!(count(|shipped| shipped.report.handoffs >= Some(8)) >= 12);
    assert!(count(|shipped| shipped.report.depth >= Some(3)) >= 12);
    // With one hand-off, each brother walks home while the other holds nothing.
    assert!(count(|shipped| shipped.report.handoffs == Some(1)) <= 4);
    let small = count(|shipped| {
        let tiles = shipped.level.board.tiles();
        tiles.width().max(tiles.height()) <= 12 && shipped.par() < 80
    });
    assert!(small > SHIPPED.len() / 2, "only {small} levels are small");
}

#[test]
fn each_rule_has_a_chapter_that_opens_by_teaching_it_and_returns_in_the_finale() {
    type Uses = fn(&Shipped) -> bool;
    let rules: [(usize, Uses); 5] = [
        (COLOURS, |shipped| shipped.has(|tile| tile == Tile::Fire(Colour::Green))),
        (ARROWS, |shipped| shipped.has(|tile| matches!(tile, Tile::Arrow(_)))),
        (VENTS, |shipped| shipped.has(|tile| matches!(tile, Tile::Vent(_)))),
        (ICE, |shipped| shipped.has(|tile| tile == Tile::Ice)),
        (TURNS, |shipped| shipped.level.board.turns == Turns::Alternate),
    ];
    for (number, uses) in rules {
        let levels = chapter(number);
        assert!(levels.iter().all(|shipped| uses(shipped)), "chapter {number} strays");
        assert_eq!(count(|shipped| shipped.chapter < number && uses(shipped)), 0);
        assert!(chapter(FINALE).into_iter().any(uses), "the finale omits chapter {number}");

        let lesson = levels[0];
        assert!(!lesson.level.about.note.is_empty(), "{} has no note", lesson.name());
        let table = table(lesson.level);
        let onward =
            |&from: &Position| rules::successors(&lesson.level.board, from).map(|(_, to)| to);
        let dead_end = bfs(&lesson.level.start, onward, |&at| table.remaining(at).is_none());
        assert_eq!(dead_end, None, "{} can be got wrong", lesson.name());
    }
    let purple = |shipped: &Shipped| shipped.has(|tile| tile == Tile::Fire(Colour::Purple));
    assert!(chapter(COLOURS).into_iter().any(purple));
}

#[test]
fn difficulty_rises_through_a_chapter_and_eases_at_the_next() {
    let difficulty = |shipped: &Shipped| (shipped.report.handoffs, shipped.par());
    for number in CLASSIC..=FINALE {
        let levels = chapter(number);
        let last = levels[levels.len() - 1];
        assert!(difficulty(levels[0]) < difficulty(last), "chapter {number} does not rise");
        if let Some(next) = chapter(number + 1).first() {
            assert!(next.par() < last.par(), "{} is no breather", next.name());
        }
    }
}

#[test]
fn the_classic_chapter_has_the_articles_examples() {
    let levels = chapter(CLASSIC);
    assert!(levels.iter().all(|shipped| shipped.level.board.is_classic()));
    for (example, par) in [
        (&include_bytes!("cases/levels/example-1.txt")[..], 8),
        (&include_bytes!("cases/levels/example-2.txt")[..], 13),
    ] {
        let map = format::read_draft("example", example).unwrap().draft.map;
        let shipped = levels.iter().find(|shipped| shipped.level.to_draft().map == map);
        assert_eq!(shipped.map(|shipped| shipped.par()), Some(par));
    }
}

#[test]
fn the_classic_chapter_has_all_four_shapes_of_solution() {
    let shapes: Vec<_> = chapter(CLASSIC).iter().map(|shipped| shape(shipped.level)).collect();
    assert!((1..=4).all(|shape| shapes.contains(&shape)), "{shapes:?}");
}

#[test]
fn in_the_classic_chapter_a_brother_must_walk_on_past_the_exit() {
    let must_leave = |shipped: &Shipped| {
        let exit = shipped.level.board.exit();
        par_using(shipped.level, |from, step, _| from.of(step.brother) != exit).is_none()
    };
    assert!(chapter(CLASSIC).into_iter().any(must_leave));
}

#[test]
fn in_the_chapter_on_turns_no_best_free_way_makes_par() {
    for shipped in chapter(TURNS) {
        assert!(shipped.level.about.note.contains("par"), "{} hides its goal", shipped.name());
        let free = table(&shipped.level.clone().with_turns(Turns::Free));
        let remaining = |at: Position| free.remaining(Position { turn: Brother::M, ..at });
        let padded = par_using(shipped.level, |from, step, to| {
            step.direction.is_none() || remaining(to).map(|n| n + 1) == remaining(from)
        });
        assert!(padded.unwrap() > shipped.par(), "{}", shipped.name());
    }
}
