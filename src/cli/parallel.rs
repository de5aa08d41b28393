//! Many levels on every core, answered in order and within a budget of memory.

use std::{
    num::NonZero,
    sync::{
        Condvar, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use futures_lite::future;
use pariter::IteratorExt;

use crate::work::{block_on, pause};

/// How many answers each thread may finish ahead of the one that is awaited.
const LOOKAHEAD: usize = 4;

/// Runs `work` on every item and hands the results to `take` in order, each as soon as it can.
/// `take`'s first error cancels the rest.
pub fn in_order<T: Sync, R: Send, E>(
    items: &[T],
    work: impl AsyncFn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R) -> Result<(), E>,
) -> Result<(), E> {
    // pariter polls while it waits, which one long search need not pay for.
    if let [item] = items {
        return take(item, block_on(work(item)));
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(items.len());
    // pariter's threads would otherwise finish all that is queued before the error is shown.
    let stopped = AtomicBool::new(false);
    let work = |item| block_on(unless(|| stopped.load(Ordering::Relaxed), work(item)));
    thread::scope(|scope| {
        let results = items.iter().parallel_map_scoped_custom(
            scope,
            |options| options.threads(threads).buffer_size(threads * LOOKAHEAD),
            &work,
        );
        let mut answered = items.iter().zip(results.flatten());
        answered
            .try_for_each(|(item, result)| take(item, result))
            .inspect_err(|_| stopped.store(true, Ordering::Relaxed))
    })
}

/// Does `work`, but drops it as soon as it is needless: before it starts, or at any pause.
pub async fn unless<R>(is_needless: impl Fn() -> bool, work: impl Future<Output = R>) -> Option<R> {
    let cancelled = async {
        while !is_needless() {
            pause().await;
        }
        None
    };
    future::or(cancelled, async { Some(work.await) }).await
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_cancels_work_that_would_never_end() {
        let items: Vec<u32> = (0..100).collect();
        let work = async |&item: &u32| {
            if item > 2 {
                loop {
                    pause().await;
                }
            }
            item
        };
        let mut taken = Vec::new();
        let ended = in_order(&items, work, |_, result| {
            taken.push(result);
            if result < 2 { Ok(()) } else { Err("enough") }
        });
        assert_eq!((ended, taken), (Err("enough"), vec![0, 1, 2]));
    }
}
