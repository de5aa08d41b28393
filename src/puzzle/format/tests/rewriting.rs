//! Saving changes only what was edited.

use proptest::{prelude::*, sample::select};

use crate::puzzle::{
    About, Cell, Draft, Gear, Glyph, Grid, Trick, Turns,
    format::{Comments, Syntax, read_draft, rewrite, to_code, to_ron},
    testing::{config, draft},
};

const FILE: &str = "pack/hall.txt";

fn saved(old: &str, draft: &Draft) -> Option<String> {
    rewrite(FILE, old, draft, &Comments::from_plain_text("A remark"))
}

#[test]
fn an_answer_stays_below_the_maze_with_any_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let [old, new] = ["4\n####\nM.LS\n####\n####\n4\n", "4\n####\nM.LS\n#B.#\n####\n4\n"]
            .map(|text| text.replace('\n', ending));
        assert_eq!(saved(&old, &draft("####/M.LS/#B.#/####")), Some(new));
    }
}

#[test]
fn files_as_people_type_them_change_by_one_character() {
    for entry in std::fs::read_dir("tests/cases/as-typed").unwrap() {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        let (old, mut file) =
            (encoding_rs::UTF_8.decode(&bytes).0, read_draft(FILE, &bytes).unwrap());
        if file.syntax() == Syntax::Classic {
            assert_eq!(saved(&old, &file.draft).unwrap(), old);
            file.draft.map[Cell(0)] = Glyph::FLOOR;
            assert_eq!(saved(&old, &file.draft).unwrap(), old.replacen('#', ".", 1));
        } else {
            let tidy = to_ron(&file.draft, &file.comments);
            assert_eq!(rewrite(FILE, &old, &file.draft, &file.comments), Some(tidy));
        }
    }
}

#[test]
fn new_cells_and_rows_are_spelt_like_their_neighbours() {
    for (old, sketch, new) in [
        ("1 4\nm . l s", "MBLS", "1 4\nm b l s"),
        ("1 4\nm.Ls", "MBLS", "1 4\nmBLs"),
        ("1 2\nx.", "xM", "1 2\nxM"),
        ("1\t03 \n m L  s \nend", "#MLS", "1\t4 \n # m L  s \nend"),
        ("1 3\r\n\r\n  m l s", "MLS/.../B..", "3 3\r\n\r\n  m l s\r\n  . . .\r\n  b . ."),
        ("2\n\nmL\ns. \n2\n", "##/ML/S.", "3 2\n\n##\nmL\ns. \n2\n"),
        ("3\n###\nmLs\n...", "###/MLS", "2 3\n###\nmLs"),
        ("3\n###\nmLs\n...", "MLS/...", "2 3\nmLs\n..."),
        ("\u{feff}1\rM\r", "ML/S.", "\u{feff}2\rML\rS.\r"),
    ] {
        assert_eq!(saved(old, &draft(sketch)).unwrap(), new);
    }
}

#[test]
fn classic_text_refuses_what_it_cannot_hold() {
    let with = |name: &str, author: &str, note: &str| {
        let about = About {
            name: name.into(),
            author: author.into(),
            note: note.into(),
            ..About::default()
        };
        saved("1 3\nMLS", &Draft { about, ..draft("MSL") })
    };
    assert_eq!(with("hall", "", "").unwrap(), "1 3\nMSL");
    assert_eq!(with("", "", "").unwrap(), "1 3\nMSL");
    assert_eq!(
        [with("Hall", "", ""), with("hall", "Ann", ""), with("hall", "", "Go")],
        [None, None, None]
    );
    assert_eq!(saved("1 3\nMLS", &Draft { turns: Turns::Alternate, ..draft("MLS") }), None);
    assert_eq!(saved("1 3\nMLS", &Draft { gear: Gear::Rope.into(), ..draft("MLS") }), None);

    let holds = |about| saved("1 3\nMLS", &Draft { about, ..draft("MLS") }).is_some();
    assert!(!holds(About { needs: Trick::Retreat.into(), ..About::default() }));
    assert!(!holds(About { decoys: vec![(1, 1)], ..About::default() }));
    assert!(!holds(About { hints: vec!["Look".into()], ..About::default() }));
    assert!(holds(About { hints: vec![" ".into()], ..About::default() }));
}

#[test]
fn anything_else_becomes_ron_with_its_line_endings() {
    let level = Draft { about: About { note: "a\nb".into(), ..About::default() }, ..draft("MSL") };
    let tidy = to_ron(&level, &Comments::from_plain_text("A remark"));
    assert_eq!(saved("", &level).unwrap(), tidy);
    for old in ["(map: [\"MLS\"])", &to_code(&level).unwrap(), "2\u{a0}cut short", ""] {
        for ending in ["\n", "\r\n", "\r"] {
            let new = saved(&format!("{old}{ending}"), &level).unwrap();
            assert_eq!(new, tidy.replace('\n', ending));
            assert_eq!(read_draft("<test>", new.as_bytes()).unwrap().draft, level);
        }
    }
}

fn maps() -> impl Strategy<Value = Grid<Glyph>> {
    (1..6_usize, 1..6_usize).prop_flat_map(|(width, height)| {
        prop::collection::vec(select(Glyph::ALL.to_vec()), width * height)
            .prop_map(move |glyphs| Grid::new(width as u32, glyphs).unwrap())
    })
}

/// A map, and untidy text for it in three parts: above, the size and rows, and below.
fn typed_mazes() -> impl Strategy<Value = (Grid<Glyph>, [String; 3])> {
    let spelling = (select(&["", "", " ", "\t", "\u{a0}"]), any::<bool>());
    let parts = (
        select(&["", "\u{feff}", "Maze one (火)\n\n", "2027\n  "]),
        prop::collection::vec(select(&["\n", "\n", " \n", "\n\n "]), 5),
        prop::collection::vec(spelling, 25),
        select(&["", "\n", "\n4\n", " \n\noutput: 8"]),
        select(&["\n", "\r\n", "\r"]),
    );
    (maps(), parts).prop_map(|(map, (above, breaks, mut spellings, below, ending))| {
        let mut maze = format!("0{}  {}", map.height(), map.width());
        for (row, line_break) in map.rows().zip(breaks) {
            maze += line_break;
            for (glyph, (gap, lower)) in row.iter().zip(spellings.drain(..row.len())) {
                let letter = glyph.to_char().to_ascii_uppercase();
                maze += gap;
                maze.push(if lower { letter.to_ascii_lowercase() } else { letter });
            }
        }
        (map, [above, &maze, below].map(|part| part.replace('\n', ending)))
    })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn painting_changes_one_byte_a_cell(
        (old_map, parts) in typed_mazes(),
        strokes in prop::collection::vec((0..25_u32, select(Glyph::ALL.to_vec())), 0..4),
    ) {
        let (old, mut map) = (parts.concat(), old_map.clone());
        for (at, glyph) in strokes {
            map[Cell(at % old_map.values().len() as u32)] = glyph;
        }
        let painted = map.cells().filter(|&cell| map[cell] != old_map[cell]).count();
        let new = saved(&old, &Draft { map, ..draft(".") }).unwrap();
        prop_assert_eq!(new.len(), old.len());
        prop_assert_eq!(old.bytes().zip(new.bytes()).filter(|(a, b)| a != b).count(), painted);
    }

    #[test]
    fn any_map_reads_back_between_the_same_lines((_, parts) in typed_mazes(), map in maps()) {
        let new = saved(&parts.concat(), &Draft { map: map.clone(), ..draft(".") }).unwrap();
        prop_assert!(new.starts_with(&parts[0]) && new.ends_with(parts[2].trim_start_matches(' ')));
        let file = read_draft(FILE, new.as_bytes()).unwrap();
        prop_assert_eq!((file.syntax(), file.draft.map), (Syntax::Classic, map));
    }
}
