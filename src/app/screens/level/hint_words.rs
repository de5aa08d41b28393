//! What a hint, the solver and the coach say under the board.

use bevy_egui::egui::Color32;

use super::Shown;
use crate::{
    app::{
        play::{hints::Grade, solver::Solver},
        services::words::count,
        view::{board::Route, tricks::Lesson, ui::theme},
    },
    puzzle::{Turns, format::printable},
    solver::KeyMoment,
};

pub(super) fn of(shown: &Shown) -> Option<(String, Color32)> {
    let (played, hint) = (&shown.played, shown.played.hint);
    let is_working = matches!(played.solver, Solver::Working(_));
    if (hint.is_awaited() && hint.grade().is_none()) || (played.autoplays && is_working) {
        return Some(("The solver is still thinking…".into(), theme::MUTED));
    }
    if played.autoplays {
        return Some(("The solver is playing. Move to take over.".into(), theme::GOLD));
    }
    let Some(grade) = hint.grade() else { return coach(shown) };
    let level = shown.game().level();
    let words = match grade {
        Grade::Nudge(index) => {
            let words: Vec<_> =
                level.about.nudges().nth(index)?.split_whitespace().take(200).collect();
            printable(&words.join(" ")).into()
        }
        Grade::Trick(trick) => Lesson::of(trick).nudge.into(),
        Grade::KeyMoment(None) => "The key moment…".into(),
        Grade::KeyMoment(Some(KeyMoment { mover, trick: Some(trick), .. })) => {
            format!("The key moment: {}.", Lesson::of(trick).moment(mover))
        }
        Grade::KeyMoment(Some(KeyMoment { mover, .. })) => {
            format!(
                "The key moment: {} helps {} for the last time.",
                mover.other().name(),
                mover.name()
            )
        }
        Grade::Stretch | Grade::WholeWay => return moves(shown, grade == Grade::WholeWay),
    };
    Some((words, theme::GOLD))
}

fn moves(shown: &Shown, is_whole_way: bool) -> Option<(String, Color32)> {
    let moves = shown.played.hint.moves();
    let (first, mut length) = (moves.first()?.brother, count(moves.len() as u64, "move"));
    if moves.len() > Route::MOST_MOVES {
        length += &format!(" (the next {} are drawn)", Route::MOST_MOVES);
    }
    let name = first.name();
    Some(match (is_whole_way, shown.game().level().board.turns) {
        (true, Turns::Free) => (
            format!("The whole way, in {length}. Follow the numbers; {name} goes first."),
            theme::GOLD,
        ),
        (true, Turns::Alternate) => (format!("The whole way for both, in {length}."), theme::GOLD),
        (false, Turns::Free) => {
            (format!("{name} goes this way, in {length}."), theme::of_brother(first))
        }
        (false, Turns::Alternate) => (format!("The next {length}."), theme::GOLD),
    })
}

fn coach(shown: &Shown) -> Option<(String, Color32)> {
    let (game, table) =
        (shown.game(), shown.played.solver.table().filter(|_| shown.settings.coach)?);
    let total = game.moves() + table.remaining(game.position())?;
    let colour = if Some(total) == shown.par() { theme::GOOD } else { theme::GOLD };
    Some((format!("Coach: you can still win in {} in all.", count(total, "move")), colour))
}
