//! The ladder of hints: a nudge in words, the key moment, the next stretch, the whole way. Never
//! unasked, and whatever the solver shows is true of the present position.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    dead_ends::NoWayOn,
    help::{Aid, AnswerShown},
    level::{InSight, OpenLevel, Played},
    solver::Solver,
    tricks::{self, LevelTricks, TrickSearch},
    turns::{Outcome, Turned},
};
use crate::{
    app::services::{jobs::Jobs, notices::Notice, schedule::Step},
    puzzle::{Board, Move, Trick, Tricks, Turns},
    solver::{KeyMoment, key_moment},
};

/// Under `Alternate`, where a stretch is one move, [`Grade::Stretch`] shows this many instead.
const NEXT_FEW: usize = 8;

/// An author's hint goes after so many moves: the game cannot tell when it has come true, and a
/// long one covers part of the board.
const NUDGE_LASTS: usize = 8;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, Hint>()
        .add_observer(ask)
        .add_observer(follow)
        .add_systems(Update, answer.in_set(Step::Assess).after(tricks::find));
}

/// How much a hint gives away, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// One of the author's hints, counted from 0.
    Nudge(usize),
    /// In place of those, the next trick that the position needs.
    Trick(Trick),
    /// `None` while it is being found again after a move.
    KeyMoment(Option<KeyMoment>),
    Stretch,
    WholeWay,
}

/// Asks for a hint, or for more of it. After the whole way, it puts the hint away.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskHint {
    More,
    /// Skips the words and the key moment.
    Moves,
}

/// The player has asked for a hint.
#[derive(Event)]
pub struct Hinted;

#[derive(Component, Default)]
pub struct Hint {
    grade: Option<Grade>,
    /// Presses that wait for the solver.
    asked: VecDeque<AskHint>,
    /// A shortest way from the present position, or empty until one is wanted.
    plan: Vec<Move>,
    /// How many of its moves the hint shows.
    shown: usize,
    needed: TrickSearch,
    /// The trick that the words or the ghosts are about.
    subject: Option<Trick>,
    /// The author's hint that was shown last, where the ladder begins again.
    nudge: usize,
    moves_since_press: usize,
}

impl Hint {
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn is_awaited(&self) -> bool {
        !self.asked.is_empty()
    }

    /// Whether a move has been made, and the subject may no longer be needed.
    pub fn is_in_doubt(&self) -> bool {
        self.subject.is_some() && self.needed.answer().is_none()
    }

    pub fn moves(&self) -> &[Move] {
        &self.plan[..self.shown]
    }

    /// Of the moves shown, what the first brother does before the other has to.
    pub fn first_stretch(&self) -> &[Move] {
        stretch(self.moves())
    }

    fn show(&mut self, grade: Option<Grade>, board: &Board) {
        self.grade = grade;
        self.nudge = match grade {
            Some(Grade::Nudge(index)) => index,
            Some(_) => 0,
            None => self.nudge,
        };
        self.subject = match grade {
            Some(Grade::Trick(trick)) => Some(trick),
            Some(Grade::KeyMoment(moment)) => moment.map_or(self.subject, |moment| moment.trick),
            _ => None,
        };
        self.shown = match grade {
            Some(Grade::WholeWay) => self.plan.len(),
            Some(Grade::Stretch) if board.turns == Turns::Alternate => {
                NEXT_FEW.min(self.plan.len())
            }
            Some(Grade::Stretch) => stretch(&self.plan).len(),
            _ => 0,
        };
    }

    /// The author's hint that comes next, if the ladder has not gone past them.
    fn next_nudge(&self, level: &OpenLevel) -> Option<Grade> {
        let from = match self.grade {
            None => self.nudge,
            Some(Grade::Nudge(index)) => index + 1,
            Some(_) => return None,
        };
        level.level().about.nudges().nth(from).map(|_| Grade::Nudge(from))
    }

    /// The step above the words or none, given what the level and the present position need.
    fn above_words(&self, level: &OpenLevel, of_level: Tricks, needed: Tricks) -> Grade {
        let are_behind = !of_level.is_empty() && of_level.is_disjoint(needed);
        let moment = self.key_moment(level, needed);
        let trick = moment.and_then(|moment| moment.trick).filter(|_| self.grade.is_none());
        let words = self.next_nudge(level).filter(|_| !are_behind).or(trick.map(Grade::Trick));
        words.or(moment.map(|_| Grade::KeyMoment(moment))).unwrap_or(Grade::Stretch)
    }

    fn key_moment(&self, level: &OpenLevel, needed: Tricks) -> Option<KeyMoment> {
        key_moment(&level.level().board, level.game.position(), &self.plan, needed)
    }
}

fn stretch(moves: &[Move]) -> &[Move] {
    moves.chunk_by(|a, b| a.brother == b.brother).next().unwrap_or_default()
}

fn ask(
    asked: On<AskHint>,
    played: Single<(&OpenLevel, &mut Hint), With<InSight>>,
    mut commands: Commands,
) {
    let (level, mut hint) = played.into_inner();
    if !level.game.is_won() {
        hint.asked.push_back(*asked);
        hint.moves_since_press = 0;
        commands.trigger(Hinted);
        commands.run_system_cached(answer);
    }
}

/// Climbs one step for each press, as soon as the solver allows.
fn answer(
    mut played: Query<(&OpenLevel, &Solver, &LevelTricks, &mut Hint)>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let Ok((level, solver, of_level, mut hint)) = played.single_mut() else { return };
    let board = &level.level().board;
    if let Some(table) = solver.table().filter(|_| hint.is_in_doubt()) {
        let needed = hint.needed.poll(level.level(), table, level.game.position(), &jobs);
        let Some(needed) = needed else { return };
        if hint.subject.is_some_and(|trick| !needed.contains(trick)) {
            hint.show(None, board);
        }
    }
    while hint.is_awaited() || hint.grade == Some(Grade::KeyMoment(None)) {
        let (press, hint) = (hint.asked.front().copied(), &mut *hint);
        // An author's words need no solver.
        if let (Solver::Refused(_), Some(AskHint::More), Some(nudge)) =
            (solver, press, hint.next_nudge(level))
        {
            commands.trigger(AnswerShown { level: level.key(), by: Aid::Hint });
            hint.show(Some(nudge), board);
            hint.asked.pop_front();
            continue;
        }
        if hint.plan.is_empty() {
            let Some(plan) = consult(solver, level, Aid::Hint, &mut commands) else { return };
            hint.plan = plan;
        }
        let Some(table) = solver.table().filter(|_| !hint.plan.is_empty()) else {
            return *hint = default();
        };
        let grade = match (press, hint.grade) {
            (Some(_), Some(Grade::WholeWay)) => None,
            (Some(_), Some(Grade::Stretch)) => Some(Grade::WholeWay),
            (Some(AskHint::Moves), _) | (Some(_), Some(Grade::KeyMoment(_))) => {
                Some(Grade::Stretch)
            }
            _ => {
                let needed = hint.needed.poll(level.level(), table, level.game.position(), &jobs);
                let (Some(needed), Some(of_level)) = (needed, of_level.answer()) else { return };
                match press {
                    Some(_) => Some(hint.above_words(level, of_level, needed)),
                    None => hint.key_moment(level, needed).map(Some).map(Grade::KeyMoment),
                }
            }
        };
        hint.show(grade, board);
        hint.asked.pop_front();
    }
}

/// Asks the solver the way on, to show it. `None` while it is working. If there is no way, the
/// plan is empty and the player is told why.
pub(super) fn consult(
    solver: &Solver,
    level: &OpenLevel,
    by: Aid,
    commands: &mut Commands,
) -> Option<Vec<Move>> {
    match solver {
        Solver::Working(_) => return None,
        Solver::Refused(why) => {
            commands.trigger(Notice::Problem(format!("No hints here, as it is {why}")))
        }
        Solver::Done(_) if level.game.is_won() => {}
        Solver::Done(_) => {
            commands.trigger(AnswerShown { level: level.key(), by });
            match solver.plan(&level.game) {
                Some(plan) => return Some(plan),
                None => commands.trigger(NoWayOn),
            }
        }
    }
    Some(Vec::new())
}

/// A trick's words and key moment stay up while it is needed. Moves stay up while the player
/// follows them, or takes another way that is as short.
fn follow(turned: On<Turned>, mut played: Query<(&OpenLevel, &Solver, &mut Hint)>) {
    let Ok((level, solver, hint)) = played.get_mut(turned.level) else { return };
    let (hint, game, board) = (hint.into_inner(), &level.game, &level.level().board);
    let made: Vec<_> = match &turned.outcome {
        Outcome::Moved(strides) if !game.is_won() => {
            strides.iter().map(|stride| stride.step).collect()
        }
        Outcome::Moved(_) | Outcome::Rewound => return *hint = default(),
        Outcome::Refused { .. } | Outcome::Chose => return,
    };
    let remaining = solver.table().and_then(|table| table.remaining(game.position()));
    let (plan, shown) = (std::mem::take(&mut hint.plan), hint.shown);
    hint.needed = default();
    hint.moves_since_press += made.len();
    let grade = hint.grade.and_then(|grade| match grade {
        Grade::Nudge(_) => (hint.moves_since_press < NUDGE_LASTS).then_some(grade),
        _ if remaining.is_none() => None,
        Grade::Trick(_) => Some(grade),
        Grade::KeyMoment(_) => Some(Grade::KeyMoment(None)),
        Grade::Stretch | Grade::WholeWay => {
            let is_as_short =
                remaining == plan.len().checked_sub(made.len()).map(|left| left as u32);
            (is_as_short && made.len() < shown).then_some(grade)
        }
    });
    if !matches!(grade, Some(Grade::Stretch | Grade::WholeWay)) {
        hint.show(grade, board);
    } else if let Some(rest) = plan.strip_prefix(&made[..]) {
        (hint.plan, hint.shown) = (rest.into(), shown - made.len());
    } else {
        hint.plan = solver.plan(game).unwrap_or_default();
        hint.show(grade, board);
    }
}
