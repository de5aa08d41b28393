//! The window: the only code that imports Bevy or egui.
//!
//! It has seven layers. Each imports only those before it, and speaks to later ones by announcing
//! events. `docs/architecture.md` follows a key press through them.
//!
//! | layer | job |
//! |---|---|
//! | `services` | jobs, saving, navigation, notices, the clipboard, settings and bindings |
//! | `play` | the open level, turns, fire, the solver, hints and replays; it alone changes a game |
//! | `library` | which level to open; records, runs, generated levels, export and import |
//! | `view` | art, the board, widgets and sound |
//! | `editor` | the level editor |
//! | `screens` | every other screen |
//! | `shell` | the window itself, and routing what it receives |

#[cfg(feature = "benchmark")]
mod benchmark;
mod editor;
mod library;
mod play;
mod screens;
mod services;
mod shell;
#[cfg(test)]
mod tests;
mod view;

use std::path::PathBuf;

#[cfg(feature = "benchmark")]
pub use benchmark::benchmark;
use bevy::prelude::*;

use self::{
    editor::Edit,
    library::opening::Play,
    services::{jobs::Jobs, notices::Notice, saving::Saver, settings::Settings},
    view::art::Rasteriser,
};
use crate::{
    puzzle::Level,
    store::{Loaded, Origin, Place, Store},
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
    shell::window::run(|| build(Store::usual(), launch, shell::window::plugins))
}

/// Puts the game together on Bevy's own plugins, which `engine` adds: with a window, or without.
fn build(store: Store, launch: Launch, engine: impl FnOnce(&mut App, &Settings)) -> App {
    let mut app = App::new();
    let Loaded { value: settings, notice } = store.load::<Settings>();
    engine(&mut app, &settings);
    let jobs = Jobs::for_window(app.world());
    app.insert_resource(settings)
        .insert_resource(Saver::new(store, &jobs))
        // Started now, the first sprites are drawn while the GPU starts.
        .insert_resource(Rasteriser::start(&jobs))
        .insert_resource(jobs)
        .add_plugins((
            services::plugin,
            play::plugin,
            library::plugin,
            view::plugin,
            editor::plugin,
            screens::plugin,
            shell::plugin,
        ))
        .add_systems(Startup, move |mut commands: Commands| {
            notice.clone().into_iter().for_each(|text| commands.trigger(Notice::Problem(text)));
            open(launch.clone(), &mut commands);
        });
    app
}

fn open(launch: Launch, commands: &mut Commands) {
    // One name for a file, however it was typed, so that its stored draft is found again.
    let absolute = |path: PathBuf| Place::File(std::path::absolute(&path).unwrap_or(path));
    match launch {
        Launch::Title => commands.run_system_cached(shell::incoming::follow_link),
        Launch::Play { level, file } => commands
            .trigger(Play::new(level, file.map(absolute).map_or(Origin::Shared, Into::into))),
        Launch::Edit(None) => commands.trigger(Edit::Resume),
        Launch::Edit(Some(path)) => commands.trigger(Edit::Place(absolute(path))),
    }
}
