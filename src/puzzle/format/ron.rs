//! Level files in RON.

mod explain;

use std::{borrow::Cow, fmt, marker::PhantomData};

use ron::Error;
use serde::{Deserialize, de};

use super::{
    Comments,
    error::Fault,
    printable::push_printable,
    rows::{self, counted, is_glyph},
    tokens::{Token, TokenKind, offset_in_string, significant, tokens},
};
use crate::puzzle::{
    About, Draft, GearSet, Glyph, Grid, Trick, Tricks, Turns,
    limits::{MAX_HINTS, MAX_SIDE},
};
use explain::explain;

/// The newest `format` that this version reads.
const FORMAT: u64 = 1;

const LIST_TOO_LONG: &str = "the list is too long";

const SHAPE: &str = r#"a level looks like (name: "Hall", turns: Free, map: ["L*SMB"])"#;

/// The level as a tidy file: the comments, the fields that say something, and one row a line.
pub fn to_ron(draft: &Draft, comments: &Comments) -> String {
    let mut text = comments.to_ron() + "(\n";
    let Draft { about, map, .. } = draft;
    for (field, value) in [("name", &about.name), ("author", &about.author), ("note", &about.note)]
    {
        if !value.is_empty() {
            text += &format!("    {field}: {},\n", quoted(value));
        }
    }
    if draft.turns == Turns::Alternate {
        text += "    turns: Alternate,\n";
    }
    text += &list("gear", draft.gear);
    text += &list("needs", about.needs);
    let hints: String = about.nudges().map(|hint| format!("        {},\n", quoted(hint))).collect();
    if !hints.is_empty() {
        text += &format!("    hints: [\n{hints}    ],\n");
    }
    text += &list("decoys", about.decoy_cells(map).map(|cell| format!("{:?}", map.number(cell))));
    text += "    map: [\n";
    for row in draft.rows() {
        text.extend(["        \"", &row, "\",\n"]);
    }
    text + "    ],\n)\n"
}

/// The `ron` crate would escape combining marks, which many scripts cannot do without.
fn quoted(words: &str) -> String {
    let mut text = String::from('"');
    push_printable(&mut text, words.replace('\\', r"\\").replace('"', r#"\""#).chars());
    text + "\""
}

/// A field on one line, or nothing if it has no items.
fn list(field: &str, items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { String::new() } else { format!("    {field}: [{}],\n", items.join(", ")) }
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
    #[serde(default)]
    gear: GearSet,
    #[serde(default)]
    needs: Tricks,
    #[serde(default, deserialize_with = "at_most::<MAX_HINTS, _, _>")]
    hints: Vec<String>,
    #[serde(default)]
    decoys: Vec<(u32, u32)>,
    #[serde(borrow, deserialize_with = "at_most::<{ MAX_SIDE as usize }, _, _>")]
    map: Vec<Row<'a>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// Stops at the limit, so that a file of empty strings cannot fill the memory.
fn at_most<'de, const LIMIT: usize, T: Deserialize<'de>, D: de::Deserializer<'de>>(
    list: D,
) -> Result<Vec<T>, D::Error> {
    struct Items<const LIMIT: usize, T>(PhantomData<T>);

    impl<'de, const LIMIT: usize, T: Deserialize<'de>> de::Visitor<'de> for Items<LIMIT, T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == LIMIT {
                    return Err(de::Error::custom(LIST_TOO_LONG));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    list.deserialize_seq(Items::<LIMIT, T>(PhantomData))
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
    let LevelFile { name, author, note, turns, gear, needs, hints, decoys, map, .. } =
        ron::from_str(text).map_err(|error| explain(text, error))?;

    let mut field = from_field(text, "map");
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
    refuse_stray_decoys(text, &decoys, &map)?;
    let mut about = About { name, author, note, needs, hints, decoys };
    about.hints = about.nudges().map(String::from).collect();
    Ok((Draft { about, turns, gear, map }, starts))
}

/// Where a level that has been read says that it needs a trick.
pub(super) fn offset_of_need(text: &str, trick: Trick) -> Option<usize> {
    let name = trick.to_string();
    from_field(text, "needs").find(|token| token.text == name).map(|token| token.offset)
}

/// The tokens from a field's name on. In a level that has been read, no value is spelt like one.
fn from_field<'a>(text: &'a str, field: &str) -> impl Iterator<Item = Token<'a>> {
    significant(text).skip_while(move |token| token.text != field)
}

fn refuse_stray_decoys(text: &str, decoys: &[(u32, u32)], map: &Grid<Glyph>) -> Result<(), Fault> {
    let Some(stray) = decoys.iter().position(|&decoy| map.numbered(decoy).is_none()) else {
        return Ok(());
    };
    let bracket = from_field(text, "decoys").filter(|token| token.text == "(").nth(stray);
    let ((column, row), width, height) = (decoys[stray], map.width(), map.height());
    Err(Fault::new(
        bracket.map_or(0, |token| token.offset),
        format!("the decoy at column {column}, row {row} is off the map"),
        format!("write (column, row), from (1, 1) at the top left to ({width}, {height})"),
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
