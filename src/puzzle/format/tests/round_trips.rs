//! Whatever is written reads back the same.

use proptest::prelude::*;

use super::read;
use crate::puzzle::{
    About, Draft, Glyph, Grid, Turns,
    format::{Comments, WriteError, is_unprintable, to_classic, to_code, to_ron},
    testing::config,
};

/// Any characters, with plenty of those that mean something to a reader.
fn words() -> impl Strategy<Value = String> {
    let awkward =
        ["\"", "\\", "//", "/*", "*/", "\n", "\n3\n", "\r", "map:", "r#", "火", "ש", "\u{301}"];
    let piece = prop_oneof![
        any::<char>().prop_map(String::from),
        prop::sample::select(awkward.to_vec()).prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

fn drafts() -> impl Strategy<Value = Draft> {
    let map = (1..12_usize, 1..12_usize).prop_flat_map(|(width, height)| {
        prop::collection::vec(prop::sample::select(Glyph::ALL.to_vec()), width * height)
            .prop_map(move |glyphs| Grid::new(width as u32, glyphs).unwrap())
    });
    let turns = prop_oneof![Just(Turns::Free), Just(Turns::Alternate)];
    ([words(), words(), words()], turns, map).prop_map(|([name, author, note], turns, map)| Draft {
        about: About { name, author, note, ..About::default() },
        gear: Default::default(),
        turns,
        map,
    })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn ron(draft in drafts(), remarks in words()) {
        let comments = Comments::from_plain_text(&remarks);
        let text = to_ron(&draft, &comments);
        prop_assert!(!text.replace(['\n', '\t'], "").contains(is_unprintable));
        let document = read(&text);
        prop_assert_eq!(to_ron(&document.draft, &document.comments), text);
        prop_assert_eq!(document.draft, draft);
    }

    #[test]
    fn classic_text(draft in drafts()) {
        match draft.turns {
            Turns::Alternate => prop_assert_eq!(to_classic(&draft), Err(WriteError::AlternateTurns)),
            Turns::Free => prop_assert_eq!(read(&to_classic(&draft)?).draft.map, draft.map),
        }
    }

    #[test]
    fn share_codes(draft in drafts()) {
        let code = to_code(&draft)?;
        let body = code.strip_prefix("ember1:").unwrap();
        prop_assert!(body.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_'));
        prop_assert_eq!(read(&code).draft, draft);
    }

    #[test]
    fn every_cell_is_located_at_its_glyph(draft in drafts()) {
        for text in [Ok(to_ron(&draft, &Comments::default())), to_classic(&draft)].iter().flatten() {
            let document = read(text);
            for cell in draft.map.cells() {
                let at = document.locate(cell).unwrap();
                let found = text.lines().nth(at.line - 1).unwrap().chars().nth(at.column - 1);
                prop_assert_eq!(found, Some(draft.map[cell].to_char()));
            }
        }
    }
}
