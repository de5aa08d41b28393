//! The one line under the board: a dead end, a refusal, a hint in words, or the first lesson.

use bevy::prelude::*;
use bevy_egui::egui::{
    Color32, FontId, Label, Rect, RichText, Sense, Ui, UiBuilder, text::LayoutJob, vec2,
};

use super::{Shown, hint_words, hud};
use crate::{
    app::{
        play::{
            autoplay::Autoplay,
            hints::Hinted,
            level::Played,
            stuck::Cause,
            turns::{Outcome, Turned},
        },
        services::{
            input::{Control, Device, Slot, Use},
            words::{count, sentence},
        },
        view::ui::{Sends, layout, theme},
    },
    puzzle::{Brother, Move, Refusal},
    store::campaign::Number,
};

const MOST_ROWS: usize = 8;

pub fn plugin(app: &mut App) {
    // Whatever happened last has the line.
    app.add_observer(note_refusal)
        .add_observer(|_: On<Hinted>, mut commands: Commands| {
            commands.run_system_cached(forget_setback)
        })
        .add_observer(|_: On<Add, Autoplay>, mut commands: Commands| {
            commands.run_system_cached(forget_setback)
        });
}

fn note_refusal(turned: On<Turned>, mut commands: Commands) {
    match turned.outcome {
        Outcome::Refused { step, why } => {
            commands.entity(turned.level).insert(Setback::Refused(step, why))
        }
        _ => commands.entity(turned.level).remove::<Setback>(),
    };
}

fn forget_setback(levels: Query<Entity, With<Played>>, mut commands: Commands) {
    levels.iter().for_each(|level| _ = commands.entity(level).remove::<Setback>());
}

pub(super) fn line(ui: &mut Ui, shown: &Shown, commands: &mut Commands) {
    let narrow = layout::is_narrow(ui.ctx());
    let size = vec2(ui.available_width(), if narrow { 40.0 } else { 34.0 });
    let (room, _) = ui.allocate_exact_size(size, Sense::hover());
    let (dead_end, cause) = (shown.played.dead_end, shown.played.stuck.cause());
    if let Some(undos) = dead_end.undos().filter(|_| dead_end.is_announced()) {
        let room = room.with_min_y(room.top() + if narrow { 0.0 } else { 4.0 });
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(room).layout(*ui.layout()));
        return layout::centred_row(ui, "dead end", |ui| {
            let words = RichText::new(who_is_stuck(cause)).size(text_size(ui)).color(theme::ALARM);
            ui.label(words);
            let label = format!("Undo {}", count(undos as u64, "step"));
            ui.add(hud::control(shown, Control::Confirm, &label).lit(true).min_size(0.0, 30.0))
                .sends(commands, || Use(Control::Confirm));
        });
    }
    let impossible = || dead_end.is_announced().then(|| (why_impossible(cause), theme::ALARM));
    let message = (shown.played.setback.copied().and_then(explain))
        .or_else(impossible)
        .or_else(|| hint_words::of(shown))
        .or_else(|| seats(shown))
        .or_else(|| lesson(shown));
    message.into_iter().for_each(|(text, colour)| caption(ui, room, &text, colour));
}

fn text_size(ui: &Ui) -> f32 {
    if layout::is_narrow(ui.ctx()) { 14.0 } else { 17.0 }
}

/// Words in the middle of `room`. More than it holds grow upwards over the board, on a plate.
pub(super) fn caption(ui: &mut Ui, room: Rect, text: &str, colour: Color32) {
    let font = FontId::proportional(text_size(ui));
    let mut job = LayoutJob::simple(text.into(), font, colour, (room.width() - 16.0).min(900.0));
    job.wrap.max_rows = MOST_ROWS;
    let words = ui.painter().layout_job(job);
    let height = words.size().y.max(room.height());
    let place =
        Rect::from_center_size(room.center_bottom() - vec2(0.0, height / 2.0), words.size());
    if height > room.height() {
        ui.painter().rect_filled(place.expand2(vec2(8.0, 4.0)), theme::RADIUS, theme::PANEL);
    }
    ui.new_child(UiBuilder::new().max_rect(place)).add(Label::new(words));
}

fn who_is_stuck(cause: Option<&Cause>) -> String {
    let Some(Cause::Brothers(stuck)) = cause else { return "No way to win from here.".into() };
    match stuck[..] {
        [] => "No way to win: one is left behind.".into(),
        [brother] => format!("No way to win: {} is stuck.", brother.name()),
        _ => "No way to win: both are stuck.".into(),
    }
}

fn why_impossible(cause: Option<&Cause>) -> String {
    let reason = if let Some(Cause::Impossible(reason)) = cause {
        format!(" {}.", sentence(reason))
    } else {
        String::new()
    };
    format!("This level cannot be won.{reason}")
}

/// Something that the player tried, to no effect.
#[derive(Component, Clone, Copy)]
pub enum Setback {
    Refused(Move, Refusal),
    /// A click on a cell where this brother cannot come to rest.
    OutOfReach(Brother),
}

/// Rock explains itself.
fn explain(setback: Setback) -> Option<(String, Color32)> {
    let (step, why) = match setback {
        Setback::Refused(step, why) => (step, why),
        Setback::OutOfReach(brother) => {
            return Some((
                format!("{} has no way to stop there just now.", brother.name()),
                theme::EMBER,
            ));
        }
    };
    let (mover, other) = (step.brother.name(), step.brother.other().name());
    let text = match why {
        Refusal::Rock | Refusal::AlreadyWon | Refusal::NoWaiting => return None,
        Refusal::Fire(colour) => {
            format!("That fire is out only while {other} holds {} button.", a(colour.name()))
        }
        Refusal::Vent(_) => format!("That vent blazes while {other} holds its button."),
        Refusal::BrotherInFire(_) => {
            format!("{mover} must hold the button: {other} is standing in its fire!")
        }
        Refusal::BrotherOnVent(_) => format!("That button would light the vent under {other}!"),
        Refusal::OnArrow(_) => format!("{mover} can leave an arrow only the way it points."),
        Refusal::AgainstArrow => "That arrow points the other way.".into(),
        Refusal::Rucksack => format!("With rucksacks on, {mover} cannot squeeze past {other}."),
        Refusal::Rope => format!("The rope goes no further until {other} comes closer."),
        Refusal::OutOfTurn(brother) => format!("It is {}'s turn.", brother.name()),
    };
    Some((text, theme::EMBER))
}

fn a(word: &str) -> String {
    format!("{} {word}", if word.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// Whose keys are whose, when two play.
fn seats(shown: &Shown) -> Option<(String, Color32)> {
    let [first, second] = match *shown.prompts.device {
        Device::Pad => ["first pad".into(), "second pad".into()],
        _ => [0, 1].map(|index| shown.prompts.movement(Slot::Key(index))),
    };
    shown.settings.two_players.then(|| (format!("Milo: {first}      Lou: {second}"), theme::MUTED))
}

/// The first level teaches moving and changing brother, in the words of the device in hand.
fn lesson(shown: &Shown) -> Option<(String, Color32)> {
    let (game, prompts) = (shown.game(), &shown.prompts);
    shown.played.source?.number.filter(|&number| number == Number { chapter: 1, level: 1 })?;
    let (active, other) = (game.active().name(), game.active().other().name());
    let [first, second] = [0, 1].map(|index| prompts.movement(Slot::Key(index)));
    let home = game.position().of(game.active()) == game.level().board.exit();
    let text = match (*prompts.device, home) {
        (Device::Keyboard, false) => {
            format!("Walk {active} to the exit with {second} or {first}.")
        }
        (Device::Pad, false) => {
            format!("Walk {active} to the exit with the stick or the direction pad.")
        }
        (Device::Keyboard | Device::Pad, true) => {
            format!("Now press {} to change to {other}.", prompts.of(Control::Switch)?)
        }
        (Device::Mouse, false) => format!("Click the exit to walk {active} there."),
        (Device::Mouse, true) => format!("Now click {other} to choose him."),
        (Device::Touch, false) => {
            format!("Tap the exit to walk {active} there, or swipe to step.")
        }
        (Device::Touch, true) => format!("Now tap {other} to choose him."),
    };
    Some((text, theme::GOLD))
}
