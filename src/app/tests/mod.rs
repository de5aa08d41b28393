//! The whole game without a window: real plugins, real egui, and the messages that a system sends.

mod devices;
mod editor;
mod hints;
mod keyboard;
mod monkey;
mod rig;
mod saves;
