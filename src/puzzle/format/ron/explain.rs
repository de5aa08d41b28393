//! The errors of the `ron` crate, in a level author's terms.

use ron::{Error, error::SpannedError};

use super::{LIST_TOO_LONG, SHAPE};
use crate::puzzle::{
    format::{
        error::Fault,
        rows,
        tokens::{TokenKind, significant},
    },
    limits::MAX_HINTS,
};

/// Says what is wrong, at the place to mend.
pub fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Fault {
    let line: usize = text.split_inclusive('\n').take(span.end.line - 1).map(str::len).sum();
    let column = text[line..].char_indices().nth(span.end.col - 1);
    let end = column.map_or(text.trim_end().len(), |(at, _)| line + at);
    let word = |word: &str| text[..end].rfind(word).unwrap_or(end);
    let previous = significant(text).take_while(|token| token.offset < end).last();
    let open_string = previous.filter(|token| {
        token.kind == TokenKind::String
            && (token.text.contains('\n') || code == Error::ExpectedStringEnd)
    });
    let field = field_at(text, end);

    match (code, open_string) {
        (Error::Message(message), _) if message == LIST_TOO_LONG => {
            let last = previous.map_or(end, |token| token.offset);
            if field == "hints" {
                let message = format!("more hints than the limit of {MAX_HINTS}");
                Fault::new(last, message, "keep the few that help most")
            } else {
                rows::too_large(last)
            }
        }
        (Error::NoSuchStructField { found, expected, .. }, _) => Fault::new(
            word(&found),
            format!("unknown field `{found}`"),
            format!("the fields are {}", expected.join(", ")),
        ),
        (Error::NoSuchEnumVariant { found, expected, .. }, _) => {
            let what = match field {
                "gear" => "gear",
                "needs" => "trick",
                _ => "turn rule",
            };
            let choices = match expected {
                [first, second] => format!("write `{first}` or `{second}`"),
                _ => format!("use one of {}", expected.join(", ")),
            };
            Fault::new(word(&found), format!("unknown {what} `{found}`"), choices)
        }
        (Error::DuplicateStructField { field, .. }, _) => {
            Fault::new(word(field), format!("a second `{field}` field"), "keep one of them")
        }
        (Error::MissingStructField { field, .. }, _) => {
            Fault::new(end, format!("the level has no `{field}`"), SHAPE)
        }
        (Error::ExpectedDifferentStructName { found, .. }, _) => Fault::new(
            word(&found),
            format!("this is a `{found}`, not a level"),
            "start a level with `(` or `Level(`",
        ),
        (Error::InvalidEscape(why), _) => {
            Fault::new(word("\\"), format!("bad escape: {why}"), r"write `\\` for a backslash")
        }
        (Error::ExpectedComma | Error::ExpectedStringEnd, Some(string)) => {
            Fault::new(string.offset, "this string is not closed", "end it with `\"`")
        }
        (Error::ExpectedComma | Error::ExpectedString | Error::Eof, _)
            if text[end..].trim_start().is_empty() =>
        {
            Fault::new(end, "the file ends before the level does", "close it with `]` and `)`")
        }
        (Error::ExpectedComma, _) => Fault::new(
            previous.map_or(end, |token| token.end()),
            "a comma is missing",
            "put `,` after every field, row and item of a list",
        ),
        (Error::ExpectedString, _) => Fault::new(
            end,
            "expected a string",
            "put rows and words in straight double quotes: `\"`",
        ),
        (Error::ExpectedIdentifier, _)
            if text[end..].starts_with('"') && !matches!(field, "gear" | "needs") =>
        {
            Fault::new(
                end,
                "expected a field or a turn rule, but this is a string",
                "write it without quotes; rows go inside `map: [...]`",
            )
        }
        (Error::TrailingCharacters, _) => {
            Fault::new(end, "text after the level's end", "remove it, or start it with `//`")
        }
        // It may be invisible, as a no-break space from a web page is.
        _ if let Some(odd) = text[end..].chars().next()
            && !odd.is_ascii_graphic()
            && !odd.is_ascii_whitespace() =>
        {
            let message = format!("unexpected character `{odd}` (U+{:04X})", u32::from(odd));
            Fault::new(end, message, "remove it, or type a plain space")
        }
        (other, _) => match example(field) {
            Some(help) => Fault::new(end, format!("this does not fit in `{field}`"), help),
            None => Fault::new(end, other.to_string(), SHAPE),
        },
    }
}

/// The name of the field whose value holds an offset; empty between fields.
fn field_at(text: &str, offset: usize) -> &str {
    let (mut field, mut before, mut depth) = ("", "", 0_isize);
    for token in significant(text).take_while(|token| token.offset < offset) {
        match token.text {
            "(" | "[" => depth += 1,
            ")" | "]" => depth -= 1,
            ":" => field = before,
            "," if depth == 1 => field = "",
            _ => {}
        }
        before = token.text;
    }
    field
}

/// How to write a field that holds a list.
fn example(field: &str) -> Option<&'static str> {
    Some(match field {
        "gear" => "write `gear: [Rope, Rucksacks]`, or one of the two, without quotes",
        "needs" => "write `needs: [Retreat, FireBrake]`, without quotes",
        "hints" => r#"write `hints: ["A gentle nudge.", "A firmer one."]`"#,
        "decoys" => "write `decoys: [(3, 6), (8, 7)]`: each a column and a row, from 1",
        _ => return None,
    })
}
