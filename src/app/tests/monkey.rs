//! A seeded run of random keys, clicks and pad buttons across every screen.

use std::collections::BTreeSet;

use bevy::prelude::GamepadButton::*;
use bevy_egui::egui::pos2;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use super::{devices::resize, rig::Rig};
use crate::{
    app::{
        Launch,
        levels::Session,
        navigation::{Go, Screen},
        records::Progress,
        replay::Replay,
        solver::Solver,
        turns::Action,
    },
    store::Records,
};

const ACTIONS: usize = 100_000;

const LEVEL_KEYS: &str =
    "Up Down Left Right Up Down Left Right w a s d Shift+Up Space Tab z z y r h p PageUp PageDown";
const EDITOR_KEYS: &str = "Up Down Left Right Shift+Right Shift+Down Space Space Space Delete # . m l s b * x g _ > 1 2 3 4 5 r f o a \
    BracketRight Ctrl+z Ctrl+y Ctrl+a Ctrl+Right Ctrl+Down Ctrl+Shift+Left Ctrl+Shift+Up PageUp";
const SCREEN_KEYS: &str = "Up Down Down Left Right Tab Enter Enter Space Escape Escape F1 t";
/// These would reach outside the test: the system's dialogs, its clipboard, the process.
const OUTSIDE: [&str; 6] = ["Open", "Save as", "Copy", "Paste", "Play a copied", "Quit"];

#[test]
fn random_actions_keep_the_invariants() {
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(7);
    let mut rig = Rig::new(Launch::Title);
    let pad = rig.plug_in_pad();
    let (mut actions, mut records, mut seen) = (0, Records::default(), BTreeSet::new());
    while actions < ACTIONS {
        let screen = rig.screen();
        seen.insert(format!("{screen:?}"));
        let (outside, inside): (Vec<_>, Vec<_>) = rig
            .widgets()
            .into_iter()
            .partition(|widget| OUTSIDE.iter().any(|label| widget.label.starts_with(label)));
        let window = rig.ctx().viewport_rect();
        let burst = match screen {
            Screen::Level => LEVEL_KEYS,
            Screen::Editor if rig.ctx().memory(|memory| memory.focused().is_none()) => EDITOR_KEYS,
            _ => "",
        };
        let choose = |keys: &'static str, dice: &mut rand_chacha::ChaCha8Rng| {
            *keys.split_whitespace().collect::<Vec<_>>().choose(dice).unwrap()
        };
        actions += 1;
        match dice.random_range(0..100) {
            0 => resize(
                &mut rig,
                dice.random_range(200.0..1600.0),
                dice.random_range(200.0..1000.0),
                1.0,
            ),
            1 => {
                let far_off = [
                    Screen::Title,
                    Screen::Ending,
                    Screen::MyLevels,
                    Screen::Settings,
                    Screen::Controls,
                ];
                rig.app.world_mut().trigger(Go::Only(*far_off.choose(&mut dice).unwrap()));
                rig.frames(3);
            }
            2..8 if screen == Screen::Level && !rig.app.world().contains_resource::<Replay>() => {
                let plan = rig.get::<Solver>().plan(rig.game()).unwrap_or_default();
                rig.app.world_mut().trigger(Action::Walk(plan));
                rig.frames(1);
            }
            8..80 if !burst.is_empty() => {
                let keys: Vec<_> =
                    (0..dice.random_range(1..120)).map(|_| choose(burst, &mut dice)).collect();
                actions += keys.len();
                rig.tap(&keys.join(" "));
                rig.settle();
            }
            _ if dice.random_bool(0.5) => {
                let anywhere = pos2(
                    dice.random_range(0.0..window.width()),
                    dice.random_range(0.0..window.height()),
                );
                let at = inside
                    .choose(&mut dice)
                    .filter(|_| dice.random_bool(0.7))
                    .map_or(anywhere, |widget| widget.rect.center());
                if outside.iter().all(|widget| !widget.rect.expand(8.0).contains(at)) {
                    rig.click_at(at);
                }
            }
            _ if outside.iter().any(|widget| widget.focused) => rig.keys("Tab"),
            _ if dice.random_bool(0.3) => rig.press_pad(
                pad,
                &[*[DPadUp, DPadDown, DPadRight, South, East, West, North, Start]
                    .choose(&mut dice)
                    .unwrap()],
            ),
            _ => rig.keys(choose(SCREEN_KEYS, &mut dice)),
        }

        if rig.app.world().contains_resource::<Session>() {
            rig.assert_board_shows_position();
        }
        let now = &rig.get::<Progress>().records;
        for (key, before) in records.iter() {
            let after = now.get(key).expect("a record is never lost");
            for (before, after) in
                [(before.best(), after.best()), (before.best_helped(), after.best_helped())]
            {
                assert!(
                    after.unwrap_or(u32::MAX) <= before.unwrap_or(u32::MAX),
                    "a record got worse"
                );
            }
        }
        records = now.clone();
    }
    assert!(records.iter().len() > 0);
    assert_eq!(rig.store().load_records().value, records);
    for screen in [
        "Title", "Select", "MyLevels", "Endless", "Level", "Pause", "Help", "Settings", "Controls",
        "Editor", "Ending",
    ] {
        assert!(seen.contains(screen), "{screen} is not among {seen:?}");
    }
}
