//! The level editor: a canvas that is solved again after every stroke.

mod canvas_view;
mod commands;
mod design;
mod dialogs;
mod draft_check;
mod keys;
mod new_level;
mod overlays;
mod panels;
mod spoilers;
mod tools;
mod work;

use bevy::prelude::*;
pub use commands::EditCommand;
pub use draft_check::DraftCheck;
pub use keys::{Keystroke, takes};
pub use work::Edit;
#[cfg(test)]
pub use {
    dialogs::{FILE_CHANGED, WORK_NOT_KEPT},
    new_level::DISCARD_DRAFT,
    overlays::SolvedDraft,
    spoilers::Spoilers,
};

use crate::{editing::Canvas, store::DraftId};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        work::plugin,
        commands::plugin,
        keys::plugin,
        tools::plugin,
        draft_check::plugin,
        overlays::plugin,
        spoilers::plugin,
        canvas_view::plugin,
        panels::plugin,
        dialogs::plugin,
        new_level::plugin,
    ));
}

/// The draft being edited. It stays, with its undo history, through test play and other screens,
/// until an [`Edit`] replaces it.
#[derive(Resource)]
pub struct Editor {
    pub canvas: Canvas,
    pub hand: tools::Hand,
    pub file: work::WorkFile,
    pub overlay: overlays::Overlay,
}

impl Editor {
    fn revision(&self) -> Revision {
        (self.file.id, self.canvas.revision())
    }
}

/// Differs for every state of every draft that has been open.
type Revision = (DraftId, u64);
