//! Users' text, made safe to show.

use std::borrow::Cow;

/// Whether a terminal would obey this character rather than show it: control codes, line and
/// paragraph separators, and the marks that reorder the text after them.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name, note or path as one line that is safe for a terminal. Every script stays as it is.
///
/// ```
/// # use emberbros::puzzle::format::printable;
/// assert_eq!(printable("火\u{1b}[2J\n"), r"火\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    push_printable(&mut safe, text.chars());
    Cow::Owned(safe)
}

pub(super) fn push_printable(safe: &mut String, characters: impl IntoIterator<Item = char>) {
    for character in characters {
        if is_unprintable(character) {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
}
