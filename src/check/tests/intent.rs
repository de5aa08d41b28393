//! A level against what its author says of it: needs and decoys.

use proptest::prelude::*;

use crate::check::{ProblemKind, Report, Severity, Skipped, check, idle};
use crate::puzzle::testing::{self, draft};
use crate::puzzle::{Cell, Draft, Game, Glyph, Trick, Tricks};
use crate::work::block_on;

fn needing(mut draft: Draft, needs: impl Into<Tricks>) -> Draft {
    draft.about.needs = needs.into();
    draft
}

fn report(draft: &Draft) -> Report {
    block_on(check(draft, |_| {}))
}

fn of_kind(report: &Report, kind: ProblemKind) -> Vec<Vec<Cell>> {
    let problems = report.problems.iter().filter(|problem| problem.kind == kind);
    problems.map(|problem| problem.cells.clone()).collect()
}

#[test]
fn a_short_cut_is_an_error_that_is_heard_before_the_handoffs() {
    let draft = needing(draft("L*MSB"), Trick::LeaveExit | Trick::FireBrake);
    let mut heard = Vec::new();
    let last = block_on(check(&draft, |report| heard.push(report.clone())));
    assert_eq!(last.tricks, Some(Trick::LeaveExit.into()));
    let [problem] = &last.problems[..] else { panic!("{last:?}") };
    assert_eq!((problem.kind, problem.severity), (ProblemKind::UnneededTrick, Severity::Error));
    assert_eq!(problem.trick, Some(Trick::FireBrake));
    assert_eq!(problem.solution.as_ref().unwrap().0.len(), 6);
    assert!(heard.iter().any(|it| it.problems == last.problems && it.handoffs.is_none()));
}

#[test]
fn a_large_classic_level_says_that_its_needs_went_untested() {
    let report = report(&needing(super::field(300, "L*MSB/#####"), Trick::LeaveExit));
    assert_eq!((report.par(), report.tricks, &report.problems[..]), (Some(6), None, &[][..]));
    assert_eq!(report.skipped, [Skipped::Tricks, Skipped::Depth, Skipped::Idle { untried: 2 }]);
}

#[test]
fn a_decoy_covers_its_patch_and_must_be_idle() {
    let messages = |decoys: &[(u32, u32)]| {
        let mut draft = draft("L*SMB/##yy#");
        draft.about.decoys = decoys.into();
        let report = report(&draft);
        assert!(report.problems.iter().all(|problem| problem.kind == ProblemKind::FalseDecoy));
        Vec::from_iter(report.problems.into_iter().map(|problem| problem.message)).join("\n")
    };
    assert_eq!(messages(&[(4, 2)]), "");
    assert_eq!(messages(&[(3, 2), (4, 2)]), "");
    let needed = "the orange button at column 5, row 1 is declared a decoy, but is not idle";
    assert!(messages(&[(3, 2), (5, 1)]).starts_with(needed));
    let on_rock = "the decoy at column 1, row 2 marks no button, fire or vent";
    assert_eq!(messages(&[(3, 2), (1, 2)]), on_rock);
}

#[test]
fn a_piece_that_keeps_a_trick_needed_is_not_idle() {
    // The green fire bars only a longer way, which goes round the exit.
    let plain = draft("L*MSB/##.+.");
    let idle_parts = |draft: &Draft| of_kind(&report(draft), ProblemKind::Idle).len();
    assert_eq!(idle_parts(&needing(plain.clone(), Trick::LeaveExit)) + 1, idle_parts(&plain));
}

proptest! {
    #![proptest_config(testing::config(96))]

    #[test]
    fn every_trick_is_needed_or_has_a_short_cut(level in super::gear::levels()) {
        let draft = needing(level.to_draft(), Tricks::all());
        let found = report(&draft);
        let Some(mut accounted) = found.tricks else { return Ok(()) };
        for problem in found.problems.iter().filter(|it| it.kind == ProblemKind::UnneededTrick) {
            prop_assert!(accounted.insert(problem.trick.unwrap()));
            let mut game = Game::new(level.clone());
            game.play(&problem.solution.as_ref().unwrap().0).unwrap();
            prop_assert!(game.is_won());
        }
        prop_assert_eq!(accounted, Tricks::all());

        let parts = of_kind(&found, ProblemKind::Idle);
        prop_assert_eq!(&block_on(idle(&draft.to_level().unwrap())).unwrap().parts, &parts);
        for part in parts {
            let mut floored = draft.clone();
            part.iter().for_each(|&cell| floored.map[cell] = Glyph::FLOOR);
            prop_assert!(report(&floored).tricks.unwrap().is_superset(found.tricks.unwrap()));
        }
    }
}
