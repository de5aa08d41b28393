//! The article's input: a size line, then the rows.

use super::{
    Comments, WriteError,
    error::Fault,
    rows::{self, counted, is_glyph},
};
use crate::puzzle::{About, Draft, Glyph, Grid, Turns, limits::MAX_SIDE};

/// The map as classic text, which has no place for what the author says of it.
pub fn to_classic(draft: &Draft) -> Result<String, WriteError> {
    if draft.turns != Turns::Free {
        return Err(WriteError::AlternateTurns);
    }
    if !draft.gear.is_empty() {
        return Err(WriteError::Gear);
    }
    let mut text = size_line(&draft.map) + "\n";
    for row in draft.rows() {
        text.extend([&row, "\n"]);
    }
    Ok(text)
}

pub(super) fn size_line(map: &Grid<Glyph>) -> String {
    let (width, height) = (map.width(), map.height());
    if width == height { width.to_string() } else { format!("{height} {width}") }
}

/// A line that holds `N`, or `ROWS COLUMNS`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub offset: usize,
    rows: usize,
    columns: usize,
}

impl Size {
    fn parse(offset: usize, line: &str) -> Option<Self> {
        if !line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace()) {
            return None;
        }
        let mut numbers = line.split_whitespace().map(|word| word.parse().unwrap_or(usize::MAX));
        let rows = numbers.next()?;
        let columns = numbers.next().unwrap_or(rows);
        numbers.next().is_none().then_some(Self { offset, rows, columns })
    }
}

/// The size line. A title may be a number too, so it is the last candidate above the first row.
pub(super) fn find_size(text: &str) -> Option<Size> {
    let (mut first, mut last) = (None, None);
    for (offset, line) in lines(text, 0) {
        if let Some(size) = Size::parse(offset, line) {
            (first, last) = (first.or(Some(size)), Some(size));
        } else if last.is_some_and(|size| is_row(line) || marks(line).count() == size.columns) {
            return last;
        }
    }
    first
}

/// Whether there is a size line with a row of that size under it.
pub(super) fn has_maze(text: &str) -> bool {
    find_size(text).is_some_and(|size| {
        let below = lines(text, size.offset).nth(1);
        below.is_some_and(|(_, line)| is_row(line) && marks(line).count() == size.columns)
    })
}

/// The draft, and the offset of each row.
pub(super) fn read(text: &str, size: Option<Size>) -> Result<(Draft, Vec<usize>), Fault> {
    let size = size.ok_or_else(|| no_size(text))?;
    if size.rows.max(size.columns) > MAX_SIDE as usize {
        return Err(rows::too_large(size.offset));
    }
    let no_cells = || Fault::new(size.offset, "the size is 0", "give the map's rows and columns");
    if size.rows.min(size.columns) == 0 {
        return Err(no_cells());
    }

    let mut glyphs = Vec::with_capacity(text.len().min(size.rows * size.columns));
    let mut starts = Vec::with_capacity(size.rows);
    let mut lines = lines(text, size.offset).skip(1);
    for (offset, line) in lines.by_ref().take(size.rows) {
        if line.len() != size.columns || !rows::push_clean(&mut glyphs, line) {
            push_spaced(&mut glyphs, offset, line, size, starts.len())?;
        }
        starts.push(offset);
    }
    if starts.len() < size.rows {
        return Err(too_few_rows(size, starts.len()));
    }
    if let Some((offset, _)) = lines.find(|(_, line)| is_row(line)) {
        let message = format!("the size line says {}, but here is more", counted(size.rows, "row"));
        return Err(Fault::new(
            offset,
            message,
            "correct the size, or give a second maze its own file",
        ));
    }
    let map = Grid::new(size.columns as u32, glyphs).ok_or_else(no_cells)?;
    Ok((
        Draft { about: About::default(), turns: Turns::Free, gear: Default::default(), map },
        starts,
    ))
}

/// The text above the size line and below the last row.
pub(super) fn comments(text: &str, rows: &[usize]) -> Comments {
    let above = find_size(text).map_or("", |size| &text[..size.offset]);
    let below = rows.last().and_then(|&row| text[row..].split_once('\n'));
    Comments::from_plain_text(&[above, below.map_or("", |(_, below)| below)].concat())
}

/// The characters that are not white space, with their offsets.
pub(super) fn marks(line: &str) -> impl Iterator<Item = (usize, char)> {
    line.char_indices().filter(|(_, character)| !character.is_whitespace())
}

/// The lines from `start` on that are not blank, trimmed, with their offsets.
fn lines(text: &str, start: usize) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = &text[start..];
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let (offset, line) = (text.len() - rest.len(), rest.lines().next()?);
        rest = &rest[line.len()..];
        Some((offset, line.trim_end()))
    })
}

fn is_row(line: &str) -> bool {
    marks(line).all(|(_, character)| is_glyph(character))
}

/// Reads a row that has white space or a mistake in it.
fn push_spaced(
    glyphs: &mut Vec<Glyph>,
    offset: usize,
    line: &str,
    size: Size,
    rows_above: usize,
) -> Result<(), Fault> {
    let mut count = 0;
    for (at, character) in marks(line) {
        match Glyph::from_char(character) {
            Some(glyph) if count < size.columns => glyphs.push(glyph),
            Some(_) => {}
            // Words where a row should be, such as `output: 8`, mean that the maze has ended.
            None if rows_above > 0 && marks(line).count() != size.columns && is_prose(line) => {
                return Err(too_few_rows(size, rows_above));
            }
            None => return Err(rows::unknown_glyph(offset + at, character)),
        }
        count += 1;
    }
    if count == size.columns {
        return Ok(());
    }
    let at = marks(line).nth(size.columns).map_or(line.len(), |(at, _)| at);
    let message = format!(
        "this row has {}, but the size line says {}",
        counted(count, "glyph"),
        size.columns
    );
    Err(Fault::new(offset + at, message, "correct the row, or the size: `N`, or `ROWS COLUMNS`"))
}

fn is_prose(line: &str) -> bool {
    marks(line).filter(|&(_, character)| is_glyph(character)).count() * 2 < marks(line).count()
}

fn too_few_rows(size: Size, found: usize) -> Fault {
    let message =
        format!("the size line says {}, but the map has {found}", counted(size.rows, "row"));
    Fault::new(size.offset, message, "add the missing rows, or correct the size: `ROWS COLUMNS`")
}

fn no_size(text: &str) -> Fault {
    if text.trim_start().is_empty() {
        return Fault::new(
            0,
            "the input is empty",
            "give a RON level, classic text or a share code",
        );
    }
    let first_row = lines(text, 0).find(|(_, line)| is_row(line));
    Fault::new(
        first_row.map_or(0, |(offset, _)| offset),
        "the size line is missing",
        "put a line with `N` or `ROWS COLUMNS` above the rows; a RON level starts with `(`",
    )
}
