//! Sound effects and the ambience. Without an audio device, the game is silent and nothing piles up.

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use include_dir::{Dir, include_dir};

use super::board::Jolt;
use crate::{
    app::{
        play::{
            fire::Toggled,
            hints::Hinted,
            level::OpenLevel,
            turns::{Outcome, Turned, Won},
        },
        services::{
            navigation::{Screen, Screens},
            schedule::{Draw, Step},
            settings::Settings,
        },
    },
    puzzle::{Gear, Refusal, Tile, rules::Stride},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// Keys typed faster than this share one sound.
const LEAST_GAP_SECONDS: f64 = 0.045;
/// Longer than any effect. Bevy never ends a sound that has no device to play on.
const LIFE_SECONDS: f64 = 3.0;
/// Each play of a repeated effect takes the next of these speeds, so that it does not grate.
const PITCHES: [f32; 7] = [1.0, 1.06, 0.95, 1.03, 0.92, 1.09, 0.98];

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load)
        .add_systems(Update, (expire, tune_ambience).in_set(Step::Present))
        .add_systems(EguiPrimaryContextPass, sound_clicks.in_set(Draw::Finish))
        .add_observer(play)
        .add_observer(sound_turn)
        .add_observer(|_: On<Won>, mut commands: Commands| commands.trigger(Sound::Win))
        .add_observer(|_: On<Hinted>, mut commands: Commands| commands.trigger(Sound::Hint))
        .add_observer(|jolt: On<Jolt>, mut commands: Commands| {
            commands.trigger(match jolt.by {
                Gear::Rucksacks => Sound::Bump,
                Gear::Rope => Sound::Twang,
            })
        })
        .add_observer(sound_buttons);
}

/// Asks for an effect. It displays as the name of its file.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case", suffix = ".wav")]
pub enum Sound {
    Step,
    Slide,
    Refuse,
    Bump,
    Twang,
    Button,
    FireOut,
    FireLit,
    Undo,
    Swap,
    Hint,
    Click,
    Win,
}

#[derive(Resource)]
struct Sources(HashMap<&'static str, Handle<AudioSource>>);

#[derive(Component)]
pub struct Playing {
    pub sound: Sound,
    since: f64,
}

#[derive(Component)]
struct Ambience;

fn load(mut assets: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let sources = FILES.files().filter_map(|file| {
        Some((file.path().to_str()?, assets.add(AudioSource { bytes: file.contents().into() })))
    });
    let sources = Sources(sources.collect());
    let silent_loop = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
    commands.spawn((Ambience, AudioPlayer(sources.0["ambience.wav"].clone()), silent_loop));
    commands.insert_resource(sources);
}

/// Squared, so that a slider's steps sound about even.
fn loudness(settings: &Settings, per_cent: u8) -> f32 {
    if settings.muted { 0.0 } else { (f32::from(per_cent.min(100)) / 100.0).powi(2) }
}

fn play(
    sound: On<Sound>,
    (sources, settings, time): (Res<Sources>, Res<Settings>, Res<Time<Real>>),
    playing: Query<&Playing>,
    mut count: Local<usize>,
    mut commands: Commands,
) {
    let (sound, since, volume) =
        (*sound, time.elapsed_secs_f64(), loudness(&settings, settings.effects_volume));
    if volume == 0.0
        || playing
            .iter()
            .any(|other| other.sound == sound && since - other.since < LEAST_GAP_SECONDS)
    {
        return;
    }
    *count = (*count + 1) % PITCHES.len();
    let speed = if matches!(sound, Sound::Win | Sound::Hint) { 1.0 } else { PITCHES[*count] };
    let playback = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume)).with_speed(speed);
    commands.spawn((
        Playing { sound, since },
        AudioPlayer(sources.0[sound.to_string().as_str()].clone()),
        playback,
    ));
}

fn sound_turn(turned: On<Turned>, levels: Query<&OpenLevel>, mut commands: Commands) {
    let Ok(tiles) = levels.get(turned.level).map(OpenLevel::tiles) else { return };
    let slid = |stride: &Stride| {
        stride
            .step
            .direction
            .and_then(|way| tiles.neighbour(stride.from, way))
            .is_some_and(|cell| tiles[cell] == Tile::Ice)
    };
    commands.trigger(match &turned.outcome {
        Outcome::Moved(strides) if strides.iter().any(slid) => Sound::Slide,
        Outcome::Moved(strides) if strides.iter().any(|stride| stride.from != stride.to) => {
            Sound::Step
        }
        Outcome::Moved(_) | Outcome::Chose => Sound::Swap,
        Outcome::Refused { why: Refusal::Rucksack | Refusal::Rope, .. } => return,
        Outcome::Refused { .. } => Sound::Refuse,
        Outcome::Rewound => Sound::Undo,
    });
}

fn sound_buttons(toggled: On<Toggled>, mut commands: Commands) {
    let sounds: &[Sound] = match toggled.held {
        [false, true] if toggled.walked => &[Sound::Button, Sound::FireOut],
        [true, false] if toggled.walked => &[Sound::FireLit],
        _ => &[],
    };
    sounds.iter().for_each(|&sound| commands.trigger(sound));
}

fn expire(playing: Query<(Entity, &Playing)>, time: Res<Time<Real>>, mut commands: Commands) {
    for (entity, _) in
        playing.iter().filter(|(_, playing)| time.elapsed_secs_f64() - playing.since > LIFE_SECONDS)
    {
        commands.entity(entity).despawn();
    }
}

fn tune_ambience(
    mut sink: Single<&mut AudioSink, With<Ambience>>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
) {
    let volume = loudness(&settings, settings.ambience_volume);
    sink.set_volume(Volume::Linear(volume));
    if window.focused && volume > 0.0 { sink.play() } else { sink.pause() }
}

fn sound_clicks(
    mut contexts: EguiContexts,
    screens: Res<Screens>,
    mut commands: Commands,
) -> Result {
    let clicked = contexts.ctx_mut()?.output(|output| {
        output.events.iter().any(|event| matches!(event, egui::output::OutputEvent::Clicked(_)))
    });
    if clicked && screens.current() != Screen::Level {
        commands.trigger(Sound::Click);
    }
    Ok(())
}
