//! Reads and writes the store off the frame, in order, and finishes however the game ends.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use bevy::{platform::time::Instant, prelude::*, window::RequestRedraw};

use super::{
    jobs::{Job, Jobs, Reply},
    notices::Notice,
    schedule::{Saving, Step},
};
use crate::{
    platform::{IN_BROWSER, reason},
    store::{DraftId, LevelKey, SaveError, Store},
};

/// A browser saves within the frame. It then rests this many times as long as that took.
const REST: u32 = 20;
/// On a full disk every move would repeat the failure, so it is told only this often.
const RETELL_SECONDS: f64 = 120.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_failures.in_set(Step::Collect))
        .add_systems(Last, save_in_frame.after(Saving).run_if(|| IN_BROWSER));
}

/// Something of which only the latest state needs writing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Latest {
    Settings,
    Run(LevelKey),
    Draft(DraftId),
}

type Errand = (Option<Latest>, Box<dyn FnOnce(&Store) + Send>);

#[derive(Clone)]
struct Queue {
    store: Store,
    errands: Arc<Mutex<VecDeque<Errand>>>,
}

impl Queue {
    fn errands(&self) -> MutexGuard<'_, VecDeque<Errand>> {
        self.errands.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn push(&self, errand: Errand) {
        let mut errands = self.errands();
        // Not past any other kind of errand, which may read what the earlier write leaves.
        let mut writes = errands.iter().enumerate().rev().take_while(|(_, (of, _))| of.is_some());
        if let Some((outdated, _)) = writes.find(|(_, (of, _))| *of == errand.0) {
            errands.remove(outdated);
        }
        errands.push_back(errand);
    }

    fn run(&self) {
        std::iter::from_fn(|| self.errands().pop_front())
            .for_each(|(_, errand)| errand(&self.store));
    }
}

/// The way to the store. Dropping it writes what is left, because macOS quits without a last frame.
#[derive(Resource)]
pub struct Saver {
    queue: Queue,
    /// The thread that runs the queue, and its bell. A browser has no other thread.
    worker: Option<(JoinHandle<()>, mpsc::Sender<()>)>,
    jobs: Jobs,
    failures: (Reply<SaveError>, Job<SaveError>),
}

impl Saver {
    pub fn new(store: Store, jobs: &Jobs) -> Self {
        let queue = Queue { store, errands: default() };
        let own = queue.clone();
        #[cfg(target_arch = "wasm32")]
        let worker = {
            crate::platform::page::on_leaving(move || {
                own.run();
                _ = own.store.retry();
                own.store.has_unsaved_draft()
            });
            None
        };
        #[cfg(not(target_arch = "wasm32"))]
        let worker = {
            let (bell, rings) = mpsc::channel();
            Some((thread::spawn(move || rings.into_iter().for_each(|()| own.run())), bell))
        };
        Self { queue, worker, jobs: jobs.clone(), failures: jobs.channel() }
    }

    /// For paths, and for small reads that a frame cannot go on without.
    pub fn store(&self) -> &Store {
        &self.queue.store
    }

    /// A failure is shown to the player, and the game goes on.
    pub fn write(&self, errand: impl FnOnce(&Store) -> Result<(), SaveError> + Send + 'static) {
        self.send(None, self.reporting(errand));
    }

    /// Like [`write`](Self::write), but takes the place of an earlier state that is still waiting.
    pub fn write_latest(
        &self,
        of: Latest,
        errand: impl FnOnce(&Store) -> Result<(), SaveError> + Send + 'static,
    ) {
        self.send(Some(of), self.reporting(errand));
    }

    /// Runs after everything sent before it. Dropping the job loses only the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        let (reply, job) = self.jobs.channel();
        self.send(None, move |store| reply.send(errand(store)));
        job
    }

    /// Like [`ask`](Self::ask), for reading the player's own files, which may take any time.
    /// Neither later saves nor the exit wait for it.
    pub fn ask_apart<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Job<T> {
        if IN_BROWSER {
            return self.ask(errand);
        }
        let (reply, job) = self.jobs.channel();
        self.send(None, move |store| {
            let store = store.clone();
            thread::spawn(move || reply.send(errand(&store)));
        });
        job
    }

    fn reporting<F: FnOnce(&Store) -> Result<(), SaveError>>(
        &self,
        errand: F,
    ) -> impl FnOnce(&Store) + use<F> {
        let failures = self.failures.0.clone();
        move |store| errand(store).unwrap_or_else(|error| failures.send(error))
    }

    fn send(&self, latest: Option<Latest>, errand: impl FnOnce(&Store) + Send + 'static) {
        self.queue.push((latest, Box::new(errand)));
        match &self.worker {
            Some((_, bell)) => _ = bell.send(()),
            None if latest.is_none() => self.queue.run(),
            None => {}
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.write(Store::retry);
        if let Some((worker, bell)) = self.worker.take() {
            drop(bell);
            _ = worker.join();
        }
    }
}

fn save_in_frame(
    saver: Res<Saver>,
    mut rests_until: Local<Option<Instant>>,
    mut commands: Commands,
) {
    let started = Instant::now();
    if saver.queue.errands().is_empty() {
    } else if Some(started) < *rests_until {
        commands.write_message(RequestRedraw);
    } else {
        saver.queue.run();
        *rests_until = Some(started + started.elapsed() * REST);
    }
}

fn report_failures(
    mut saver: ResMut<Saver>,
    time: Res<Time<Real>>,
    mut told: Local<Vec<(String, f64)>>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    told.retain(|(_, when)| now - when < RETELL_SECONDS);
    if let Some(error) = saver.failures.1.poll()
        && let why = reason(&error.cause)
        && told.iter().all(|(told, _)| *told != why)
    {
        commands.trigger(Notice::Problem(format!(
            "Your progress and edits are not being saved: {why}"
        )));
        told.push((why, now));
    }
}
