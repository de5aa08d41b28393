//! Hints: never unasked, always from the present position, always on a shortest way.

use bevy::prelude::*;

use super::{
    dead_ends::NoWayOn,
    help::{Aid, AnswerShown},
    level::{InSight, OpenLevel, Played},
    solver::Solver,
    turns::{Outcome, Turned},
};
use crate::{
    app::services::{notices::Notice, schedule::Step},
    puzzle::{Move, Turns},
};

/// Under `Alternate`, where a stretch is one move, the second grade shows this many instead.
const NEXT_FEW: usize = 8;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, Hint>()
        .add_observer(ask)
        .add_observer(follow)
        .add_systems(Update, find_plan.in_set(Step::Assess));
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Who should move, and where he is heading.
    Goal,
    /// That stretch.
    Stretch,
    /// The whole way for both.
    WholeWay,
}

#[derive(Component, Default)]
pub struct Hint {
    grade: Option<Grade>,
    /// A shortest way from the present position; empty until the solver has answered.
    plan: Vec<Move>,
    /// How many of its moves the hint shows.
    shown: usize,
}

impl Hint {
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    pub fn moves(&self) -> &[Move] {
        &self.plan[..self.shown]
    }

    /// What the first brother to move does before the other has to.
    pub fn first_stretch(&self) -> &[Move] {
        self.plan.chunk_by(|a, b| a.brother == b.brother).next().unwrap_or_default()
    }

    /// Shows as much of the plan as the grade allows.
    fn reveal(&mut self, level: &OpenLevel) {
        self.shown = match self.grade {
            Some(Grade::WholeWay) => self.plan.len(),
            Some(Grade::Stretch) if level.level().board.turns == Turns::Alternate => {
                NEXT_FEW.min(self.plan.len())
            }
            _ => self.first_stretch().len(),
        };
    }
}

/// Asks for a hint, or for more of it. After the whole way, it puts the hint away.
#[derive(Event)]
pub struct AskHint;

/// The hint has gone up a grade.
#[derive(Event)]
pub struct Hinted;

fn ask(
    _: On<AskHint>,
    played: Single<(&OpenLevel, &mut Hint), With<InSight>>,
    mut commands: Commands,
) {
    let (level, mut hint) = played.into_inner();
    hint.grade = match hint.grade {
        _ if level.game.is_won() => return,
        None => Some(Grade::Goal),
        Some(Grade::Goal) => Some(Grade::Stretch),
        Some(Grade::Stretch) => Some(Grade::WholeWay),
        Some(Grade::WholeWay) => return *hint = default(),
    };
    hint.reveal(level);
    commands.trigger(Hinted);
    commands.run_system_cached(find_plan);
}

/// Finds the plan for a hint that has none, as soon as the solver can give one.
fn find_plan(mut played: Query<(&OpenLevel, &Solver, &mut Hint)>, mut commands: Commands) {
    let Ok((level, solver, mut hint)) = played.single_mut() else { return };
    if hint.grade.is_none() || !hint.plan.is_empty() {
        return;
    }
    match consult(solver, level, Aid::Hint, &mut commands) {
        Some(plan) if plan.is_empty() => *hint = default(),
        Some(plan) => {
            hint.plan = plan;
            hint.reveal(level);
        }
        None => {}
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

/// A hint stays up while the player follows it, or takes another way that is as short.
fn follow(turned: On<Turned>, mut played: Query<(&OpenLevel, &Solver, &mut Hint)>) {
    let Ok((level, solver, mut hint)) = played.get_mut(turned.level) else { return };
    let made: Vec<_> = match &turned.outcome {
        Outcome::Moved(strides) => strides.iter().map(|stride| stride.step).collect(),
        Outcome::Rewound => return *hint = default(),
        Outcome::Refused { .. } | Outcome::Chose => return,
    };
    let Some(table) = solver.table().filter(|_| !hint.plan.is_empty()) else { return };
    let remaining = table.remaining(level.game.position());
    if remaining.is_none_or(|left| left as usize + made.len() != hint.plan.len())
        || made.len() >= hint.shown
    {
        *hint = default();
    } else if hint.plan.starts_with(&made) {
        hint.plan.drain(..made.len());
        hint.shown -= made.len();
    } else {
        hint.plan = solver.plan(&level.game).unwrap_or_default();
        hint.reveal(level);
    }
}
