//! Many levels on every core, answered in order and within a budget of memory.

use std::{
    num::NonZero,
    sync::{Condvar, Mutex, PoisonError, mpsc},
    thread,
};

/// How many answers each thread may finish ahead of the one that is awaited.
const LOOKAHEAD: usize = 4;

/// Runs `work` on every item and hands the results to `take` in order, each as soon as it can.
/// Stops at `take`'s first error.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R) -> Result<(), E>,
) -> Result<(), E> {
    if let [item] = items {
        return take(item, work(item));
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    let (queue, promises) = mpsc::sync_channel(threads * LOOKAHEAD);
    let pending = Mutex::new(items.iter());
    let claim = || {
        // The promise is queued under the lock, which is what keeps the order.
        let mut pending = pending.lock().ok()?;
        let item = pending.next()?;
        let (answer, promise) = mpsc::sync_channel(1);
        queue.send(promise).ok()?;
        Some((item, answer))
    };
    thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some((item, answer)) = claim()
                    && answer.send(work(item)).is_ok()
                {}
            });
        }
        let results = promises.into_iter().map_while(|promise| promise.recv().ok());
        items.iter().zip(results).try_for_each(|(item, result)| take(item, result))
    })
}

/// Bytes that threads share. A job that needs more than all of them runs alone.
pub struct Budget {
    total: usize,
    used: Mutex<usize>,
    freed: Condvar,
}

/// A part of a [`Budget`], given back when dropped.
pub struct Share<'a> {
    budget: &'a Budget,
    bytes: usize,
}

impl Budget {
    pub const fn new(total: usize) -> Self {
        Self { total, used: Mutex::new(0), freed: Condvar::new() }
    }

    /// Waits until this much is free.
    pub fn reserve(&self, bytes: usize) -> Share<'_> {
        let bytes = bytes.min(self.total);
        let used = self.used.lock().unwrap_or_else(PoisonError::into_inner);
        let used = self.freed.wait_while(used, |used| *used + bytes > self.total);
        *used.unwrap_or_else(PoisonError::into_inner) += bytes;
        Share { budget: self, bytes }
    }
}

impl Share<'_> {
    /// Grows the share. It is given back while waiting, so two threads never wait for each other.
    pub fn at_least(self, bytes: usize) -> Self {
        let budget = self.budget;
        if bytes.min(budget.total) <= self.bytes {
            return self;
        }
        drop(self);
        budget.reserve(bytes)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.budget.used.lock().unwrap_or_else(PoisonError::into_inner) -= self.bytes;
        self.budget.freed.notify_all();
    }
}
