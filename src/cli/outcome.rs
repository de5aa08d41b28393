//! How a command ends.

use std::{fmt::Display, io};

use crate::puzzle::format::{ReadError, printable};

pub type Outcome = Result<Status, Error>;

/// The exit status. With several levels, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// An impossible maze is an answer too.
    Done = 0,
    /// `replay` or `check` found a fault.
    Fault = 1,
    BadInput = 2,
}

/// Why a command, or one level of several, could not be done. Safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("error: {}", printable(.0))]
    Message(String),
    #[error("error: cannot write the output: {0}")]
    Output(io::Error),
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// `subject` is a path or a level.
    pub fn about(subject: impl Display, message: impl Display) -> Self {
        Self::Message(format!("{subject}: {message}"))
    }
}
