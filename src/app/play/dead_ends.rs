//! Tells a player who can no longer win, but not so soon as to spoil spotting it. Also the coach.

use bevy::prelude::*;

use super::{
    help::{Aid, AnswerShown},
    level::{InSight, OpenLevel, Played},
    solver::Solver,
    turns::{Outcome, Turned},
};
use crate::{
    app::services::{
        navigation::{Screen, showing},
        schedule::Step,
        settings::Settings,
    },
    puzzle::{Brother, Game, Position, rules},
};

/// How many moves a player may try in a dead end before being told.
const GRACE_MOVES: u32 = 10;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Played, DeadEnd>()
        .add_observer(assess_turn)
        .add_observer(|_: On<NoWayOn>, mut dead_end: Single<&mut DeadEnd>| {
            dead_end.announced = true
        })
        .add_systems(
            Update,
            (coach.run_if(showing(Screen::Level)), assess_changes).chain().in_set(Step::Assess),
        );
}

/// The player asked for help where there is no way on.
#[derive(Event)]
pub(super) struct NoWayOn;

#[derive(Component, Default)]
pub struct DeadEnd {
    announced: bool,
    undos: Option<usize>,
    /// The moves that were refused in it.
    bumps: u32,
}

impl DeadEnd {
    /// Whether the notice is up.
    pub fn is_announced(&self) -> bool {
        self.announced
    }

    /// How many undos lead back to a position that can win; `None` if the level has none.
    pub fn undos(&self) -> Option<usize> {
        self.undos
    }

    fn assess(&mut self, game: &Game, solver: &Solver, settings: &Settings) {
        let Some(table) = solver.table() else {
            // Without the solver, only a position with no move at all is known to be lost.
            let announced = is_frozen(game);
            return *self = Self { announced, undos: game.past().nth(1).map(|_| 1), bumps: 0 };
        };
        let lost = game.past().take_while(|&(position, _)| table.remaining(position).is_none());
        let (undos, moves_when_lost) =
            lost.fold((0, game.moves()), |(undos, _), (_, moves)| (undos + 1, moves));
        let is_due = self.announced
            || solver.par(game).is_none()
            || is_frozen(game)
            || (settings.coach && game.is_helped())
            || game.moves() - moves_when_lost + self.bumps >= GRACE_MOVES;
        *self = Self {
            announced: undos > 0 && is_due,
            undos: solver.par(game).map(|_| undos),
            bumps: if undos > 0 { self.bumps } else { 0 },
        };
    }
}

/// Whether the level is not won and neither brother can take a step, whoever's turn it is.
fn is_frozen(game: &Game) -> bool {
    let board = &game.level().board;
    let can_move = |turn| {
        let mut moves = rules::successors(board, Position { turn, ..game.position() });
        moves.any(|(step, _)| step.direction.is_some())
    };
    !game.is_won() && !Brother::BOTH.into_iter().any(can_move)
}

/// At once, so that the very next key can take the offer to undo.
fn assess_turn(
    turned: On<Turned>,
    mut played: Query<(&OpenLevel, &Solver, &mut DeadEnd)>,
    settings: Res<Settings>,
) {
    if let Ok((level, solver, mut dead_end)) = played.get_mut(turned.level) {
        dead_end.bumps += u32::from(matches!(turned.outcome, Outcome::Refused { .. }));
        dead_end.assess(&level.game, solver, &settings);
    }
}

fn assess_changes(
    played: Single<(Ref<OpenLevel>, Ref<Solver>, &mut DeadEnd)>,
    settings: Res<Settings>,
) {
    let (level, solver, mut dead_end) = played.into_inner();
    if level.is_changed() || solver.is_changed() || settings.is_changed() {
        dead_end.assess(&level.game, &solver, &settings);
    }
}

fn coach(
    played: Single<(Ref<OpenLevel>, &Solver), With<InSight>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (level, solver) = played.into_inner();
    let is_news = level.is_changed() || !level.game.is_helped();
    if settings.coach && solver.table().is_some() && !level.game.is_won() && is_news {
        commands.trigger(AnswerShown { level: level.key(), by: Aid::Coach });
    }
}
