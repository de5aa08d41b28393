//! The solver plays on from here, until the player does anything.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    help::Aid,
    hints,
    level::{InSight, OpenLevel, Played},
    metronome::Metronome,
    solver::Solver,
    turns::Action,
};
use crate::{
    app::services::{
        focus::is_focused,
        navigation::{Screen, on},
        schedule::Step,
        settings::Settings,
    },
    puzzle::Move,
};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle).add_observer(take_over).add_systems(
        Update,
        play_on.in_set(Step::Advance).run_if(on(Screen::Level).and_then(is_focused)),
    );
}

/// On the level while the solver plays it.
#[derive(Component, Default)]
pub struct Autoplay {
    /// `None` until the solver has answered.
    plan: Option<std::vec::IntoIter<Move>>,
    metronome: Metronome,
}

#[derive(Event)]
pub struct ToggleAutoplay;

fn toggle(
    _: On<ToggleAutoplay>,
    played: Single<(Entity, Has<Autoplay>), With<Played>>,
    mut commands: Commands,
) {
    match *played {
        (level, true) => commands.entity(level).remove::<Autoplay>(),
        (level, false) => commands.entity(level).insert(Autoplay::default()),
    };
}

fn take_over(action: On<Action>, level: Single<Entity, With<Autoplay>>, mut commands: Commands) {
    if !matches!(*action, Action::Guided(_)) {
        commands.entity(*level).remove::<Autoplay>();
    }
}

fn play_on(
    played: Single<(Entity, &OpenLevel, &Solver, &mut Autoplay), With<InSight>>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    commands.write_message(RequestRedraw);
    let (entity, level, solver, mut autoplay) = played.into_inner();
    let Autoplay { plan, metronome } = &mut *autoplay;
    if plan.is_none() {
        *plan = hints::consult(solver, level, Aid::Autoplay, &mut commands).map(Vec::into_iter);
    }
    let Some(plan) = plan else { return };
    if metronome.ticks(&time, &settings)
        && let Some(step) = plan.next()
    {
        commands.trigger(Action::Guided(step));
    }
    if plan.len() == 0 {
        commands.entity(entity).remove::<Autoplay>();
    }
}
