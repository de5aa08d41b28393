//! Gear in a level's key, and gear, needs, hints and decoys in its run.

use emberbros::{
    puzzle::{Gear, GearSet, Level, Trick},
    store::{LevelKey, Origin},
};

use crate::{Home, run};

fn with(gear: impl Into<GearSet>) -> Level {
    Level::from_sketch_with("L*SMB", gear).unwrap()
}

fn cold_feet() -> Level {
    let mut level = with(Gear::Rope | Gear::Rucksacks);
    level.about.name = "Cold Feet".into();
    level.about.needs = Trick::Retreat.into();
    level.about.hints = vec!["Who holds?".into()];
    level.about.decoys = vec![(5, 1)];
    level
}

#[test]
fn gear_is_part_of_the_key_and_what_the_author_says_is_not() {
    for (level, hashed) in [
        (with(GearSet::empty()), "Free\nL*SMB\n"),
        (with(Gear::Rope), "Free\nRope\nL*SMB\n"),
        (with(Gear::Rucksacks), "Free\nRucksacks\nL*SMB\n"),
        (cold_feet(), "Free\nRope\nRucksacks\nL*SMB\n"),
    ] {
        assert_eq!(
            LevelKey::of(&level).to_string(),
            blake3::hash(hashed.as_bytes()).to_hex()[..32]
        );
    }
}

#[test]
fn a_run_keeps_them_all() {
    let (home, saved) = (Home::new(), run(cold_feet(), "M:w", Origin::Shared));
    home.open().save_run(&saved).unwrap();
    assert_eq!(home.open().runs().value, [saved]);
}

#[test]
fn the_sample_run_opens() {
    let (home, name) = (Home::new(), format!("runs/{}.ron", LevelKey::of(&cold_feet())));
    home.put(&name, include_str!("../samples/run-with-gear.ron"));
    let game = home.open().runs().value.remove(0).game;
    assert_eq!(game, run(cold_feet(), "M:w", Origin::Shared).game);
}
