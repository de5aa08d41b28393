//! A seeded run of random keys, clicks and pad buttons across every screen.

use std::collections::BTreeSet;

use bevy::prelude::GamepadButton::*;
use bevy_egui::egui::pos2;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    devices::resize,
    hints::FAVOUR,
    rig::{Rig, campaign_level, level},
    witness::Witness,
};
use crate::{
    app::{
        Launch,
        editor::Edit,
        library::{onwards::Continue, opening::Play, records::Progress},
        play::{
            level::{OpenLevel, Played},
            replay::Watch,
            solver::Solver,
            turns::Action,
        },
        services::{
            navigation::{Go, Screen},
            settings::Settings,
        },
    },
    puzzle::{Gear, Level},
    store::{Origin, Records},
};

const ACTIONS: usize = 100_000;

const LEVEL_KEYS: &str = "Up Down Left Right Up Down Left Right w a s d Shift+Up Space Tab z z y r h h m p PageUp PageDown";
const EDITOR_KEYS: &str = "Up Down Left Right Shift+Right Shift+Down Space Space Space Delete # . m l s b * x g _ > 1 2 3 4 5 6 r f o a \
    BracketRight Ctrl+z Ctrl+y Ctrl+a Ctrl+Right Ctrl+Down Ctrl+Shift+Left Ctrl+Shift+Up PageUp";
const SCREEN_KEYS: &str = "Up Down Down Left Right Tab Enter Enter Space Escape Escape F1 t";
/// These would reach outside the test: the system's dialogs, and the process.
const OUTSIDE: [&str; 6] = ["Open", "Save as", "Save it elsewhere", "Export", "Import", "Quit"];

/// Goes from wherever the game is straight through one of the doors between its features, which
/// random clicks alone would seldom find.
fn take_a_door(rig: &mut Rig, dice: &mut ChaCha8Rng) {
    let open = rig.on::<Played, OpenLevel>().map(|open| (open.key(), open.level().to_draft()));
    let record =
        open.as_ref().and_then(|&(key, _)| rig.get::<Progress>().records.get(key).cloned());
    match (dice.random_range(0..10), open, record) {
        (0 | 1, Some((_, draft)), _) => {
            rig.trigger(Edit::Copy(draft));
            rig.until("the editor opens", |rig| rig.screen() == Screen::Editor);
            rig.keys(["", "o", "f o", "t h"].choose(dice).unwrap());
        }
        (2, _, Some(_)) if rig.screen() == Screen::Level => rig.trigger(Watch::Shortest),
        (3, _, Some(record)) if rig.screen() == Screen::Level => rig.trigger(Watch::Best(record)),
        (4..7, ..) => rig.trigger(Continue),
        _ => {
            let levels = [
                level(FAVOUR),
                level("M...S/L...."),
                campaign_level("1-3"),
                campaign_level("6-1"),
                Level::from_sketch_with("M____/__S__/__L__/_##._", Gear::Rucksacks).unwrap(),
                Level::from_sketch_with("....../....B./.L##../.S*M*./..#B.#", Gear::Rope).unwrap(),
            ];
            rig.change(|settings: &mut Settings| settings.coach &= dice.random_bool(0.5));
            rig.trigger(Play::new(levels.choose(dice).unwrap().clone(), Origin::Shared));
        }
    }
}

#[test]
fn random_actions_keep_the_invariants() {
    let mut dice = ChaCha8Rng::seed_from_u64(7);
    let mut rig = Rig::new(Launch::Title);
    let mut pad = rig.plug_in_pad();
    Witness::default().attend(&mut rig);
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
        let choose = |keys: &'static str, dice: &mut ChaCha8Rng| {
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
                    Screen::UnderWay,
                    Screen::Settings,
                    Screen::Controls,
                ];
                rig.trigger(Go::Only(*far_off.choose(&mut dice).unwrap()));
            }
            2..12 if screen == Screen::Level => {
                let plan = rig.played::<Solver>().plan(rig.game()).unwrap_or_default();
                rig.trigger(Action::Walk(plan));
            }
            12..24 => take_a_door(&mut rig, &mut dice),
            24 if dice.random_bool(0.3) => {
                let witness = std::mem::take(&mut *rig.app.world_mut().resource_mut::<Witness>());
                rig = rig.reopen(Launch::Title);
                pad = rig.plug_in_pad();
                witness.attend(&mut rig);
            }
            25..80 if !burst.is_empty() => {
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

        rig.assert_board_shows_position();
        if rig.screen() != screen {
            Witness::audit(&mut rig);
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
    Witness::audit(&mut rig);
    let Witness { resumed, drafts_left, wins_after_help, .. } = *rig.get::<Witness>();
    assert!(
        resumed.min(drafts_left).min(wins_after_help) >= 10,
        "{resumed} {drafts_left} {wins_after_help}"
    );
    assert!(!records.is_empty());
    assert_eq!(rig.store().load_records().value, records);
    for screen in [
        "Title", "Select", "MyLevels", "Endless", "Level", "Paused", "UnderWay", "Help",
        "Settings", "Controls", "Editor", "Ending",
    ] {
        assert!(
            seen.iter().any(|seen| seen.split('"').any(|name| name == screen)),
            "{screen} is not among {seen:?}"
        );
    }
}
