//! The level editor: a canvas that is solved again after every stroke.

mod canvas_view;
mod commands;
mod dialogs;
mod files;
mod keys;
mod overlays;
mod panels;
mod tools;
mod verdict;

use bevy::prelude::*;
pub use commands::{Command, share};
pub use dialogs::Dialog;
pub use files::Edit;
pub use keys::{Keystroke, is_trial_key, takes};
pub use verdict::Live;

use super::board::Viewpoint;
use crate::editing::Canvas;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        files::plugin,
        commands::plugin,
        keys::plugin,
        verdict::plugin,
        overlays::plugin,
        panels::plugin,
        dialogs::plugin,
    ));
}

/// The draft being edited. It stays, with its undo history, through test play and other screens.
#[derive(Resource)]
pub struct Editor {
    pub canvas: Canvas,
    pub hand: tools::Hand,
    pub file: files::File,
    pub overlay: overlays::Overlay,
    viewpoint: Viewpoint,
    /// Whether the view is on its way to a cursor that the keys moved.
    following: bool,
    /// The name field has been asked for by key.
    naming: bool,
}

impl Editor {
    fn new(canvas: Canvas, file: files::File) -> Self {
        Self {
            canvas,
            hand: default(),
            file,
            overlay: default(),
            viewpoint: default(),
            following: false,
            naming: false,
        }
    }

    /// Differs for every state of every draft that has been open.
    fn version(&self) -> Version {
        (self.file.id, self.canvas.revision())
    }
}

type Version = (crate::store::DraftId, u64);
