//! Level files in RON.

use std::{borrow::Cow, fmt};

use ron::{Error, error::SpannedError};
use serde::{Deserialize, de};

use super::{
    Comments,
    error::Fault,
    printable::push_printable,
    rows::{self, counted, is_glyph},
    tokens::{Token, TokenKind, offset_in_string, significant, tokens},
};
use crate::puzzle::{About, Draft, Glyph, Grid, Turns, limits::MAX_SIDE};

/// The newest `format` that this version reads.
const FORMAT: u64 = 1;

const TOO_MANY_ROWS: &str = "too many rows";

const SHAPE: &str = r#"a level looks like (name: "Hall", turns: Free, map: ["L*SMB"])"#;

/// The level as a tidy file: the comments, the fields that say something, and one row a line.
pub fn to_ron(draft: &Draft, comments: &Comments) -> String {
    let mut text = comments.to_ron() + "(\n";
    let About { name, author, note, .. } = &draft.about;
    for (field, value) in [("name", name), ("author", author), ("note", note)] {
        if !value.is_empty() {
            // The `ron` crate would escape combining marks, which many scripts cannot do without.
            let value = value.replace('\\', r"\\").replace('"', r#"\""#);
            text += &format!("    {field}: \"");
            push_printable(&mut text, value.chars());
            text += "\",\n";
        }
    }
    if draft.turns == Turns::Alternate {
        text += "    turns: Alternate,\n";
    }
    text += "    map: [\n";
    for row in draft.rows() {
        text.extend(["        \"", &row, "\",\n"]);
    }
    text + "    ],\n)\n"
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<'a> {
    /// Checked before the rest, by `refuse_other_formats`.
    #[serde(default, rename = "format")]
    _format: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    turns: Turns,
    #[serde(borrow, deserialize_with = "limited_rows")]
    map: Vec<Row<'a>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// Stops at the limit, so that a file of empty rows cannot fill the memory.
fn limited_rows<'de, D: de::Deserializer<'de>>(list: D) -> Result<Vec<Row<'de>>, D::Error> {
    struct Rows;

    impl<'de> de::Visitor<'de> for Rows {
        type Value = Vec<Row<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of rows")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut rows = Vec::new();
            while let Some(row) = list.next_element()? {
                if rows.len() == MAX_SIDE as usize {
                    return Err(de::Error::custom(TOO_MANY_ROWS));
                }
                rows.push(row);
            }
            Ok(rows)
        }
    }

    list.deserialize_seq(Rows)
}

/// Whether the text is meant as RON, given the offset of a line that looks like a classic size.
pub(super) fn is_ron(text: &str, size_line: Option<usize>) -> bool {
    let opens = || {
        let first: Vec<_> = significant(text).take(2).map(|token| token.text).collect();
        matches!(first[..], ["(", ..] | ["Level", "("] | ["#", "!"])
    };
    match size_line {
        None => opens() || text.contains("map:"),
        // A title may have brackets, and a RON comment or note may have a number on its own line.
        Some(size) => {
            let holder = || tokens(text).find(|token| token.end() > size);
            opens() && holder().is_some_and(|token| token.offset < size)
        }
    }
}

/// The draft, and the offset of each row's string.
pub(super) fn read(text: &str) -> Result<(Draft, Vec<usize>), Fault> {
    refuse_other_formats(text)?;
    let LevelFile { name, author, note, turns, map, .. } =
        ron::from_str(text).map_err(|error| explain(text, error))?;

    let mut field = significant(text).skip_while(|token| token.text != "map");
    let map_offset = field.next().map_or(0, |token| token.offset);
    let strings = field.filter(|token| token.kind == TokenKind::String);
    let starts: Vec<_> = strings.take(map.len()).map(|token| token.offset).collect();

    let width = usual_width(&map);
    let mut glyphs = Vec::with_capacity(text.len().min(width.min(MAX_SIDE as usize) * map.len()));
    for (Row(row), &start) in map.iter().zip(&starts) {
        push_row(&mut glyphs, row, width, |index| offset_in_string(text, start, index))?;
    }
    let map = Grid::new(width as u32, glyphs)
        .ok_or_else(|| Fault::new(map_offset, "the map is empty", SHAPE))?;
    Ok((
        Draft {
            about: About { name, author, note, ..About::default() },
            turns,
            gear: Default::default(),
            map,
        },
        starts,
    ))
}

/// The commonest length of a row, the earliest in a tie, so that the odd row gets the blame.
fn usual_width(map: &[Row<'_>]) -> usize {
    let mut rows: Vec<_> = map.iter().map(|Row(row)| row.len()).zip(0_usize..).collect();
    rows.sort_unstable();
    let runs = rows.chunk_by(|a, b| a.0 == b.0);
    runs.max_by_key(|run| (run.len(), std::cmp::Reverse(run[0].1))).map_or(0, |run| run[0].0)
}

fn push_row(
    glyphs: &mut Vec<Glyph>,
    row: &str,
    width: usize,
    offset_of: impl Fn(usize) -> usize,
) -> Result<(), Fault> {
    let limit = MAX_SIDE as usize;
    if row.len() == width && width <= limit && rows::push_clean(glyphs, row) {
        return Ok(());
    }
    if let Some((index, character)) = row.char_indices().take(limit).find(|&(_, c)| !is_glyph(c)) {
        return Err(rows::unknown_glyph(offset_of(index), character));
    }
    if row.len() > limit {
        return Err(rows::too_large(offset_of(limit)));
    }
    Err(Fault::new(
        offset_of(row.len().min(width)),
        format!(
            "rows of unequal length: this one has {}, not {width}",
            counted(row.len(), "glyph")
        ),
        "make every row the same length; `#` is rock and `.` is floor",
    ))
}

/// Works on tokens, because a newer file may have any fields, or any name before its bracket.
fn refuse_other_formats(text: &str) -> Result<(), Fault> {
    let (mut depth, mut before) = (0_isize, ["", ""]);
    for token in significant(text) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 1 && before == ["format", ":"] => return check_format(token),
            _ => {}
        }
        before = [before[1], token.text];
    }
    Ok(())
}

fn check_format(Token { offset, text, .. }: Token<'_>) -> Result<(), Fault> {
    match ron::from_str::<u64>(text).map_err(|error| error.code) {
        Ok(FORMAT) => Ok(()),
        Ok(1..) | Err(Error::IntegerOutOfBounds) => Err(Fault::new(
            offset,
            format!("this level was made by a newer version of Ember Brothers (format {text})"),
            format!("update the game; this version reads format {FORMAT}"),
        )),
        _ => Err(Fault::new(offset, "unknown format", format!("write `format: {FORMAT}`"))),
    }
}

/// Puts an error of the `ron` crate in a level author's terms, at the place to mend.
fn explain(text: &str, SpannedError { code, span }: SpannedError) -> Fault {
    let line: usize = text.split_inclusive('\n').take(span.end.line - 1).map(str::len).sum();
    let column = text[line..].char_indices().nth(span.end.col - 1);
    let end = column.map_or(text.trim_end().len(), |(at, _)| line + at);
    let word = |word: &str| text[..end].rfind(word).unwrap_or(end);
    let previous = significant(text).take_while(|token| token.offset < end).last();
    let open_string = previous.filter(|token| {
        token.kind == TokenKind::String
            && (token.text.contains('\n') || code == Error::ExpectedStringEnd)
    });

    match (code, open_string) {
        (Error::Message(message), _) if message == TOO_MANY_ROWS => {
            rows::too_large(previous.map_or(end, |token| token.offset))
        }
        (Error::NoSuchStructField { found, expected, .. }, _) => Fault::new(
            word(&found),
            format!("unknown field `{found}`"),
            format!("the fields are {}", expected.join(", ")),
        ),
        (Error::NoSuchEnumVariant { found, .. }, _) => Fault::new(
            word(&found),
            format!("unknown turn rule `{found}`"),
            "write `Free` or `Alternate`",
        ),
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
            "put `,` after every field and row",
        ),
        (Error::ExpectedString, _) => Fault::new(
            end,
            "expected a string",
            "put rows and words in straight double quotes: `\"`",
        ),
        (Error::ExpectedIdentifier, _) if text[end..].starts_with('"') => Fault::new(
            end,
            "expected a field or a turn rule, but this is a string",
            "write it without quotes; rows go inside `map: [...]`",
        ),
        (Error::TrailingCharacters, _) => {
            Fault::new(end, "text after the level's end", "remove it, or start it with `//`")
        }
        (other, _) => Fault::new(end, other.to_string(), SHAPE),
    }
}
