//! Paces moves that the player only watches.

use bevy::prelude::*;

use crate::app::services::settings::Settings;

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
