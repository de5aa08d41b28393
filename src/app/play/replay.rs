//! Watching a run on a second board, and taking over at any point.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    autoplay::Autoplay,
    help::{Aid, AnswerShown},
    level::{InSight, OpenLevel, Played},
    metronome::Metronome,
    solver::Solver,
    turns::{self, Outcome, Turned},
};
use crate::{
    app::services::{
        focus::is_focused,
        navigation::{Go, Screen, on},
        schedule::Step,
        settings::Settings,
    },
    puzzle::{Game, Move},
    store::Record,
};

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(steer).add_systems(
        Update,
        roll.in_set(Step::Advance).run_if(on(Screen::Level).and_then(is_focused)),
    );
}

/// Asks to watch a run of the level being played.
#[derive(Event, Clone, Debug)]
pub enum Watch {
    Best(Record),
    Shortest,
}

/// On the level that shows a run being watched. Its game is the run so far.
#[derive(Component)]
pub struct Replay {
    pub title: &'static str,
    moves: Vec<Move>,
    rolling: bool,
    metronome: Metronome,
}

impl Replay {
    pub fn length(&self) -> u32 {
        self.moves.len() as u32
    }

    pub fn is_rolling(&self) -> bool {
        self.rolling
    }
}

fn start(
    watch: On<Watch>,
    played: Single<(Entity, &OpenLevel, &Solver), With<InSight>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (entity, level, solver) = *played;
    let game = Game::new(level.level().clone());
    let (title, by, moves) = match &*watch {
        Watch::Best(Record { unaided, helped, .. }) => {
            let moves = unaided.as_ref().or(helped.as_ref()).map(|run| run.0.clone());
            ("Your best run", Aid::Record { helped: unaided.is_none() }, moves)
        }
        Watch::Shortest => ("The shortest way", Aid::ShortestWay, solver.plan(&game)),
    };
    let Some(moves) = moves else { return };
    let mut metronome = Metronome::default();
    // Spends the first tick, so that the start is seen.
    metronome.ticks(&time, &settings);
    let replay = Replay { title, moves, rolling: true, metronome };
    commands.entity(entity).remove::<(InSight, Autoplay)>();
    commands.spawn((OpenLevel::new(game), replay, InSight, ChildOf(entity)));
    commands.trigger(AnswerShown { level: level.key(), by });
    commands.trigger(Go::To(Screen::Level));
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Steer {
    /// Stops after this many moves.
    Seek(u32),
    PlayOrPause,
    /// Plays on from here. Undo leads back to the player's own run.
    TakeOver,
    Close,
}

fn steer(
    steer: On<Steer>,
    watched: Single<(Entity, &mut OpenLevel, &mut Replay), Without<Played>>,
    played: Single<(Entity, &mut OpenLevel), With<Played>>,
    mut commands: Commands,
) {
    let ((entity, mut shown, mut replay), (level, mut own)) =
        (watched.into_inner(), played.into_inner());
    let at_end = shown.game.moves() == replay.length();
    match *steer {
        Steer::Seek(moves) => {
            replay.rolling = false;
            seek(entity, &mut shown.game, &replay.moves, moves, &mut commands);
        }
        Steer::PlayOrPause => {
            replay.rolling = !replay.rolling;
            if at_end {
                seek(entity, &mut shown.game, &replay.moves, 0, &mut commands);
            }
        }
        Steer::TakeOver | Steer::Close => {
            if matches!(*steer, Steer::TakeOver) && !at_end {
                let before = own.game.position();
                let interrupted = std::mem::replace(&mut own.game, shown.game.clone());
                own.game.forget_redo();
                own.game.absorb(&interrupted);
                commands.trigger(Turned { level, before, outcome: Outcome::Rewound });
            }
            commands.entity(entity).despawn();
            commands.entity(level).insert(InSight);
        }
    }
}

fn seek(level: Entity, game: &mut Game, moves: &[Move], target: u32, commands: &mut Commands) {
    let (before, from, to) =
        (game.position(), game.moves() as usize, moves.len().min(target as usize));
    (to..from).for_each(|_| _ = game.undo());
    let last = (from..to)
        .filter_map(|at| turns::make(game, &moves[at..=at]))
        .reduce(|_, _| Outcome::Rewound);
    if let Some(outcome) = last.or((to < from).then_some(Outcome::Rewound)) {
        commands.trigger(Turned { level, before, outcome });
    }
}

fn roll(
    watched: Single<(Entity, &mut OpenLevel, &mut Replay)>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let (entity, mut shown, mut replay) = watched.into_inner();
    if !replay.rolling {
        return;
    }
    commands.write_message(RequestRedraw);
    if replay.metronome.ticks(&time, &settings) {
        let next = shown.game.moves() + 1;
        seek(entity, &mut shown.game, &replay.moves, next, &mut commands);
        replay.rolling = shown.game.moves() == next && next < replay.length();
    }
}
