//! What the player has chosen, kept from run to run.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    input::Bindings,
    saving::{Latest, Saver},
    schedule::Saving,
};
use crate::store::{SETTINGS_FILE, Stored};

pub fn plugin(app: &mut App) {
    app.add_observer(|change: On<ChangeSettings>, mut settings: ResMut<Settings>| {
        settings.set_if_neq(change.0.clone());
    })
    .add_systems(Last, save.in_set(Saving));
}

#[derive(Event)]
pub struct ChangeSettings(pub Settings);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Volumes are in per cent.
    pub effects_volume: u8,
    pub ambience_volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
    /// In per cent of the size that suits the window.
    pub ui_scale: u8,
    pub animation: Animation,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Shows dead ends at once, and the best total still possible. It counts as help.
    pub coach: bool,
    /// Each set of movement keys, or each pad, keeps to one brother.
    pub two_players: bool,
    pub window_size: (u32, u32),
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 70,
            ambience_volume: 50,
            muted: false,
            fullscreen: false,
            ui_scale: 100,
            animation: Animation::Normal,
            reduced_motion: false,
            high_contrast: false,
            coach: false,
            two_players: false,
            window_size: (1280, 720),
            bindings: Bindings::default(),
        }
    }
}

impl Stored for Settings {
    const NAME: &'static str = SETTINGS_FILE;
}

impl Settings {
    pub const UI_SCALES: std::ops::RangeInclusive<u8> = 70..=160;

    /// Whether the player has chosen nothing. The window's size is not a choice.
    pub fn are_usual(&self) -> bool {
        *self == Self { window_size: self.window_size, ..default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Animation {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Animation {
    /// How long an animation takes, as a multiple of its normal time.
    pub fn duration(self) -> f32 {
        match self {
            Self::Slow => 1.7,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
            Self::Instant => 0.0,
        }
    }
}

fn save(settings: Res<Settings>, saver: Res<Saver>) {
    if settings.is_changed() && !settings.is_added() {
        let settings = settings.clone();
        saver.write_latest(Latest::Settings, move |store| store.save(&settings));
    }
}
