//! Answers to standard output; errors, notes and progress to standard error.
//!
//! A closed pipe is no error: the reader has enough. Later answers are dropped and the command goes
//! on, so that it ends with the status it would have had.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::outcome::{Error, Status};
use crate::puzzle::format::{is_unprintable, printable};

static CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether an answer has met a closed pipe. From then on only the exit status is worth any work.
pub fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}

/// Prints text as it is. Users' words must have been through [`printable`].
pub fn text(text: impl Display) -> Result<(), Error> {
    print(|out| write!(out, "{text}"))
}

/// Like [`text`], with a newline.
pub fn line(line: impl Display) -> Result<(), Error> {
    text(format_args!("{line}\n"))
}

/// Prints one line of JSON, in which users' words are exact yet safe for a terminal.
pub fn json(value: &impl Serialize) -> Result<(), Error> {
    print(|out| {
        value.serialize(&mut Serializer::with_formatter(&mut *out, SafeJson))?;
        writeln!(out)
    })
}

/// One answer goes out in one piece, and at once.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
    if is_closed() {
        return Ok(());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.map_err(Error::Output),
    }
}

/// Escapes the control codes that JSON itself allows in a string.
struct SafeJson;

impl Formatter for SafeJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|character| match character {
            _ if is_unprintable(character) => write!(out, "\\u{:04x}", u32::from(character)),
            _ => out.write_all(character.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }
}

/// Prints one line on standard error, made safe for a terminal.
pub fn note(note: impl Display) {
    complain(printable(&note.to_string()));
}

/// Prints an error and gives its exit status.
pub fn report(error: &Error) -> Status {
    // Only from the help and the version, which clap prints itself.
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
