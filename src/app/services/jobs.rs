//! Runs slow work without holding up a frame. Dropping a [`Job`] cancels it, so no stale answer
//! can arrive.

use std::{
    sync::{Arc, mpsc},
    task::{Context, Waker},
    time::Duration,
};

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use futures_lite::{FutureExt, future::Boxed};

use crate::platform::IN_BROWSER;

/// How much of each frame a job may take in a browser, which has no other thread.
const SHARE_OF_FRAME: Duration = Duration::from_millis(7);

/// Starts jobs, and wakes the sleeping window when they have something to show.
#[derive(Resource, Clone)]
pub struct Jobs(Arc<dyn Fn() + Send + Sync>);

/// How work sends an answer back to the frame.
pub struct Reply<T> {
    answers: mpsc::Sender<T>,
    jobs: Jobs,
}

impl<T> Reply<T> {
    pub fn send(&self, answer: T) {
        if self.answers.send(answer).is_ok() {
            self.jobs.wake();
        }
    }
}

impl<T> Clone for Reply<T> {
    fn clone(&self) -> Self {
        Self { answers: self.answers.clone(), jobs: self.jobs.clone() }
    }
}

/// Work in progress, and its answers.
pub struct Job<T> {
    answers: SyncCell<mpsc::Receiver<T>>,
    /// Held only so that dropping the job cancels the task.
    _on_pool: Option<Task<()>>,
    on_frame: SyncCell<Option<Boxed<()>>>,
    jobs: Jobs,
}

impl Jobs {
    pub fn for_window(world: &World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(proxy) = &proxy {
                // This fails only once the window has closed.
                let _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }))
    }

    pub fn wake(&self) {
        (self.0)();
    }

    /// A job for work that runs elsewhere, such as a file watcher, and the way for it to answer.
    pub fn channel<T>(&self) -> (Reply<T>, Job<T>) {
        let (sender, receiver) = mpsc::channel();
        let job = Job {
            answers: SyncCell::new(receiver),
            _on_pool: None,
            on_frame: SyncCell::new(None),
            jobs: self.clone(),
        };
        (Reply { answers: sender, jobs: self.clone() }, job)
    }

    /// Starts computing something with one answer.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Job<T> {
        self.start_in_stages(|reply| async move { reply.send(work.await) })
    }

    /// Starts computing something that answers several times, each better than the last.
    pub fn start_in_stages<T, F>(&self, work: impl FnOnce(Reply<T>) -> F) -> Job<T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (reply, job) = self.channel();
        if IN_BROWSER {
            Job { on_frame: SyncCell::new(Some(work(reply).boxed())), ..job }
        } else {
            Job { _on_pool: Some(AsyncComputeTaskPool::get().spawn(work(reply))), ..job }
        }
    }

    /// Starts waiting for something outside the game, such as a file dialog.
    pub fn wait_for<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Job<T> {
        let (reply, job) = self.channel();
        Job {
            _on_pool: Some(IoTaskPool::get().spawn(async move { reply.send(work.await) })),
            ..job
        }
    }

    /// Frees a value off the frame: handing a large table back to the system takes a while.
    pub fn discard(&self, value: impl Send + 'static) {
        AsyncComputeTaskPool::get().spawn(async move { drop(value) }).detach();
    }
}

impl<T> Job<T> {
    /// The newest answer since the last call. Call it every frame: in a browser, that is what
    /// moves the work on.
    pub fn poll(&mut self) -> Option<T> {
        let started = Instant::now();
        while let Some(work) = self.on_frame.get() {
            if work.poll(&mut Context::from_waker(Waker::noop())).is_ready() {
                *self.on_frame.get() = None;
            } else if started.elapsed() > SHARE_OF_FRAME {
                self.jobs.wake();
                break;
            }
        }
        self.answers.get().try_iter().last()
    }
}

/// Polls a job that answers once, and empties its slot when it has.
pub fn finish<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let answer = slot.as_mut()?.poll()?;
    *slot = None;
    Some(answer)
}
