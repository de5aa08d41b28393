//! How large a level may be. The solver's own limit is in the solver.

/// The most bytes in a level file.
pub const MAX_FILE_BYTES: usize = 128 << 20;

/// The most that a share code holds: a byte for each cell, four for each decoy, and the bytes of
/// its words.
pub const MAX_CODE_BYTES: usize = 1 << 20;

/// The most nudges that a level has.
pub const MAX_HINTS: usize = 100;

/// The longest side of any map.
pub const MAX_SIDE: u32 = 5000;

/// The longest side of a map that the window plays or edits.
pub const MAX_WINDOW_SIDE: u32 = 256;

/// A map that only the commands can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the map is {width}x{height}, and the window's limit is {MAX_WINDOW_SIDE}x{MAX_WINDOW_SIDE}"
)]
pub struct TooLargeForWindow {
    pub width: u32,
    pub height: u32,
}

/// Refuses a map with a side longer than [`MAX_WINDOW_SIDE`].
pub fn fit_window<T>(map: &super::Grid<T>) -> Result<(), TooLargeForWindow> {
    let (width, height) = (map.width(), map.height());
    if width.max(height) > MAX_WINDOW_SIDE {
        return Err(TooLargeForWindow { width, height });
    }
    Ok(())
}
