//! Tells a player who can no longer win, but not so soon as to spoil spotting it. Also the coach.

use bevy::prelude::*;

use super::{
    Step,
    levels::{LevelOpened, Session},
    navigation::{Screen, showing},
    replay::Replay,
    settings::Settings,
    solver::Solver,
    turns::Turned,
};

/// How many moves a player may make in a dead end before being told.
const GRACE_MOVES: u32 = 10;

pub fn plugin(app: &mut App) {
    let may_change = resource_exists_and_changed::<Solver>
        .or_else(resource_exists_and_changed::<Session>)
        .or_else(resource_changed::<Settings>);
    app.init_resource::<DeadEnd>()
        .add_observer(|_: On<LevelOpened>, mut dead_end: ResMut<DeadEnd>| *dead_end = default())
        .add_observer(|_: On<Turned>, mut commands: Commands| commands.run_system_cached(assess))
        .add_observer(|_: On<Stuck>, mut dead_end: ResMut<DeadEnd>| dead_end.announced = true)
        .add_systems(
            Update,
            (coach.run_if(showing(Screen::Level)), assess.run_if(may_change))
                .chain()
                .in_set(Step::Present)
                .run_if(resource_exists::<Solver>),
        );
}

/// The player asked for help where there is no way on.
#[derive(Event)]
pub struct Stuck;

#[derive(Resource, Default)]
pub struct DeadEnd {
    /// Whether the notice is up.
    pub announced: bool,
    /// How many undos lead back to a position that can win; `None` if the level has none.
    pub undos: Option<usize>,
}

fn assess(
    session: Res<Session>,
    solver: Res<Solver>,
    settings: Res<Settings>,
    mut dead_end: ResMut<DeadEnd>,
) {
    let Some(table) = solver.table() else { return };
    let game = &session.game;
    let lost = game.past().take_while(|&(position, _)| table.remaining(position).is_none());
    let (undos, moves_when_lost) =
        lost.fold((0, game.moves()), |(undos, _), (_, moves)| (undos + 1, moves));
    let overdue =
        (settings.coach && game.is_helped()) || game.moves() - moves_when_lost >= GRACE_MOVES;
    *dead_end = DeadEnd {
        announced: undos > 0 && (dead_end.announced || overdue),
        undos: solver.par(game).map(|_| undos),
    };
}

fn coach(
    mut session: ResMut<Session>,
    solver: Res<Solver>,
    settings: Res<Settings>,
    replay: Option<Res<Replay>>,
) {
    let game = &session.game;
    if settings.coach
        && solver.table().is_some()
        && replay.is_none()
        && !game.is_won()
        && !game.is_helped()
    {
        session.game.mark_helped();
    }
}
