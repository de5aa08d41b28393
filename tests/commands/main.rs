//! The commands, run as processes.

mod convert;
mod hostile;
mod limits;
mod process;
mod progress;
mod replay;
mod solve;
mod usage;
