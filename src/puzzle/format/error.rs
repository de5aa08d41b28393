//! What is wrong with a level's text, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::printable;
use crate::puzzle::limits::MAX_CODE_BYTES;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 48;

/// A message that quotes the file is cut to this many characters.
const LONGEST_MESSAGE: usize = 200;

/// A place in a text. Both count from 1, and a column is a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub line: usize,
    pub column: usize,
}

impl Location {
    pub(super) fn of(text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: before[line_start(text, offset)..].chars().count() + 1 }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// A mistake at a byte offset, as the readers find it.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub message: String,
    pub help: String,
}

impl Fault {
    pub fn new(offset: usize, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { offset, message: message.into(), help: help.into() }
    }

    pub fn report(self, source_name: &str, text: &str) -> ReadError {
        let offset = text.floor_char_boundary(self.offset);
        let location = Location::of(text, offset);
        let (message, cut) = first_characters(&self.message, LONGEST_MESSAGE);
        ReadError {
            source_name: printable(source_name).into(),
            location,
            message: format!("{}{cut}", printable(message)),
            excerpt: excerpt(text, offset, location.line),
            help: self.help,
        }
    }
}

/// Text that is not a level. `Display` gives the whole report; every part is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{source_name}:{location}: {message}\n{excerpt}\nhelp: {help}")]
pub struct ReadError {
    pub source_name: String,
    pub location: Location,
    pub message: String,
    /// Two lines: the one at fault, and a caret under the place.
    pub excerpt: String,
    /// What to do.
    pub help: String,
}

/// A level that a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("classic text cannot hold a level where the brothers take turns; use RON")]
    AlternateTurns,
    #[error("classic text cannot hold a level with gear; use RON")]
    Gear,
    #[error(
        "a share code holds at most {} MiB, at a byte a cell; share the level as a file",
        MAX_CODE_BYTES >> 20
    )]
    TooLargeForCode,
}

/// The numbered line that holds `offset`, cut to the part around it, above a caret.
pub(super) fn excerpt(text: &str, offset: usize, line: usize) -> String {
    let before = &text[line_start(text, offset)..offset];
    let (before, cut_before) = match before.char_indices().nth_back(CONTEXT) {
        Some((at, character)) => (&before[at + character.len_utf8()..], "..."),
        None => (before, ""),
    };
    let after = text[offset..].lines().next().unwrap_or_default();
    let (after, cut_after) = first_characters(after, CONTEXT);

    // Terminals disagree about tab stops, so a tab is drawn as spaces.
    let [before, after] =
        [before, after].map(|part| printable(&part.replace('\t', "    ")).into_owned());
    let gutter = " ".repeat(line.to_string().len());
    let indent = " ".repeat(cut_before.len() + before.width());
    format!(" {line} | {cut_before}{before}{after}{cut_after}\n {gutter} | {indent}^")
}

/// The start of a text, and an ellipsis if there was more.
fn first_characters(text: &str, count: usize) -> (&str, &'static str) {
    text.char_indices().nth(count).map_or((text, ""), |(at, _)| (&text[..at], "..."))
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |at| at + 1)
}
