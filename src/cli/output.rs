//! Answers to standard output; errors, notes and progress to standard error.
//!
//! Nothing here panics on a closed pipe, as `println!` does.

use std::{
    fmt::Display,
    io::{self, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use super::outcome::{Error, Status};
use crate::puzzle::format::{is_unprintable, printable};

/// Prints text as it is. Users' words must have been through [`printable`].
pub fn text(text: impl Display) -> Result<(), Error> {
    io::stdout().write_all(text.to_string().as_bytes()).map_err(Error::Output)
}

/// Like [`text`], with a newline.
pub fn line(line: impl Display) -> Result<(), Error> {
    text(format_args!("{line}\n"))
}

/// Prints one line of JSON, in which users' words are exact yet safe for a terminal.
pub fn json(value: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_string(value).map_err(Error::new)?;
    // serde_json escapes only the control codes below a space.
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        if is_unprintable(character) {
            safe += &format!("\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    line(safe)
}

/// Prints one line on standard error, made safe for a terminal.
pub fn note(note: impl Display) {
    complain(printable(&note.to_string()));
}

/// Prints an error and gives its exit status. A closed pipe is no error: the reader has enough.
pub fn report(error: &Error) -> Status {
    if matches!(error, Error::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Done;
    }
    complain(error);
    Status::BadInput
}

fn complain(message: impl Display) {
    // If this fails there is nowhere left to say so.
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// A bar that appears only at a terminal, once the work has lasted half a second, and is cleared
/// when dropped. Print inside [`ProgressBar::suspend`] while it lives.
pub fn progress_bar(length: usize) -> ProgressBar {
    const PATIENCE: Duration = Duration::from_millis(500);
    const WIDTH: usize = 30;

    let draw = |state: &indicatif::ProgressState, out: &mut dyn std::fmt::Write| {
        if state.elapsed() >= PATIENCE {
            let done = "=".repeat((state.fraction() * WIDTH as f32) as usize);
            let (at, length) = (state.pos(), state.len().unwrap_or(0));
            let _ = write!(out, "[{done:WIDTH$}] {at}/{length}, {} s", state.elapsed().as_secs());
        }
    };
    let style = ProgressStyle::with_template("{late_bar}").expect("the template is valid");
    let bar = ProgressBar::new(length as u64)
        .with_style(style.with_key("late_bar", draw))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
