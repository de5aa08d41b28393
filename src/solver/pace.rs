//! Counting steps, so that a search pauses about once a millisecond without reading a clock.

use crate::work::pause;

/// A step is a few nanoseconds of work.
const STEPS_BETWEEN_PAUSES: usize = 200_000;

#[derive(Default)]
pub struct Pace {
    steps: usize,
}

impl Pace {
    /// Counts work done, and pauses if enough has built up.
    #[inline]
    pub async fn spend(&mut self, steps: usize) {
        self.steps += steps;
        if self.steps >= STEPS_BETWEEN_PAUSES {
            self.steps = 0;
            pause().await;
        }
    }

    /// Grows a vector to a length, a piece at a time: fresh memory is slow to touch.
    pub async fn fill<T: Copy>(&mut self, values: &mut Vec<T>, value: T, length: usize) {
        values.reserve(length - values.len());
        while values.len() < length {
            let piece = (length - values.len()).min((1 << 18) / size_of::<T>());
            values.resize(values.len() + piece, value);
            self.spend(piece * size_of::<T>() / 8).await;
        }
    }

    /// A long vector of one value.
    pub async fn filled<T: Copy>(&mut self, value: T, length: usize) -> Vec<T> {
        let mut values = Vec::new();
        self.fill(&mut values, value, length).await;
        values
    }
}
