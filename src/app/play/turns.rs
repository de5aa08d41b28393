//! Applies each action to the game, and announces what happened.

use bevy::prelude::*;

use super::level::{self, At, InSight, OpenLevel, Played};
use crate::puzzle::{
    Brother, Direction, Game, Move, Position, Refusal, Turns,
    rules::{self, Stride},
};

pub fn plugin(app: &mut App) {
    app.add_observer(take_turn).add_observer(move_brothers);
}

/// What keys, pads, the pointer and the HUD's buttons all ask of a game.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves a brother; with none named, whoever is active when the action is applied.
    Go(Option<Brother>, Direction),
    /// Under `Alternate`, the active brother waits and the other moves again.
    GoAgain(Direction),
    /// Changes brother, or under `Alternate` waits.
    Switch,
    /// Several moves as one undo step.
    Walk(Vec<Move>),
    /// A move that the solver makes.
    Guided(Move),
    Undo(usize),
    Redo,
    Restart,
}

/// Something has happened to a game: the player's, or a replay.
#[derive(EntityEvent, Clone, Debug)]
pub struct Turned {
    #[event_target]
    pub level: Entity,
    pub before: Position,
    pub outcome: Outcome,
}

#[derive(Clone, Debug)]
pub enum Outcome {
    Moved(Vec<Stride>),
    Refused {
        step: Move,
        why: Refusal,
    },
    /// The other brother became active.
    Chose,
    /// The position jumped: undo, redo or restart.
    Rewound,
}

/// The player has just brought both brothers to the exit.
#[derive(EntityEvent)]
pub struct Won {
    #[event_target]
    pub level: Entity,
}

/// While a replay hides the player's game, actions do nothing.
type InPlay = (With<Played>, With<InSight>);

fn take_turn(
    action: On<Action>,
    played: Single<(Entity, &mut OpenLevel), InPlay>,
    mut commands: Commands,
) {
    let (level, mut open) = played.into_inner();
    let (before, game) = (open.game.position(), &mut open.game);
    let (active, alternate) = (game.active(), game.level().board.turns == Turns::Alternate);
    let outcome = match *action {
        Action::Undo(steps) => {
            ((0..steps).filter(|_| game.undo()).count() > 0).then_some(Outcome::Rewound)
        }
        Action::Redo => game.redo().then_some(Outcome::Rewound),
        Action::Restart => game.restart().then_some(Outcome::Rewound),
        _ if game.is_won() => None,
        Action::GoAgain(way) if alternate && game.moves() > 0 => {
            make(game, &[Move::wait(active), Move::go(active.other(), way)])
        }
        Action::GoAgain(way) => make(game, &[Move::go(active, way)]),
        Action::Go(brother, way) => make(game, &[Move::go(brother.unwrap_or(active), way)]),
        Action::Switch if alternate => make(game, &[Move::wait(active)]),
        Action::Switch => {
            game.choose(active.other());
            Some(Outcome::Chose)
        }
        Action::Walk(ref moves) => make(game, moves),
        Action::Guided(step) => make(game, &[step]),
    };
    let Some(outcome) = outcome else { return };
    let could_win = matches!(outcome, Outcome::Moved(_)) || *action == Action::Redo;
    commands.trigger(Turned { level, before, outcome });
    if could_win && game.is_won() {
        commands.trigger(Won { level });
    }
}

/// Makes moves as one undo step. `None` if there are none.
pub(super) fn make(game: &mut Game, moves: &[Move]) -> Option<Outcome> {
    let strides: Vec<_> = rules::strides(&game.level().board, game.position(), moves).collect();
    match game.play(moves) {
        Ok(()) => (!strides.is_empty()).then_some(Outcome::Moved(strides)),
        Err(why) => Some(Outcome::Refused { step: moves[strides.len()], why }),
    }
}

fn move_brothers(
    turned: On<Turned>,
    levels: Query<&OpenLevel>,
    mut brothers: Query<(&level::Brother, &ChildOf, &mut At)>,
) -> Result {
    let position = levels.get(turned.level)?.game.position();
    for (brother, _, mut at) in brothers.iter_mut().filter(|(_, of, _)| of.parent() == turned.level)
    {
        at.0 = position.of(brother.0);
    }
    Ok(())
}
