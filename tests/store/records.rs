//! Which wins are kept, and for which level.

use std::{fs, thread};

use emberbros::{
    puzzle::{Level, Turns},
    store::{Improvement, LevelKey, Records, campaign},
};

use crate::{Home, level, win};

fn bests(records: &Records, level: &Level) -> Option<(Option<u32>, Option<u32>)> {
    records.get(LevelKey::of(level)).map(|record| (record.best(), record.best_helped()))
}

#[test]
fn only_a_shorter_win_of_the_same_kind_replaces_a_record() {
    let (home, level, mut in_memory) = (Home::new(), level(0), Records::default());
    for (detours, helped, improvement) in [
        (3, false, Improvement::First),
        (4, false, Improvement::None),
        (3, false, Improvement::None),
        (0, true, Improvement::First),
        (1, true, Improvement::None),
        (2, false, Improvement::Shorter { previous: 8 }),
    ] {
        assert_eq!(in_memory.add_win(&level, &win(detours), helped), improvement);
        home.open().save_win(&level, &win(detours), helped).unwrap();
        assert_eq!(home.open().load_records().value, in_memory);
    }
    assert_eq!(bests(&in_memory, &level), Some((Some(6), Some(2))));
}

#[test]
fn a_record_follows_the_map_and_turn_rule_not_the_name() {
    let sketch = |rows| Level::from_sketch(rows).unwrap();
    let mut records = Records::default();
    records.add_win(&sketch("MSL/..."), &win(0), false);

    let mut renamed = sketch("MSL/...");
    renamed.about.name = "Another name".into();
    assert_eq!(bests(&records, &renamed), Some((Some(2), None)));
    for changed in ["MSL/..#", "LSM/...", "MSL..."] {
        assert_eq!(bests(&records, &sketch(changed)), None);
    }
    assert_eq!(bests(&records, &renamed.with_turns(Turns::Alternate)), None);
}

#[test]
fn any_name_is_stored_as_text() {
    let (home, mut level) = (Home::new(), level(0));
    level.about.name = "\"), 火 \\ /* \n\r\0\u{1b}[2J".into();
    home.open().save_win(&level, &win(0), false).unwrap();
    let records = home.open().load_records().value;
    assert_eq!(records.get(LevelKey::of(&level)).unwrap().name, level.about.name);
}

#[test]
fn writers_that_race_for_one_file_lose_nothing() {
    let home = Home::new();
    let shares_a_file = |level: &Level| LevelKey::of(level).to_string().starts_with('0');
    let levels: Vec<_> = (0..).map(level).filter(shares_a_file).take(40).collect();
    thread::scope(|scope| {
        for share in levels.chunks(10) {
            let store = home.open();
            scope.spawn(move || {
                share.iter().for_each(|level| store.save_win(level, &win(0), false).unwrap());
            });
        }
    });
    assert_eq!(home.open().load_records().value.iter().len(), 40);
}

#[test]
fn damaged_files_lose_no_win_not_even_the_latest() {
    let home = Home::new();
    for number in 0..20 {
        home.open().save_win(&level(number), &win(1), false).unwrap();
    }
    let before = home.open().load_records().value;
    for digit in 0..16 {
        let name = format!("records/{digit:x}.ron");
        if let Ok(whole) = fs::read(home.path(&name)) {
            home.put(&name, &whole[..whole.len() * digit / 16]);
        }
    }
    let after = home.open().load_records();
    assert_eq!(after.value, before);
    assert!(after.notice.unwrap().contains("damaged"));
}

#[test]
fn a_win_that_failed_to_save_is_saved_with_the_next() {
    let home = Home::new();
    let store = home.open();
    home.put("records", "in the way");
    assert!(store.save_win(&level(1), &win(0), false).is_err());
    fs::remove_file(home.path("records")).unwrap();
    store.save_win(&level(2), &win(0), true).unwrap();
    let records = home.open().load_records().value;
    assert_eq!(bests(&records, &level(1)), Some((Some(2), None)));
    assert_eq!(bests(&records, &level(2)), Some((None, Some(2))));
}

#[test]
fn campaign_numbers_keys_and_order_agree() {
    let mut expected = "1-1".parse().ok();
    for (number, level) in campaign::levels() {
        assert_eq!(Some(number), expected);
        assert_eq!(number.to_string().parse(), Ok(number));
        assert_eq!(campaign::level(number), Some(level));
        assert_eq!(campaign::number_of(LevelKey::of(level)), Some(number));
        expected = campaign::next(number);
    }
    assert_eq!(expected, None);
    assert_eq!(campaign::number_of(LevelKey::of(&level(0))), None);
    for absent in ["0-1", "1-0", "1-999", "999-1"] {
        assert_eq!(campaign::level(absent.parse().unwrap()), None);
    }
    for other in ["", "-", "1", "1-", "1-3.ron", "1-2-3"] {
        assert!(other.parse::<campaign::Number>().is_err());
    }
}

#[test]
fn a_win_that_another_tab_wrote_over_comes_back_from_its_receipt() {
    let (home, key) = (Home::new(), emberbros::store::LevelKey::of(&level(0)));
    let wins = format!(r#"{{"{key}": (name: "Level 0", unaided: Some("M:e L:w"))}}"#);
    let receipt =
        format!(r#"(format: 1, data: (written_at: "2020-01-01T00:00:00Z", wins: {wins}))"#);
    home.put("wins/1.ron", receipt);
    for receipt_is_left in [true, false, false] {
        assert_eq!(home.open().load_records().value.get(key).unwrap().best(), Some(2));
        assert_eq!(home.path("wins/1.ron").exists(), receipt_is_left);
    }
}
