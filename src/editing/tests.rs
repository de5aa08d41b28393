use proptest::prelude::*;

use super::*;
use crate::puzzle::Direction::{self, East, North, South, West};
use crate::puzzle::testing::{self, draft, sketch};
use crate::puzzle::{Draft, Flaw, Gear, Glyph, Trick, Turns};

fn canvas(rows: &str) -> Canvas {
    Canvas::new(draft(rows)).unwrap()
}

fn glyph(character: char) -> Glyph {
    Glyph::from_char(character).unwrap()
}

fn shown(canvas: &Canvas) -> String {
    sketch(&canvas.draft().map)
}

/// The map after an edit, which must be exactly one undo step.
#[track_caller]
fn after<T>(rows: &str, edit: impl FnOnce(&mut Canvas) -> T) -> String {
    let mut canvas = canvas(rows);
    edit(&mut canvas);
    let result = shown(&canvas);
    assert!(canvas.undo());
    assert_eq!(*canvas.draft(), draft(rows));
    assert!(!canvas.can_undo());
    result
}

fn stroke(canvas: &mut Canvas, character: char, path: &[Point]) {
    canvas.begin_stroke(path[0], glyph(character));
    path[1..].iter().for_each(|&point| canvas.extend_stroke(point));
    canvas.finish();
}

#[test]
fn the_blank_draft_can_be_won() {
    assert_eq!(testing::par(&Canvas::blank().draft().to_level().unwrap()), Some(16));
}

#[test]
fn a_fast_drag_leaves_no_gaps_and_may_leave_the_map() {
    let room = "..../..../....";
    assert_eq!(after(room, |c| stroke(c, '#', &[(0, 0), (3, 2)])), "##../.##./..##");
    let around = [(-5, 0), (i32::MAX, 0), (9, 2), (2, 2)];
    assert_eq!(after(room, |c| stroke(c, '_', &around)), "____/..../..__");
}

#[test]
fn an_edit_that_changes_nothing_is_no_step_and_keeps_redo() {
    let mut canvas = canvas("M.#");
    canvas.mirror();
    canvas.undo();
    let revision = canvas.revision();
    stroke(&mut canvas, '.', &[(1, 0), (1, 5)]);
    canvas.flood_fill((2, 0), Glyph::ROCK);
    canvas.rectangle((7, 7), (9, 9), Glyph::ROCK);
    canvas.resize(North, -1);
    canvas.set_text(Field::Name, "");
    assert_eq!((canvas.can_undo(), canvas.can_redo()), (false, true));
    assert_eq!(canvas.revision(), revision);
}

#[test]
fn undo_ends_a_stroke() {
    let mut canvas = canvas("...");
    canvas.begin_stroke((0, 0), Glyph::ROCK);
    assert!(canvas.undo());
    canvas.extend_stroke((2, 0));
    assert_eq!(shown(&canvas), "...");
}

#[test]
fn fills_stop_at_their_bounds() {
    assert_eq!(after(".../.../...", |c| c.rectangle((5, 1), (1, -3), glyph('*'))), ".**/.**/...");
    assert_eq!(after("..#./.#../#..M", |c| c.flood_fill((0, 0), glyph('_'))), "__#./_#../#..M");
}

#[test]
fn a_landmark_moves_instead_of_doubling() {
    assert_eq!(after("M#*.", |c| stroke(c, 'M', &[(1, 0), (2, 0), (3, 0), (4, 0)])), ".#*M");
    assert_eq!(after("S##/S##", |c| c.rectangle((1, 0), (2, 1), glyph('S'))), ".##/.#S");
    assert_eq!(after("L__", |c| c.flood_fill((1, 0), glyph('L'))), ".L_");
    let clip = Clip::from_text("MML").unwrap();
    assert_eq!(after("ML##", |c| c.paste(&clip, (2, 0))), ".LM.");
}

#[test]
fn a_cut_region_pastes_clipped_at_the_edges() {
    let mut canvas = canvas("B*#/G+#/###");
    let clip = canvas.cut(Region::between((1, 1), (-4, -4))).unwrap();
    assert_eq!(clip.to_string(), "B*\nG+\n");
    assert_eq!(canvas.paste(&clip, (2, -1)), Region::between((2, -1), (3, 0)));
    assert_eq!(shown(&canvas), "..G/..#/###");
    assert_eq!(canvas.copy(Region::between((3, 0), (5, 5))), None);
}

#[test]
fn a_clip_reads_rows_as_people_copy_them() {
    let clip = Some(Clip(draft("B*/.M").map));
    assert_eq!(Clip::from_text("B*\n.M\n"), clip);
    assert_eq!(Clip::from_text("\r\n  \"b*\",\r\n  \".m\",\r\n"), clip);
    for text in ["", "\n", "B*\n.", "hello", "é"] {
        assert_eq!(Clip::from_text(text), None, "{text:?}");
    }
}

#[test]
fn a_carried_region_harms_only_where_it_lands() {
    let carried = after("MB*#_", |canvas| {
        let start = Region::between((0, 0), (1, 0));
        [-1, 2, 1, 1].into_iter().fold(start, |region, dx| canvas.move_region(region, (dx, 0)))
    });
    assert_eq!(carried, "..*MB");
}

#[test]
fn a_wall_moves_with_its_side() {
    let room = "####/#M>#/####";
    assert_eq!(after(room, |c| c.resize(East, 2)), "######/#M>..#/######");
    assert_eq!(after(room, |c| c.resize(West, 1)), "#####/#.M>#/#####");
    assert_eq!(after(room, |c| c.resize(North, 1)), "####/#..#/#M>#/####");
    assert_eq!(after(room, |c| c.resize(South, 1)), "####/#M>#/#..#/####");
    assert_eq!(after(room, |c| c.resize(West, -1)), "###/#>#/###");
}

#[test]
fn an_open_side_gains_floor_and_loses_its_edge() {
    assert_eq!(after("M#/LS", |c| c.resize(East, 1)), "M#./LS.");
    assert_eq!(after("M#/LS", |c| c.resize(North, -1)), "LS");
}

#[test]
fn sizes_stay_within_the_limits() {
    assert_eq!(after("MLS", |c| c.resize(East, i32::MIN)), "M");
    assert_eq!(after("MLS", |c| c.resize(West, i32::MAX)), format!("{}MLS", ".".repeat(253)));
    let wide = draft(&".".repeat(257));
    assert_eq!(
        canvas("M").replace(wide.clone()),
        Err(crate::puzzle::limits::TooLargeForWindow { width: 257, height: 1 })
    );
    assert!(Canvas::new(wide).is_err());
}

#[test]
fn typing_in_one_field_is_one_step() {
    let mut canvas = canvas("MLS");
    for name in ["A", "As", "Ash"] {
        canvas.set_text(Field::Name, name);
        // A form sets every field on every frame.
        canvas.set_text(Field::Note, "");
        canvas.set_text(Field::Hint(0), "");
        canvas.set_turns(Turns::Free);
        canvas.set_gear(Default::default());
        canvas.set_needs(Default::default());
    }
    canvas.set_text(Field::Author, "Zoë");
    canvas.undo();
    assert_eq!((&*canvas.draft().about.name, &*canvas.draft().about.author), ("Ash", ""));
    canvas.undo();
    assert_eq!(*canvas.draft(), draft("MLS"));
}

#[test]
fn gear_needs_and_decoys_are_a_step_each() {
    after("MLS", |c| c.set_gear(Gear::Rope | Gear::Rucksacks));
    after("MLS", |c| c.set_needs(Trick::Retreat.into()));
    after("MLS", |c| c.toggle_decoy((2, 0)));

    let mut canvas = canvas("MLS");
    canvas.set_gear(Gear::Rope.into());
    [(0, 0), (2, 0), (3, 0), (0, -1), (0, 0)].into_iter().for_each(|at| canvas.toggle_decoy(at));
    assert_eq!(canvas.draft().about.decoys, [(3, 1)]);
    canvas.undo();
    assert_eq!(canvas.draft().gear, Gear::Rope);
}

#[test]
fn hints_are_added_typed_and_removed() {
    let mut canvas = canvas("MLS");
    for (index, text) in [(0, "L"), (0, "Look"), (1, "U"), (1, "Up"), (3, "Too far")] {
        canvas.set_text(Field::Hint(index), text);
    }
    canvas.remove_hint(2);
    canvas.remove_hint(0);
    for hints in [&["Up"][..], &["Look", "Up"], &["Look"], &[]] {
        assert_eq!(canvas.draft().about.hints, hints);
        assert_eq!(canvas.undo(), !hints.is_empty());
    }
}

#[derive(Clone, Debug)]
enum Operation {
    Stroke(Glyph, Point, Point),
    Rectangle(Glyph, Point, Point),
    Flood(Glyph, Point),
    Cut(Region),
    CopyAndPaste(Region, Point),
    Move(Region, Point),
    Resize(Direction, i32),
    Type(Field, String),
    Replace(Draft),
    Plain(fn(&mut Canvas)),
}

impl Operation {
    fn apply(self, canvas: &mut Canvas) {
        match self {
            Self::Stroke(glyph, from, to) => {
                canvas.begin_stroke(from, glyph);
                canvas.extend_stroke(to);
            }
            Self::Rectangle(glyph, from, to) => canvas.rectangle(from, to, glyph),
            Self::Flood(glyph, at) => canvas.flood_fill(at, glyph),
            Self::Cut(region) => _ = canvas.cut(region),
            Self::CopyAndPaste(region, at) => {
                _ = canvas.copy(region).map(|clip| canvas.paste(&clip, at));
            }
            Self::Move(region, by) => _ = canvas.move_region(region, by),
            Self::Resize(side, by) => canvas.resize(side, by),
            Self::Type(field, text) => canvas.set_text(field, &text),
            Self::Replace(draft) => canvas.replace(draft).unwrap(),
            Self::Plain(edit) => edit(canvas),
        }
    }
}

fn edits() -> impl Strategy<Value = Operation> {
    use prop::sample::select;
    let glyph = || select(Glyph::ALL.to_vec());
    let point = || (-2..9, -2..9);
    let region = || (point(), point()).prop_map(|(a, b)| Region::between(a, b));
    let plain: Vec<fn(&mut Canvas)> = vec![
        Canvas::rotate,
        Canvas::mirror,
        Canvas::flip,
        |c| c.set_turns(Turns::Alternate),
        |c| c.set_gear(c.draft().gear ^ Gear::Rope),
        |c| c.set_needs(Trick::Retreat.into()),
        |c| c.toggle_decoy((2, 1)),
        |c| c.remove_hint(0),
    ];
    let field =
        select(vec![Field::Name, Field::Author, Field::Note, Field::Hint(0), Field::Hint(1)]);
    prop_oneof![
        (glyph(), point(), point()).prop_map(|(glyph, a, b)| Operation::Stroke(glyph, a, b)),
        (glyph(), point(), point()).prop_map(|(glyph, a, b)| Operation::Rectangle(glyph, a, b)),
        (glyph(), point()).prop_map(|(glyph, at)| Operation::Flood(glyph, at)),
        region().prop_map(Operation::Cut),
        (region(), point()).prop_map(|(region, at)| Operation::CopyAndPaste(region, at)),
        (region(), point()).prop_map(|(region, by)| Operation::Move(region, by)),
        (select(Direction::ALL.to_vec()), -6..6).prop_map(|(side, by)| Operation::Resize(side, by)),
        (field, ".{0,3}").prop_map(|(field, text)| Operation::Type(field, text)),
        testing::levels().prop_map(|level| Operation::Replace(level.to_draft())),
        select(plain).prop_map(Operation::Plain),
    ]
}

proptest! {
    #![proptest_config(testing::config(128))]

    #[test]
    fn any_run_of_edits_undoes_to_the_start_and_redoes_to_the_end(
        edits in prop::collection::vec(edits(), 0..30),
    ) {
        let mut canvas = Canvas::blank();
        let mut drafts = vec![canvas.draft().clone()];
        for edit in edits {
            let revision = canvas.revision();
            edit.apply(&mut canvas);
            canvas.finish();
            if drafts.last() != Some(canvas.draft()) {
                prop_assert!(canvas.revision() > revision);
                drafts.push(canvas.draft().clone());
            }
            let flaws = canvas.draft().to_level().err().unwrap_or_default();
            prop_assert!(!flaws.iter().any(|flaw| matches!(flaw, Flaw::Second(..))));
        }
        for draft in drafts.iter().rev().skip(1) {
            prop_assert!(canvas.undo());
            prop_assert_eq!(canvas.draft(), draft);
        }
        prop_assert!(!canvas.undo());
        for draft in &drafts[1..] {
            prop_assert!(canvas.redo());
            prop_assert_eq!(canvas.draft(), draft);
        }
        prop_assert!(!canvas.redo());
    }

    #[test]
    fn unfinished_gestures_and_undos_between_edits_lose_nothing(
        edits in prop::collection::vec((edits(), prop::bool::weighted(0.2)), 0..30),
    ) {
        let mut canvas = Canvas::blank();
        for (edit, then_undo) in edits {
            edit.apply(&mut canvas);
            if then_undo {
                prop_assert_eq!(canvas.can_undo(), canvas.undo());
            }
        }
        let end = canvas.draft().clone();
        let steps = std::iter::from_fn(|| canvas.undo().then_some(())).count();
        prop_assert_eq!(canvas.draft().clone(), Canvas::blank().draft().clone());
        prop_assert!((0..steps).all(|_| canvas.redo()));
        prop_assert_eq!(canvas.draft(), &end);
    }

    #[test]
    fn decoys_follow_their_cells(edits in prop::collection::vec(edits(), 0..12)) {
        let buttons = |draft: &Draft| -> Vec<_> {
            draft.map.cells().filter(|&cell| draft.map[cell] == glyph('B')).collect()
        };
        let mut start = draft("######/#B.B.#/#.BB_#/#B..B#/######");
        start.about.decoys = buttons(&start).iter().map(|&cell| start.map.number(cell)).collect();
        let mut canvas = Canvas::new(start).unwrap();
        for edit in edits {
            match edit {
                Operation::Move(..) | Operation::Resize(..) => edit.apply(&mut canvas),
                Operation::Stroke(..) => canvas.rotate(),
                Operation::Rectangle(..) => canvas.mirror(),
                _ => canvas.flip(),
            }
            let draft = canvas.draft();
            let mut decoys: Vec<_> = draft.about.decoy_cells(&draft.map).collect();
            decoys.sort();
            prop_assert_eq!(decoys.len(), draft.about.decoys.len());
            prop_assert_eq!(decoys, buttons(draft));
        }
    }

    #[test]
    fn a_line_joins_its_ends_side_by_side(from in (-30..30, -30..30), to in (-30..30, -30..30)) {
        let points: Vec<Point> = line(from, to).collect();
        prop_assert_eq!((points[0], points[points.len() - 1]), (from, to));
        for pair in points.windows(2) {
            prop_assert_eq!((pair[0].0 - pair[1].0).abs() + (pair[0].1 - pair[1].1).abs(), 1);
        }
    }
}
