//! Rucksacks and the rope, in play and in the editor.

use super::{editor::editing, rig::Rig};
use crate::{
    app::{
        Launch,
        editor::Editor,
        view::audio::{Playing, Sound},
    },
    puzzle::{Cell, Gear, Level},
};

fn playing(sketch: &str, gear: Gear) -> Rig {
    Rig::playing(Level::from_sketch_with(sketch, gear).unwrap())
}

fn sounds(rig: &mut Rig) -> Vec<Sound> {
    let world = rig.app.world_mut();
    world.query::<&Playing>().iter(world).map(|playing| playing.sound).collect()
}

#[test]
fn gear_that_refuses_a_step_says_so_with_its_own_sound() {
    for (sketch, gear, words, sound) in [
        ("S.ML", Gear::Rucksacks, "Milo cannot squeeze past Lou", Sound::Bump),
        ("L.SM.", Gear::Rope, "The rope goes no further", Sound::Twang),
    ] {
        let mut rig = playing(sketch, gear);
        rig.keys("Right");
        assert!(rig.run().is_empty() && rig.shows(words));
        assert_eq!(sounds(&mut rig), [sound]);
    }
}

#[test]
fn gear_that_stops_a_slide_sounds_as_he_arrives() {
    for (sketch, gear, sound) in
        [("M___L/###S#", Gear::Rucksacks, Sound::Bump), ("LM___/###S#", Gear::Rope, Sound::Twang)]
    {
        let mut rig = playing(sketch, gear);
        rig.keys("Right");
        assert_eq!(sounds(&mut rig), [Sound::Slide]);
        rig.frames(20);
        assert!(sounds(&mut rig).contains(&sound));
    }
}

#[test]
fn a_click_walks_round_a_rucksack_and_no_further_than_the_rope() {
    let mut rig = playing("ML.S/....", Gear::Rucksacks);
    rig.click_cell(Cell(2));
    assert_eq!(rig.run(), "M:seen");

    let mut rig = playing("LM...S", Gear::Rope);
    rig.click_cell(Cell(5));
    assert!(rig.run().is_empty() && rig.shows("no way to stop there"));
}

#[test]
fn a_run_keeps_its_gear_and_is_not_the_bare_maps() {
    let mut rig = playing("LM...S", Gear::Rope);
    rig.keys("Right");
    let mut rig =
        rig.reopen(Launch::Play { level: Level::from_sketch("LM...S").unwrap(), file: None });
    assert_eq!(rig.run(), "");
    rig.keys("Escape");
    ["Levels", "Under way (2)"].into_iter().for_each(|label| rig.click(label));
    rig.keys("Right Enter Right Right");
    assert_eq!(rig.run(), "M:ee");
}

#[test]
fn gear_is_chosen_in_the_editor_and_the_verdict_follows() {
    let (mut rig, path) = editing();
    ["Rucksacks", "Rope"].into_iter().for_each(|label| rig.click(label));
    assert_eq!(rig.get::<Editor>().canvas.draft().gear, Gear::Rope | Gear::Rucksacks);
    rig.until_shown("Par 7");
    rig.keys("l Right Right Space");
    rig.until_shown("Not a level yet");
    assert!(rig.shows("rope"));
    rig.keys("Ctrl+s");
    rig.until_shown("Saved");
    assert!(std::fs::read_to_string(path).unwrap().contains("gear: [Rope, Rucksacks]"));
}
