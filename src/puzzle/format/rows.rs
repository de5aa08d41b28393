//! Rows of glyphs, which RON and classic text share.

use super::error::Fault;
use crate::puzzle::{Glyph, limits::MAX_SIDE};

/// Appends a row if every byte of it is a glyph, and otherwise leaves `glyphs` as it was.
pub(super) fn push_clean(glyphs: &mut Vec<Glyph>, row: &str) -> bool {
    // No early exit, so that `extend` knows the length: this loop reads the largest maps.
    let (before, mut clean) = (glyphs.len(), true);
    glyphs.extend(row.bytes().map(|byte| {
        let glyph = Glyph::from_char(char::from(byte));
        clean &= glyph.is_some();
        glyph.unwrap_or(Glyph::ROCK)
    }));
    if !clean {
        glyphs.truncate(before);
    }
    clean
}

pub(super) fn is_glyph(character: char) -> bool {
    Glyph::from_char(character).is_some()
}

pub(super) fn unknown_glyph(offset: usize, character: char) -> Fault {
    if character == ' ' {
        return Fault::new(offset, "unknown glyph: a space", "write `.` for floor");
    }
    let message = if character.is_ascii_graphic() {
        format!("unknown glyph `{character}`")
    } else {
        // It may be invisible, or look just like a glyph.
        format!("unknown glyph `{character}` (U+{:04X})", u32::from(character))
    };
    let known = Glyph::ALL.map(|glyph| glyph.to_char().to_string()).join(" ");
    Fault::new(offset, message, format!("use one of {known}"))
}

pub(super) fn too_large(offset: usize) -> Fault {
    let message = format!("the map is larger than the limit of {MAX_SIDE}x{MAX_SIDE}");
    Fault::new(offset, message, format!("use at most {MAX_SIDE} rows and {MAX_SIDE} columns"))
}

/// "1 row", "2 rows".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
