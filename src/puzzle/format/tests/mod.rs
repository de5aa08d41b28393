mod errors;
mod reading;
mod rewriting;
mod round_trips;

use super::{Document, read_draft};

/// Reads text that comes from no file, and so gets no name.
fn read(text: &str) -> Document {
    read_draft("<test>", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}
