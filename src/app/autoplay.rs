//! The solver plays on from here, until the player does anything.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Step, hints,
    levels::{LevelOpened, Session},
    navigation::{Screen, on},
    settings::Settings,
    solver::Solver,
    turns::Action,
};
use crate::puzzle::Move;

pub fn plugin(app: &mut App) {
    app.add_observer(toggle)
        .add_observer(|_: On<LevelOpened>, mut commands: Commands| {
            commands.remove_resource::<Autoplay>()
        })
        .add_observer(take_over)
        .add_systems(
            Update,
            play.after(Step::Input).before(Step::Present).run_if(
                resource_exists::<Autoplay>
                    .and_then(on(Screen::Level))
                    .and_then(super::window::is_focused),
            ),
        );
}

/// There while the solver plays.
#[derive(Resource, Default)]
pub struct Autoplay {
    /// `None` until the solver has answered.
    plan: Option<std::vec::IntoIter<Move>>,
    metronome: Metronome,
}

/// Paces moves that the player only watches.
#[derive(Default)]
pub struct Metronome {
    next: f64,
}

impl Metronome {
    pub fn ticks(&mut self, time: &Time<Real>, settings: &Settings) -> bool {
        let now = time.elapsed_secs_f64();
        let due = now >= self.next;
        if due {
            self.next = now + 0.08 + 0.16 * f64::from(settings.animation.duration());
        }
        due
    }
}

#[derive(Event)]
pub struct ToggleAutoplay;

fn toggle(_: On<ToggleAutoplay>, playing: Option<Res<Autoplay>>, mut commands: Commands) {
    match playing {
        Some(_) => commands.remove_resource::<Autoplay>(),
        None => commands.init_resource::<Autoplay>(),
    }
}

fn take_over(action: On<Action>, mut commands: Commands) {
    if !matches!(*action, Action::Guided(_)) {
        commands.remove_resource::<Autoplay>();
    }
}

fn play(
    mut autoplay: ResMut<Autoplay>,
    mut session: ResMut<Session>,
    solver: Res<Solver>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut commands: Commands,
) {
    commands.write_message(RequestRedraw);
    let Autoplay { plan, metronome } = &mut *autoplay;
    if plan.is_none() {
        *plan = hints::consult(&solver, &mut session, &mut commands).map(Vec::into_iter);
    }
    let Some(plan) = plan else { return };
    if metronome.ticks(&time, &settings)
        && let Some(step) = plan.next()
    {
        commands.trigger(Action::Guided(step));
    }
    if plan.len() == 0 {
        commands.remove_resource::<Autoplay>();
    }
}
