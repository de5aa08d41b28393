//! The commands, run as processes.

mod backup;
mod check;
mod closed_pipe;
mod convert;
mod generate;
mod hostile;
mod limits;
mod process;
mod progress;
mod replay;
mod solve;
mod usage;
