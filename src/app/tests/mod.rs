//! The whole game without a window: real plugins, real egui, and the messages that a system sends.

mod clipboard;
mod devices;
mod editor;
mod editor_work;
mod gear;
mod help;
mod hints;
mod keyboard;
mod ladder;
mod layers;
mod messages;
mod monkey;
mod rig;
mod runs;
mod saved_data;
mod tricks;
mod witness;
