//! Run conditions on whether the player is at this window.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowFocused},
};

pub fn is_focused(window: Single<&Window, With<PrimaryWindow>>) -> bool {
    window.focused
}

/// The player has come back from another program, which may have changed their files.
pub fn came_back(mut focus: MessageReader<WindowFocused>) -> bool {
    focus.read().filter(|event| event.focused).count() > 0
}
