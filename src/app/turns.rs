//! Applies each action to the game, and announces what happened.

use bevy::prelude::*;

use super::levels::Session;
use crate::puzzle::{
    Brother, Direction, Game, Move, Refusal, Turns,
    rules::{self, Stride},
};

pub fn plugin(app: &mut App) {
    app.add_observer(act);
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

/// What an action did.
#[derive(Event, Clone, Debug)]
pub enum Turned {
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
#[derive(Event)]
pub struct Won;

fn act(action: On<Action>, mut session: ResMut<Session>, mut commands: Commands) {
    let game = &mut session.game;
    let (active, alternate) = (game.active(), game.level().board.turns == Turns::Alternate);
    let turned = match *action {
        Action::Undo(steps) => {
            ((0..steps).filter(|_| game.undo()).count() > 0).then_some(Turned::Rewound)
        }
        Action::Redo => game.redo().then_some(Turned::Rewound),
        Action::Restart => game.restart().then_some(Turned::Rewound),
        _ if game.is_won() => None,
        Action::GoAgain(way) if alternate && game.moves() > 0 => {
            make(game, &[Move::wait(active), Move::go(active.other(), way)])
        }
        Action::GoAgain(way) => make(game, &[Move::go(active, way)]),
        Action::Go(brother, way) => make(game, &[Move::go(brother.unwrap_or(active), way)]),
        Action::Switch if alternate => make(game, &[Move::wait(active)]),
        Action::Switch => {
            game.choose(active.other());
            Some(Turned::Chose)
        }
        Action::Walk(ref moves) => make(game, moves),
        Action::Guided(step) => {
            game.mark_helped();
            make(game, &[step])
        }
    };
    let Some(turned) = turned else { return };
    commands.trigger(turned);
    if game.is_won() && !matches!(*action, Action::Undo(_)) {
        commands.trigger(Won);
    }
}

/// Makes moves as one undo step. `None` if there are none.
pub fn make(game: &mut Game, moves: &[Move]) -> Option<Turned> {
    let strides: Vec<_> = rules::strides(&game.level().board, game.position(), moves).collect();
    match game.play(moves) {
        Ok(()) => (!strides.is_empty()).then_some(Turned::Moved(strides)),
        Err(why) => Some(Turned::Refused { step: moves[strides.len()], why }),
    }
}
