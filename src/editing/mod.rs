//! The editor's operations on a draft, with unlimited undo and redo.
//!
//! ```
//! use emberbros::{editing::Canvas, puzzle::Glyph};
//!
//! let mut canvas = Canvas::blank();
//! canvas.begin_stroke((4, 1), Glyph::ROCK);
//! canvas.extend_stroke((4, 4));
//! canvas.finish();
//! assert!(canvas.undo());
//! assert_eq!(canvas.draft(), Canvas::blank().draft());
//! ```

mod canvas;
mod history;
mod paint;
mod region;
mod resize;
#[cfg(test)]
mod tests;

pub use canvas::{Canvas, Field};
pub use paint::line;
pub use region::{Clip, Region};

/// A column and a row, counted from 0. It may lie off the map, as a dragged pointer does.
pub type Point = (i32, i32);

/// Brings a point near enough to the map that no sum overflows and no line is long.
fn near((x, y): Point) -> Point {
    const FAR: i32 = 1 << 14;
    (x.clamp(-FAR, FAR), y.clamp(-FAR, FAR))
}
