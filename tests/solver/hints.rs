//! What `plan` promises.

use emberbros::generator::random::{self, MazeKind};
use emberbros::puzzle::{Brother, Level, Turns, rules};
use emberbros::solver::{self, Engine};

use crate::plain::{self, sketch};
use crate::{table, wins};

fn planned(level: &Level, active: Brother) -> String {
    let table = table(level, Engine::Auto);
    solver::plan(&level.board, &table, level.start, active).unwrap().to_string()
}

#[test]
fn following_hints_from_any_reachable_position_wins_in_the_moves_promised() {
    let (mut followed, mut dead_ends) = (0, 0);
    for seed in 0..84 {
        let level = plain::level(5, 4, seed);
        let (board, table) = (&level.board, table(&level, Engine::Auto));
        for from in plain::distances(&level, level.start).into_keys() {
            let (mut at, mut active, mut moves) = (from, Brother::L, 0);
            while let Some(&hint) =
                solver::plan(board, &table, at, active).unwrap_or_default().0.first()
            {
                (at, active, moves) =
                    (rules::apply(board, at, hint).unwrap(), hint.brother, moves + 1);
            }
            assert_eq!(
                board.is_won(at).then_some(moves),
                table.remaining(from),
                "{}",
                sketch(&level)
            );
            *(if board.is_won(at) { &mut followed } else { &mut dead_ends }) += 1;
        }
    }
    assert!(followed > 1000 && dead_ends > 1000, "{followed} and {dead_ends}");
}

#[test]
fn a_plan_changes_brother_least_and_a_tie_goes_to_the_active_one() {
    for seed in 0..700 {
        let level = plain::level(8, 7, seed).with_turns(Turns::Free);
        let table = table(&level, Engine::Auto);
        let shortest = |at, next| {
            table.remaining(next).is_some_and(|left| table.remaining(at) == Some(left + 1))
        };
        let fewest = Brother::BOTH.map(|first| plain::changes(&level, first, shortest));
        for active in Brother::BOTH {
            let Some(plan) = solver::plan(&level.board, &table, level.start, active) else {
                continue;
            };
            let changes = Some(plan.stretches().count() as u32 - 1);
            assert_eq!(changes, fewest[0].min(fewest[1]), "{}", sketch(&level));
            assert_eq!(
                plan.0[0].brother == active,
                changes == fewest[active as usize],
                "{}",
                sketch(&level)
            );
        }
    }
}

#[test]
fn a_wide_open_level_is_one_brother_and_then_the_other() {
    let mut rows = vec![".".repeat(256); 256];
    rows[0].replace_range(..2, "ML");
    rows[255].replace_range(255.., "S");
    let level = Level::from_sketch(&rows.join("/")).unwrap();
    let plan =
        solver::plan(&level.board, &table(&level, Engine::Auto), level.start, Brother::L).unwrap();
    let stretches: Vec<_> = plan.stretches().map(|moves| (moves[0].brother, moves.len())).collect();
    assert_eq!(stretches, [(Brother::L, 509), (Brother::M, 510)]);
}

#[test]
fn plans_on_large_classic_mazes_replay_to_par() {
    for kind in MazeKind::CLASSIC {
        let mut winnable = (0..).filter_map(|seed| {
            let level = random::maze(kind, 300, 260, seed).unwrap().to_level().unwrap();
            let table = table(&level, Engine::Fields);
            Some((table.remaining(level.start)?, table, level))
        });
        let (par, table, level) = winnable.next().unwrap();
        let plan = solver::plan(&level.board, &table, level.start, Brother::M).unwrap();
        assert!(wins(&level, &plan) && plan.0.len() == par as usize, "{kind:?}");
    }
}

#[test]
fn under_alternate_turns_a_brother_with_time_to_spare_waits() {
    let level = Level::from_sketch("L..SM").unwrap().with_turns(Turns::Alternate);
    assert_eq!(planned(&level, Brother::L), "M:. L:e M:. L:e M:w L:e");
}

#[test]
fn the_active_brother_does_not_start_if_that_costs_a_change() {
    let level = Level::from_sketch("L.*SMB").unwrap();
    assert_eq!(planned(&level, Brother::L), "M:e L:eee M:ww");
}
