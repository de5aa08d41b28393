//! Wording for players.

use std::io;

use crate::platform;

/// A count with its noun: "1 move", "2 moves".
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A message that was written for a terminal, with a capital first letter and plain quotes.
pub fn sentence(text: &str) -> String {
    let text = quoted(text);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Turns a terminal's pairs of backticks into quotation marks. A line of the author's own file,
/// which a report indents, stays as it is.
pub fn quoted(text: &str) -> String {
    let requote = |line: &str| {
        let mut line = line.to_owned();
        while !line.starts_with(' ')
            && let Some((before, rest)) = line.split_once('`')
            && let Some(first) = rest.chars().next()
            && let Some((inside, after)) = rest[first.len_utf8()..].split_once('`')
        {
            line = format!("{before}“{first}{inside}”{after}");
        }
        line
    };
    text.split_inclusive('\n').map(requote).collect()
}

/// Why a file dialog came to nothing, with what to do `instead` if the system has none.
pub fn dialog_failure(error: &io::Error, instead: &str) -> String {
    let advice = if error.kind() == io::ErrorKind::Unsupported { instead } else { "" };
    format!("{}. {advice}", sentence(&platform::reason(error))).trim_end().into()
}
