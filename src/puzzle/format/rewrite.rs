//! Saving an edited level over the text that it came from.

use super::{Comments, Document, Syntax, classic, read_draft, to_ron};
use crate::puzzle::{Draft, Glyph, Grid};

/// The text to save in a file that now holds `old_text`.
///
/// Classic text may be another program's input, so it stays classic and changes only where the map
/// did. `None` if that would not read back as `draft`: it has an author, a note, strict turns, gear,
/// needs, hints, decoys, or a name other than the file's stem. Any other text becomes RON, with the
/// same line endings.
///
/// ```
/// use emberbros::puzzle::{Cell, Glyph, format};
///
/// let old = "Hall\r\n1 4\r\nm . l s\r\nanswer: 4";
/// let mut file = format::read_draft("hall.txt", old.as_bytes())?;
/// file.draft.map[Cell(1)] = Glyph::ROCK;
/// let new = format::rewrite("hall.txt", old, &file.draft, &file.comments);
/// assert_eq!(new.unwrap(), "Hall\r\n1 4\r\nm # l s\r\nanswer: 4");
/// # Ok::<(), format::ReadError>(())
/// ```
pub fn rewrite(
    source_name: &str,
    old_text: &str,
    draft: &Draft,
    comments: &Comments,
) -> Option<String> {
    let read = |text: &str| read_draft(source_name, text.as_bytes()).ok();
    let Some(old) = read(old_text).filter(|old| old.syntax() == Syntax::Classic) else {
        return Some(to_ron(draft, comments).replace('\n', line_ending(old_text)));
    };
    let text = TypedMaze::new(old_text, &old)?.with_map(&draft.map);
    let mut saved = read(&text)?.draft;
    // A nameless level takes its file's stem in any format, so nothing is lost.
    if draft.about.name.is_empty() {
        saved.about.name.clear();
    }
    // No format keeps blank hints.
    if draft.about.nudges().next().is_none() {
        saved.about.hints.clone_from(&draft.about.hints);
    }
    (saved == *draft).then_some(text)
}

/// How the first line ends. As for the readers, a lone CR counts only in text with no LF.
fn line_ending(text: &str) -> &'static str {
    match text.split_once('\n') {
        Some((line, _)) if line.ends_with('\r') => "\r\n",
        None if text.contains('\r') => "\r",
        _ => "\n",
    }
}

/// Classic text, cut into pieces that together are all of it.
struct TypedMaze<'a> {
    above: &'a str,
    size: TypedLine<'a>,
    rows: Vec<TypedLine<'a>>,
    /// From the last row's line ending on.
    below: &'a str,
    map: &'a Grid<Glyph>,
    line_ending: &'static str,
}

struct TypedLine<'a> {
    /// The ending of the line above, any blank lines, and the indent.
    before: &'a str,
    content: &'a str,
    /// White space, up to the line ending.
    after: &'a str,
}

impl<'a> TypedMaze<'a> {
    fn new(text: &'a str, document: &'a Document) -> Option<Self> {
        // Reading drops a byte-order mark and turns a lone CR into LF, which moves nothing else.
        let (read, starts) = document.rows();
        let mark = text.len() - read.len();
        let size_start = classic::find_size(read)?.offset;
        let mut end = mark + size_start;
        let mut cut = |start: usize| {
            let line = read[start..].lines().next().unwrap_or_default();
            let before = &text[end..mark + start];
            end = mark + start + line.len();
            let (content, after) = text[mark + start..end].split_at(line.trim_end().len());
            TypedLine { before, content, after }
        };
        Some(Self {
            above: &text[..mark + size_start],
            size: cut(size_start),
            rows: starts.iter().map(|&start| cut(start)).collect(),
            below: &text[end..],
            map: &document.draft.map,
            line_ending: line_ending(text),
        })
    }

    fn with_map(&self, map: &Grid<Glyph>) -> String {
        let mut text = [self.above, &self.size_of(map), self.size.after].concat();
        let [old, new] = [self.map, map].map(|map| map.rows().collect::<Vec<_>>());
        let indent = self.rows[0].before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let plain_break = [self.line_ending, indent].concat();
        let in_lower_case = self.is_in_lower_case();
        for (y, origin) in origins(&old, &new).enumerate() {
            text += self.rows.get(gap_before(y, origin)).map_or(&*plain_break, |row| row.before);
            push_row(&mut text, self.rows[origin].content, old[origin], new[y], in_lower_case);
            text += self.rows[origin].after;
        }
        text + self.below
    }

    /// The size line. Two numbers stay two, since whatever else reads the file expects them.
    fn size_of(&self, map: &Grid<Glyph>) -> String {
        let (width, height) = (map.width(), map.height());
        match self.size.content.trim_matches(|c: char| c.is_ascii_digit()) {
            _ if (width, height) == (self.map.width(), self.map.height()) => {
                self.size.content.into()
            }
            "" => classic::size_line(map),
            gap => format!("{height}{gap}{width}"),
        }
    }

    /// Whether the rows have no capital, though a tidy file would.
    fn is_in_lower_case(&self) -> bool {
        self.map.values().iter().any(|glyph| glyph.to_char().is_ascii_uppercase())
            && !self.rows.iter().any(|row| row.content.contains(char::is_uppercase))
    }
}

/// Writes the row `new` in the manner of `typed`, which spells `old`.
fn push_row(text: &mut String, typed: &str, old: &[Glyph], new: &[Glyph], in_lower_case: bool) {
    // Each cell with the gap before it. A glyph is one byte.
    let cells = typed.split_inclusive(|c: char| !c.is_whitespace());
    let cells: Vec<_> = cells.map(|cell| cell.split_at(cell.len() - 1)).collect();
    for (x, origin) in origins(old, new).enumerate() {
        *text += cells.get(gap_before(x, origin)).map_or("", |&(gap, _)| gap);
        match new[x] {
            glyph if glyph == old[origin] => *text += cells[origin].1,
            glyph if in_lower_case => text.push(glyph.to_char().to_ascii_lowercase()),
            glyph => text.push(glyph.to_char()),
        }
    }
}

/// For each new row or cell, the old one whose spelling it takes. What a resize only pushed along
/// keeps its own, and what it added copies a neighbour's.
fn origins<T: PartialEq>(old: &[T], new: &[T]) -> impl Iterator<Item = usize> {
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    let last_before_end = (old.len() - same_end).saturating_sub(1);
    let before_end = (0..new.len() - same_end).map(move |at| at.min(last_before_end));
    before_end.chain(old.len() - same_end..old.len())
}

/// Which old gap goes before a row or cell. The first is unlike the rest, so it stays first.
fn gap_before(at: usize, origin: usize) -> usize {
    if at == 0 { 0 } else { origin.max(1) }
}
