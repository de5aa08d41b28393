//! Reads and writes the store off the frame, in order, and finishes before the game exits.

use std::sync::mpsc;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::{
    Step,
    jobs::{Job, Jobs, Reply},
    notices::Notice,
};
use crate::{
    platform::IN_BROWSER,
    store::{SaveError, Store},
};

/// How long a change may wait for more before it is written.
const SETTLE_SECONDS: f64 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_failures.in_set(Step::Collect))
        .configure_sets(Last, Saving.after(bevy::window::ExitSystems))
        .add_systems(Last, finish.run_if(on_message::<AppExit>).after(Saving));
}

/// The systems in `Last` that send what has changed to the store.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

type Errand = Box<dyn FnOnce(&Store) + Send>;

#[derive(Resource)]
pub struct Saves {
    /// For what must be read before the first frame, and for paths.
    pub store: Store,
    /// `None` in a browser, whose storage is in memory and which has no other thread.
    errands: Option<mpsc::Sender<Errand>>,
    jobs: Jobs,
    failures: (Reply<SaveError>, Job<SaveError>),
}

impl Saves {
    pub fn new(store: Store, jobs: &Jobs) -> Self {
        let errands = (!IN_BROWSER).then(|| {
            let (sender, errands) = mpsc::channel::<Errand>();
            let store = store.clone();
            std::thread::spawn(move || errands.into_iter().for_each(|errand| errand(&store)));
            sender
        });
        Self { store, errands, jobs: jobs.clone(), failures: jobs.channel() }
    }

    fn send(&self, errand: impl FnOnce(&Store) + Send + 'static) {
        match &self.errands {
            Some(errands) => _ = errands.send(Box::new(errand)),
            None => errand(&self.store),
        }
    }

    /// Runs after everything sent before it. Dropping the job loses only the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        let (reply, job) = self.jobs.channel();
        self.send(move |store| reply.send(errand(store)));
        job
    }

    /// A failure is shown to the player, and the game goes on.
    pub fn write(&self, errand: impl FnOnce(&Store) -> Result<(), SaveError> + Send + 'static) {
        let failures = self.failures.0.clone();
        self.send(move |store| errand(store).unwrap_or_else(|error| failures.send(error)));
    }

    /// Waits until everything sent so far is done.
    pub fn wait(&self) {
        let (done, wait) = mpsc::channel();
        self.send(move |_| _ = done.send(()));
        _ = wait.recv();
    }
}

/// Says each failure once in a while: on a full disk, every move would repeat it.
fn report_failures(
    mut saves: ResMut<Saves>,
    time: Res<Time<Real>>,
    mut told: Local<Vec<(String, f64)>>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    told.retain(|(_, when)| now - when < 120.0);
    if let Some(error) = saves.failures.1.poll()
        && told.iter().all(|(name, _)| *name != error.name)
    {
        commands.trigger(Notice::problem(&error));
        told.push((error.name, now));
    }
}

fn finish(saves: Res<Saves>) {
    saves.write(Store::retry_wins);
    saves.wait();
}

/// Holds a save back for a moment, so that a run of changes is written once.
#[derive(SystemParam)]
pub struct Settling<'w, 's> {
    time: Res<'w, Time<Real>>,
    exits: Res<'w, Messages<AppExit>>,
    redraw: MessageWriter<'w, RequestRedraw>,
    due: Local<'s, Option<f64>>,
}

impl Settling<'_, '_> {
    /// Whether to save now, told each frame whether anything `changed`.
    pub fn is_due(&mut self, changed: bool) -> bool {
        let now = self.time.elapsed_secs_f64();
        if changed {
            self.due.get_or_insert(now + SETTLE_SECONDS);
        }
        if self.due.is_some() {
            self.redraw.write(RequestRedraw);
        }
        self.due.take_if(|due| now >= *due || !self.exits.is_empty()).is_some()
    }
}
