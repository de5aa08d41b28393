//! The window: the only code that imports Bevy or egui. One plugin a feature.
//!
//! A key press travels through one frame. `input` turns it into an `Action`; `turns` applies that
//! through the rules and announces what happened; `fire`, `board`, `hints`, `audio` and `saves`
//! follow; `screens` draws. These are observer events, so each key is read in the state that the
//! one before it left, however many fall in a frame.

mod art;
mod audio;
mod autoplay;
#[cfg(not(target_arch = "wasm32"))]
mod benchmark;
mod board;
mod caption;
mod dead_ends;
mod editor;
mod endless;
mod fire;
mod hints;
mod incoming;
mod input;
mod jobs;
mod levels;
mod marks;
mod navigation;
mod notices;
mod records;
mod reload;
mod replay;
mod saves;
mod screens;
mod settings;
mod solver;
#[cfg(test)]
mod tests;
mod turns;
mod ui;
mod window;

use std::path::PathBuf;

#[cfg(not(target_arch = "wasm32"))]
pub use benchmark::benchmark;
use bevy::{asset::AssetEventSystems, prelude::*, time::TimeReceiver};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::{
    puzzle::Level,
    store::{Origin, Place, Store},
};

/// What the window opens onto.
#[derive(Clone, Debug)]
pub enum Launch {
    Title,
    /// A level from a `file` is read again whenever that is saved.
    Play {
        level: Level,
        file: Option<PathBuf>,
    },
    Edit(Option<PathBuf>),
}

/// Opens the window, and returns when it closes.
pub fn run(launch: Launch) -> Result<(), String> {
    window::run(|| build(Store::usual(), launch, window::plugins))
}

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Finished jobs are taken in.
    Collect,
    /// Input becomes actions, and each is applied.
    Input,
    /// Hints and animation catch up with the game.
    Present,
}

/// The parts of egui's pass, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Draw {
    Prepare,
    Screen,
    /// Over a screen that is still in sight.
    Dialog,
    Finish,
}

/// Puts the game together on Bevy's own plugins, which `engine` adds: with a window, or without.
fn build(store: Store, launch: Launch, engine: impl FnOnce(&mut App, &settings::Settings)) -> App {
    let mut app = App::new();
    let settings = store.load::<settings::Settings>();
    engine(&mut app, &settings.value);
    // The renderer's clock stands still while the window sleeps, and would then repeat keys early.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .configure_sets(Update, (Step::Collect, Step::Input, Step::Present).chain())
        .configure_sets(
            EguiPrimaryContextPass,
            (Draw::Prepare, Draw::Screen, Draw::Dialog, Draw::Finish).chain(),
        )
        // So that a new texture reaches the GPU in the frame that first uses it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_plugins((jobs::plugin, notices::plugin));
    let saves = saves::Saves::new(store, app.world().resource());
    let settings = app.world_mut().resource_mut::<notices::Notices>().unwrap_loaded(settings);
    app.insert_resource(saves)
        .insert_resource(settings)
        .add_plugins((
            saves::plugin,
            settings::plugin,
            records::plugin,
            marks::plugin,
            navigation::plugin,
            input::plugin,
        ))
        .add_plugins((
            levels::plugin,
            reload::plugin,
            incoming::plugin,
            endless::plugin,
            turns::plugin,
            fire::plugin,
        ))
        .add_plugins((
            solver::plugin,
            hints::plugin,
            dead_ends::plugin,
            autoplay::plugin,
            replay::plugin,
        ))
        .add_plugins((
            art::plugin,
            ui::plugin,
            board::plugin,
            audio::plugin,
            caption::plugin,
            screens::plugin,
            editor::plugin,
        ))
        .add_systems(Startup, move |mut commands: Commands| match launch.clone() {
            Launch::Title => commands.run_system_cached(incoming::follow_link),
            Launch::Play { level, file } => commands.trigger(levels::Play::new(
                level,
                file.map(absolute).map_or(Origin::Shared, Origin::File),
            )),
            Launch::Edit(None) => commands.trigger(editor::Edit::Resume),
            Launch::Edit(Some(path)) => {
                commands.trigger(editor::Edit::Place(Place::File(absolute(path))))
            }
        });
    app
}

/// One name for a file, however it was typed, so that its stored draft is found again.
fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}
