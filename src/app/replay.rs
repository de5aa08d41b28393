//! After a win: watching your best run or the shortest, and taking over at any point.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Step,
    autoplay::{Autoplay, Metronome},
    levels::{LevelOpened, Session},
    navigation::{Go, Screen, on},
    records::Progress,
    settings::Settings,
    solver::Solver,
    turns::{self, Turned},
};
use crate::puzzle::{Game, Move};

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(steer)
        .add_observer(|_: On<LevelOpened>, mut commands: Commands| {
            commands.remove_resource::<Replay>()
        })
        .add_systems(
            Update,
            roll.after(Step::Input).before(Step::Present).run_if(
                resource_exists::<Replay>
                    .and_then(on(Screen::Level))
                    .and_then(super::window::is_focused),
            ),
        );
}

/// Asks to watch a run.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Best,
    Shortest,
}

impl Watch {
    pub fn title(self) -> &'static str {
        match self {
            Self::Best => "Your best run",
            Self::Shortest => "The shortest way",
        }
    }
}

/// There while a run is watched. The session's game is then the run so far.
#[derive(Resource)]
pub struct Replay {
    pub subject: Watch,
    pub moves: Vec<Move>,
    pub rolling: bool,
    /// The player's own game, which comes back unless they take over.
    pub interrupted: Game,
    metronome: Metronome,
}

fn start(
    watch: On<Watch>,
    mut session: ResMut<Session>,
    (progress, solver, time, settings): (
        Res<Progress>,
        Res<Solver>,
        Res<Time<Real>>,
        Res<Settings>,
    ),

    mut commands: Commands,
) {
    let mut game = Game::new(session.level().clone());
    let record = progress.records.get(session.key);
    let unaided =
        record.and_then(|record| record.unaided.as_ref()).filter(|_| *watch == Watch::Best);
    let moves = match *watch {
        Watch::Best => {
            unaided.or(record.and_then(|record| record.helped.as_ref())).map(|run| run.0.clone())
        }
        Watch::Shortest => solver.plan(&game),
    };
    let Some(moves) = moves else { return };
    // Taking over from a run that had help is a run with help.
    if unaided.is_none() {
        game.mark_helped();
    }
    if game.is_helped() {
        session.note_spoiler();
    }
    let interrupted = std::mem::replace(&mut session.game, game);
    let mut metronome = Metronome::default();
    // Spends the first tick, so that the start is seen.
    metronome.ticks(&time, &settings);
    commands.remove_resource::<Autoplay>();
    commands.insert_resource(Replay {
        subject: *watch,
        moves,
        rolling: true,
        interrupted,
        metronome,
    });
    commands.trigger(Turned::Rewound);
    commands.trigger(Go::To(Screen::Level));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Steer {
    /// Stops after this many moves.
    Seek(u32),
    PlayOrPause,
    TakeOver,
    Close,
}

fn steer(
    steer: On<Steer>,
    replay: If<ResMut<Replay>>,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    let (replay, game) = (replay.0.into_inner(), &mut session.game);
    let at_end = game.moves() as usize == replay.moves.len();
    match *steer {
        Steer::Seek(moves) => {
            replay.rolling = false;
            seek(game, &replay.moves, moves, &mut commands);
        }
        Steer::PlayOrPause => {
            replay.rolling = !replay.rolling;
            if at_end {
                seek(game, &replay.moves, 0, &mut commands);
            }
        }
        Steer::TakeOver if !at_end => commands.remove_resource::<Replay>(),
        Steer::TakeOver | Steer::Close => {
            *game = replay.interrupted.clone();
            commands.remove_resource::<Replay>();
            commands.trigger(Turned::Rewound);
        }
    }
}

fn seek(game: &mut Game, moves: &[Move], target: u32, commands: &mut Commands) {
    let (from, to) = (game.moves() as usize, moves.len().min(target as usize));
    (to..from).for_each(|_| _ = game.undo());
    let last = (from..to)
        .filter_map(|at| turns::make(game, &moves[at..=at]))
        .reduce(|_, _| Turned::Rewound);
    if let Some(turned) = last.or((to < from).then_some(Turned::Rewound)) {
        commands.trigger(turned);
    }
}

fn roll(
    mut replay: ResMut<Replay>,
    mut session: ResMut<Session>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if !replay.rolling {
        return;
    }
    commands.write_message(RequestRedraw);
    if replay.metronome.ticks(&time, &settings) {
        let next = session.game.moves() + 1;
        seek(&mut session.game, &replay.moves, next, &mut commands);
        replay.rolling = (next as usize) < replay.moves.len();
    }
}
