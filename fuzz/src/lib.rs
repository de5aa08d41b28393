//! What must hold for any bytes that are offered as a level.

use emberbros::puzzle::{
    Draft,
    format::{self, Document, Syntax, is_unprintable},
};

/// The bytes are refused with a short, safe report, or give a draft that every format keeps.
pub fn read_anything(bytes: &[u8]) {
    match format::read_draft("<fuzz>", bytes) {
        Ok(document) => {
            cells_are_located(&document);
            survives_writing(&document);
            assert_eq!(document.to_level(), format::read_level("<fuzz>", bytes));
        }
        Err(error) => {
            let report = error.to_string();
            assert!(report.len() < 4000 && report.lines().count() == 4, "{report}");
            assert!(!report.replace('\n', "").contains(is_unprintable), "{report:?}");
        }
    }
}

fn cells_are_located(document: &Document) {
    if document.syntax() == Syntax::Code {
        return;
    }
    let map = &document.draft.map;
    for cell in map.cells().step_by(map.values().len().div_ceil(8)) {
        let excerpt = document.excerpt(cell).unwrap();
        let (line, caret) = excerpt.split_once('\n').unwrap();
        if line.is_ascii() {
            // A glyph may be spelt as an escape.
            let found = char::from(line.as_bytes()[caret.len() - 1]);
            assert!(found == '\\' || found.eq_ignore_ascii_case(&map[cell].to_char()), "{excerpt}");
        }
    }
}

fn survives_writing(Document { draft, comments, .. }: &Document) {
    let read =
        |text: String| -> Draft { format::read_draft("<fuzz>", text.as_bytes()).unwrap().draft };
    assert_eq!(read(format::to_ron(draft, comments)), *draft);
    if let Ok(text) = format::to_classic(draft) {
        assert_eq!(read(text).map, draft.map);
    }
    if let Ok(code) = format::to_code(draft) {
        assert_eq!(read(code), *draft);
    }
}
