//! Slow work that can be shared with a frame and cancelled.
//!
//! Solving, checking and generating are plain `async fn`s that await [`pause`] after about a
//! millisecond's worth of steps. A command runs one to its end with [`block_on`]; the window polls
//! it, and cancels it by dropping it. Nothing here reads a clock or starts a thread, so the same
//! code runs in a browser and gives the same answers everywhere.

pub use futures_lite::future::{block_on, yield_now as pause};
