//! From bytes to a level: decoding, telling the formats apart, and placing errors.

use std::{borrow::Cow, path::Path};

use super::{
    Comments, Location, ReadError, classic, code,
    error::{Fault, excerpt},
    ron, tokens,
};
use crate::puzzle::{Cell, Draft, Flaw, Level, Trick, limits::MAX_FILE_BYTES};

/// The three ways to write a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Ron,
    Classic,
    Code,
}

/// A draft together with the text that it was read from.
#[derive(Clone, Debug)]
pub struct Document {
    pub draft: Draft,
    /// RON's comments, or the text around a classic maze.
    pub comments: Comments,
    source_name: String,
    text: String,
    offsets: CellOffsets,
}

impl Document {
    pub fn syntax(&self) -> Syntax {
        self.offsets.syntax
    }

    /// Where a cell's glyph is in the text; `None` in a share code, which has no rows.
    pub fn locate(&self, cell: Cell) -> Option<Location> {
        Some(Location::of(&self.text, self.offsets.offset(&self.text, cell)?))
    }

    /// The line that holds a cell, with a caret under its glyph, as a [`ReadError`] shows it.
    pub fn excerpt(&self, cell: Cell) -> Option<String> {
        Some(self.quote(self.offsets.offset(&self.text, cell)?).1)
    }

    /// Where `needs` names a trick, and that line with a caret. Only RON has such a place.
    pub fn quote_need(&self, trick: Trick) -> Option<(Location, String)> {
        let text = (self.syntax() == Syntax::Ron).then_some(&self.text)?;
        Some(self.quote(ron::offset_of_need(text, trick)?))
    }

    fn quote(&self, offset: usize) -> (Location, String) {
        let location = Location::of(&self.text, offset);
        (location, excerpt(&self.text, offset, location.line))
    }

    /// The text as it was read, and the offset in it at which each row starts.
    pub(super) fn rows(&self) -> (&str, &[usize]) {
        (&self.text, &self.offsets.rows)
    }

    /// The level, or its first missing or second landmark.
    pub fn to_level(&self) -> Result<Level, ReadError> {
        checked(&self.draft, &self.offsets, &self.text)
            .map_err(|fault| fault.report(&self.source_name, &self.text))
    }
}

/// Reads RON, classic text or a share code, told apart by content. The map may lack a landmark.
///
/// Errors cite `source_name`, and a level with no name takes its stem. A source in angle brackets,
/// such as `<stdin>`, is not a file and gives no name.
pub fn read_draft(source_name: &str, bytes: &[u8]) -> Result<Document, ReadError> {
    let text = decode(source_name, bytes)?;
    let (draft, offsets) =
        parse(source_name, &text).map_err(|fault| fault.report(source_name, &text))?;
    let comments = match offsets.syntax {
        Syntax::Ron => Comments::from_ron(&text),
        Syntax::Classic => classic::comments(&text, &offsets.rows),
        Syntax::Code => Comments::default(),
    };
    Ok(Document { draft, comments, source_name: source_name.into(), text: text.into(), offsets })
}

/// Like [`read_draft`], but the map must have exactly one `M`, `L` and `S`.
pub fn read_level(source_name: &str, bytes: &[u8]) -> Result<Level, ReadError> {
    let text = decode(source_name, bytes)?;
    parse(source_name, &text)
        .and_then(|(draft, offsets)| checked(&draft, &offsets, &text))
        .map_err(|fault| fault.report(source_name, &text))
}

/// Enough to find any cell in the text again.
#[derive(Clone, Debug)]
struct CellOffsets {
    syntax: Syntax,
    width: usize,
    /// The offset at which each row starts.
    rows: Vec<usize>,
}

impl CellOffsets {
    fn offset(&self, text: &str, cell: Cell) -> Option<usize> {
        let (row, column) = (*self.rows.get(cell.index() / self.width)?, cell.index() % self.width);
        match self.syntax {
            Syntax::Ron => Some(tokens::offset_in_string(text, row, column)),
            Syntax::Classic => Some(row + classic::marks(&text[row..]).nth(column)?.0),
            Syntax::Code => None,
        }
    }
}

fn decode<'a>(source_name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        let message = format!("the input is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
        return Err(Fault::new(0, message, "check that this is a level").report(source_name, ""));
    }
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let message = format!("this is not {} text", encoding.name());
        return Err(Fault::new(offset, message, "save it as UTF-8").report(source_name, &text));
    }
    // Old Macs, and some clipboards, end a line with a carriage return alone.
    let only_returns = !text.contains('\n') && text.contains('\r');
    Ok(if only_returns { text.replace('\r', "\n").into() } else { text })
}

fn parse(source_name: &str, text: &str) -> Result<(Draft, CellOffsets), Fault> {
    let (syntax, (mut draft, rows)) = if code::is_code(text) {
        (Syntax::Code, (code::read(text)?, Vec::new()))
    } else {
        match classic::find_size(text) {
            size if ron::is_ron(text, size.map(|size| size.offset)) => {
                (Syntax::Ron, ron::read(text)?)
            }
            size => (Syntax::Classic, classic::read(text, size)?),
        }
    };
    if draft.about.name.is_empty() && !source_name.starts_with('<') {
        let stem = Path::new(source_name).file_stem().unwrap_or_default();
        draft.about.name = stem.to_string_lossy().into();
    }
    let width = draft.map.width() as usize;
    Ok((draft, CellOffsets { syntax, width, rows }))
}

fn checked(draft: &Draft, offsets: &CellOffsets, text: &str) -> Result<Level, Fault> {
    draft.to_level().map_err(|flaws| {
        // A second landmark has a place to point at, and is often the missing one mistyped.
        let second = flaws.iter().find(|flaw| matches!(flaw, Flaw::Second(..)));
        let flaw = *second.unwrap_or(&flaws[0]);
        let (cell, help) = match flaw {
            Flaw::Missing(landmark) => {
                (Cell(0), format!("put one `{}` on the map", landmark.glyph().to_char()))
            }
            Flaw::RopeTooShort(cell) => (cell, "move `L` nearer to `M`".into()),
            Flaw::Second(landmark, cell) => {
                (cell, format!("keep one `{}`; `.` is floor", landmark.glyph().to_char()))
            }
        };
        Fault::new(offsets.offset(text, cell).unwrap_or(0), flaw.to_string(), help)
    })
}
