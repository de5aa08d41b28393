//! Text as people write it.

use super::read;
use crate::puzzle::{
    Cell, Draft, Gear,
    format::{Syntax, read_draft, to_code, to_ron},
    testing::{draft, sketch},
};

#[test]
fn formats_are_told_by_content() {
    let classic = [
        "1 3\nMLS",
        "(easy)\n1 3\nMLS\n(output: 3)",
        "Level (name: \"one\")\n1 3\nMLS",
        "// a title\n\n1\t3 \r\n m l\u{a0}s \r\n",
        "2027\nMy maze\n1 3\nMLS\n3\n",
        "Ember 2: the return\n1 3\nMLS",
        "1 3\rMLS\r",
    ];
    let ron = [
        r#"(map:["mls"])"#,
        "/* was\n1 3\nSML\n*/ Level(map: [\"MLS\"]) // the end",
        "(note: \"room\n6\n\", map: [\"MLS\"])",
        "#![enable(implicit_some)]\n(format: 1, map: [\"MLS\"])",
        "// old\r(map: [\"MLS\"])\r",
    ];
    for (texts, syntax) in [(&classic[..], Syntax::Classic), (&ron, Syntax::Ron)] {
        for text in texts {
            let document = read(text);
            assert_eq!(
                (document.syntax(), &*sketch(&document.draft.map)),
                (syntax, "MLS"),
                "{text}"
            );
        }
    }
}

#[test]
fn utf_16_reads_in_either_byte_order() {
    let text = "\u{feff}(name: \"火\", map: [\"MLS\"])";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(read_draft("file", &bytes).unwrap().draft, read(text).draft);
    }
}

#[test]
fn a_nameless_level_takes_its_files_stem() {
    let name = |source, text: &str| read_draft(source, text.as_bytes()).unwrap().draft.about.name;
    assert_eq!(name("pack/my.hall.ron", r#"(map: ["MLS"])"#), "my.hall");
    assert_eq!(name("pack/hall.ron", r#"(name: "Own", map: ["MLS"])"#), "Own");
    assert_eq!(name("<stdin>", "1 3\nMLS"), "");
}

#[test]
fn a_draft_may_lack_a_landmark() {
    let document = read(r#"(map: ["M.M"])"#);
    assert_eq!(document.draft, draft("M.M"));
    assert_eq!(document.to_level().unwrap_err().location.column, 11);
}

#[test]
fn cells_are_found_in_the_text() {
    let place = |text: &str, cell| read(text).locate(Cell(cell)).map(|at| at.to_string());
    assert_eq!(place("(map: [\n \"ML\",\n r\".S\"])", 3).unwrap(), "3:5");
    assert_eq!(place("title\n2\n M L\n\n . S", 3).unwrap(), "5:4");
    assert_eq!(place("2\nML\n.S", 4), None);
    assert_eq!(place(&to_code(&draft("MLS")).unwrap(), 0), None);
}

#[test]
fn saving_keeps_every_comment() {
    let tidy = |text: &str| {
        let document = read(text);
        to_ron(&document.draft, &document.comments)
    };
    let typed = "// Top\r\n\r\n/* two\r\n   lines */\r\n(note: \"// not one\", // why\r\n\
                 map: [/* a /* nested */ one */ \"MLS\"]) //\tlast\u{1b}";
    let saved = "// Top\n\n/* two\n   lines */\n// why\n/* a /* nested */ one */\n//\tlast\\u{1b}\n\
                 (\n    note: \"// not one\",\n    map: [\n        \"MLS\",\n    ],\n)\n";
    assert_eq!(tidy(typed), saved);
    assert_eq!(tidy(saved), saved);
    assert!(tidy("Maze one\n\n1 3\nMLS\noutput: 3").starts_with("// Maze one\n// output: 3\n(\n"));
}

#[test]
fn other_scripts_are_saved_as_they_are() {
    let mut level = draft("MLS");
    level.about.name = "आग के भाई ไฟ 火 שָׁלוֹם 👨‍👦".into();
    assert!(to_ron(&level, &Default::default()).contains(&level.about.name));
}

/// A level for each version of a code.
fn plain_and_roped() -> [Draft; 2] {
    let plain = draft("######/#S.B.#/#****#/#L.M.#/#B...#/######");
    [plain.clone(), Draft { gear: Gear::Rope.into(), ..plain }]
}

#[test]
fn a_code_survives_chat_mail_and_links() {
    for level in plain_and_roped() {
        let code = to_code(&level).unwrap();
        let (head, tail) = code.split_at(12);
        for text in [
            format!("  {head} \r\n\t{tail}\n"),
            format!("{head}\u{200b}{tail}"),
            code.replacen("ember", "Ember", 1).replacen(':', ": ", 1),
            format!("https://example.org/play/#{code}"),
        ] {
            assert_eq!(read(&text).draft, level, "{text}");
        }
    }
}

#[test]
fn a_cut_or_altered_code_is_refused() {
    for (level, longest) in plain_and_roped().into_iter().zip([42, 60]) {
        let code = to_code(&level).unwrap();
        assert!(code.len() <= longest, "{code}");
        for at in "ember1:".len()..code.len() {
            let (head, tail) = (&code[..at], &code[at + 1..]);
            let altered = ('0'..='z').chain(['é']).map(|other| format!("{head}{other}{tail}"));
            let cut = [head.into(), format!("{head} ... and many more words after it")];
            for text in altered.filter(|text| *text != code).chain(cut) {
                let error = read_draft("code", text.as_bytes()).unwrap_err();
                assert!(error.message.contains("cut short or altered"), "{error}");
            }
        }
    }
}
