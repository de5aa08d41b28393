//! Whatever is written reads back the same.

use proptest::prelude::*;

use super::read;
use crate::puzzle::{
    About, Draft, GearSet, Glyph, Grid, Tricks, Turns,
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

/// Drafts with no gear, needs, hints or decoys.
fn plain_drafts() -> impl Strategy<Value = Draft> {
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

fn drafts() -> impl Strategy<Value = Draft> {
    let hints = prop::collection::vec(words().prop_map(|words| words + "?"), 0..3);
    let decoys = prop::collection::vec((1..12_u32, 1..12_u32), 0..4);
    let extras = prop::option::weighted(0.8, (any::<[u8; 2]>(), hints, decoys));
    (plain_drafts(), extras).prop_map(|(mut draft, extras)| {
        let ([gear, needs], hints, mut decoys) = extras.unwrap_or_default();
        decoys.retain(|&decoy| draft.map.numbered(decoy).is_some());
        draft.about =
            About { needs: Tricks::from_u8_truncated(needs), hints, decoys, ..draft.about };
        Draft { gear: GearSet::from_u8_truncated(gear), ..draft }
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
            _ if !draft.gear.is_empty() => prop_assert_eq!(to_classic(&draft), Err(WriteError::Gear)),
            Turns::Free => prop_assert_eq!(read(&to_classic(&draft)?).draft.map, draft.map),
        }
    }

    #[test]
    fn share_codes(draft in drafts()) {
        let code = to_code(&draft)?;
        if let Some(body) = code.strip_prefix("ember2:") {
            prop_assert!(body.chars().all(|c| c.is_ascii_alphanumeric()));
            prop_assert_eq!(&read(&format!("{code} is my best, 火!")).draft, &draft);
        }
        prop_assert_eq!(read(&code).draft, draft);
    }

    #[test]
    fn blank_hints_are_not_written(draft in drafts()) {
        let mut blank = draft.clone();
        blank.about.hints.insert(0, " \t".into());
        blank.about.hints.push(String::new());
        prop_assert_eq!(to_code(&blank), to_code(&draft));
        prop_assert_eq!(to_ron(&blank, &Comments::default()), to_ron(&draft, &Comments::default()));
    }

    #[test]
    fn plain_levels_keep_the_first_kind_of_code(draft in plain_drafts()) {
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
