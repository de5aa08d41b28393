//! Hints: never unasked, always from the present position, always on a shortest way.

use bevy::prelude::*;

use super::{
    Step,
    audio::Sound,
    board::Route,
    dead_ends::Stuck,
    levels::{LevelOpened, Session},
    notices::Notice,
    solver::Solver,
    turns::Turned,
};
use crate::puzzle::{Move, Turns};

/// Under `Alternate`, where a stretch is one move, the second grade shows this many instead.
const NEXT_FEW: usize = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(|_: On<LevelOpened>, mut hint: ResMut<Hint>| *hint = default())
        .add_observer(ask)
        .add_observer(follow)
        .add_systems(Update, refresh.in_set(Step::Present).run_if(resource_exists::<Solver>));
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

#[derive(Resource, Default)]
pub struct Hint {
    pub grade: Option<Grade>,
    /// A shortest way from the present position; empty until the solver has answered.
    plan: Vec<Move>,
    /// How many of its moves the hint shows.
    shown: usize,
    pub route: Route,
}

impl Hint {
    pub fn moves(&self) -> &[Move] {
        &self.plan[..self.shown]
    }

    /// Shows as much of the plan as the grade allows.
    fn reveal(&mut self, session: &Session) {
        let stretch =
            self.plan.chunk_by(|a, b| a.brother == b.brother).next().map_or(0, <[Move]>::len);
        let shown = match self.grade {
            Some(Grade::WholeWay) => self.plan.len(),
            Some(Grade::Stretch) if session.level().board.turns == Turns::Alternate => {
                NEXT_FEW.min(self.plan.len())
            }
            _ => stretch,
        };
        self.show(shown, session);
    }

    fn show(&mut self, moves: usize, session: &Session) {
        self.shown = moves;
        self.route = Route::new(&session.level().board, session.game.position(), self.moves());
    }
}

/// Asks for a hint, or for more of it. After the whole way, it puts the hint away.
#[derive(Event)]
pub struct AskHint;

fn ask(_: On<AskHint>, session: Res<Session>, mut hint: ResMut<Hint>, mut commands: Commands) {
    hint.grade = match hint.grade {
        _ if session.game.is_won() => return,
        None => Some(Grade::Goal),
        Some(Grade::Goal) => Some(Grade::Stretch),
        Some(Grade::Stretch) => Some(Grade::WholeWay),
        Some(Grade::WholeWay) => return *hint = default(),
    };
    hint.reveal(&session);
    commands.trigger(Sound::Hint);
    commands.run_system_cached(refresh);
}

/// Finds the plan for a hint that has none, as soon as the solver can give one.
fn refresh(
    mut hint: ResMut<Hint>,
    mut session: ResMut<Session>,
    solver: Res<Solver>,
    mut commands: Commands,
) {
    if hint.grade.is_none() || !hint.plan.is_empty() {
        return;
    }
    match consult(&solver, &mut session, &mut commands) {
        Some(plan) if plan.is_empty() => *hint = default(),
        Some(plan) => {
            hint.plan = plan;
            hint.reveal(&session);
        }
        None => {}
    }
}

/// Asks the solver the way on, which counts as help. `None` while it is working. If there is no
/// way, the plan is empty and the player is told why.
pub fn consult(
    solver: &Solver,
    session: &mut ResMut<Session>,
    commands: &mut Commands,
) -> Option<Vec<Move>> {
    match solver {
        Solver::Working(_) => return None,
        Solver::Refused(why) => {
            commands.trigger(Notice::Problem(format!("No hints here, as it is {why}")))
        }
        Solver::Done(_) if session.game.is_won() => {}
        Solver::Done(_) => {
            session.game.mark_helped();
            match solver.plan(&session.game) {
                Some(plan) => return Some(plan),
                None => commands.trigger(Stuck),
            }
        }
    }
    Some(Vec::new())
}

/// A hint stays up while the player follows it, or takes another way that is as short.
fn follow(turned: On<Turned>, session: Res<Session>, solver: Res<Solver>, mut hint: ResMut<Hint>) {
    let made: Vec<_> = match &*turned {
        Turned::Moved(strides) => strides.iter().map(|stride| stride.step).collect(),
        Turned::Rewound => return *hint = default(),
        Turned::Refused { .. } | Turned::Chose => return,
    };
    let Some(table) = solver.table().filter(|_| !hint.plan.is_empty()) else { return };
    let remaining = table.remaining(session.game.position());
    if remaining.is_none_or(|left| left as usize + made.len() != hint.plan.len())
        || made.len() >= hint.shown
    {
        *hint = default();
    } else if hint.plan.starts_with(&made) {
        hint.plan.drain(..made.len());
        let left = hint.shown - made.len();
        hint.show(left, &session);
    } else {
        hint.plan = solver.plan(&session.game).unwrap_or_default();
        hint.reveal(&session);
    }
}
