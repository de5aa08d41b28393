//! The one line under the board: a dead end, a refusal, a hint in words, or the first lesson.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Label, RichText, Ui, UiBuilder, vec2};

use super::{Shown, hud};
use crate::{
    app::{
        play::{
            autoplay::Autoplay,
            hints::{Grade, Hinted},
            level::Played,
            solver::Solver,
            turns::{Outcome, Turned},
        },
        services::{
            input::{Control, Device, Slot, Use},
            words::count,
        },
        view::{
            board::Route,
            ui::{Sends, layout, theme},
        },
    },
    puzzle::{Brother, Move, Refusal, Tile, Turns, rules},
    store::campaign::Number,
};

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
    let (room, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), if narrow { 40.0 } else { 34.0 }),
        bevy_egui::egui::Sense::hover(),
    );
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(room.with_min_y(room.top() + if narrow { 0.0 } else { 4.0 }))
            .layout(*ui.layout()),
    );
    let text = |(text, colour): (String, Color32)| {
        Label::new(RichText::new(text).size(if narrow { 14.0 } else { 17.0 }).color(colour))
    };
    if shown.played.dead_end.is_announced() {
        return layout::centred_row(ui, "dead end", |ui| match shown.played.dead_end.undos() {
            Some(undos) => {
                ui.add(text(("No way to win from here.".into(), theme::ALARM)));
                let label = format!("Undo {}", count(undos as u64, "step"));
                ui.add(hud::control(shown, Control::Confirm, &label).lit(true).min_size(0.0, 30.0))
                    .sends(commands, || Use(Control::Confirm));
            }
            None => {
                _ = ui.add(text((
                    "This level cannot be won, whatever the brothers do.".into(),
                    theme::ALARM,
                )))
            }
        });
    }
    if let Some(message) = shown
        .played
        .setback
        .copied()
        .and_then(explain)
        .or_else(|| help(shown))
        .or_else(|| seats(shown))
        .or_else(|| lesson(shown))
    {
        ui.add(text(message));
    }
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
        Refusal::OutOfTurn(brother) => format!("It is {}'s turn.", brother.name()),
    };
    Some((text, theme::EMBER))
}

fn a(word: &str) -> String {
    format!("{} {word}", if word.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

fn help(shown: &Shown) -> Option<(String, Color32)> {
    let (game, moves) = (shown.game(), shown.played.hint.moves());
    let asked = shown.played.hint.grade().is_some() || shown.played.autoplays;
    if asked && matches!(shown.played.solver, Solver::Working(_)) {
        return Some(("The solver is still thinking…".into(), theme::MUTED));
    }
    if shown.played.autoplays {
        return Some(("The solver is playing. Move to take over.".into(), theme::GOLD));
    }
    let (Some(grade), Some(first)) = (shown.played.hint.grade(), moves.first()) else {
        let total = game.moves()
            + shown
                .played
                .solver
                .table()
                .filter(|_| shown.settings.coach)?
                .remaining(game.position())?;
        let colour = if Some(total) == shown.par() { theme::GOOD } else { theme::GOLD };
        return Some((
            format!("Coach: you can still win in {} in all.", count(total, "move")),
            colour,
        ));
    };
    let (board, name) = (&game.level().board, first.brother.name());
    let goal = match board.tiles()[rules::strides(board, game.position(), moves).last()?.to] {
        Tile::Floor | Tile::Ice | Tile::Arrow(_) => "marked cell".into(),
        tile => format!("marked {}", tile.name()),
    };
    let mut length = count(moves.len() as u64, "move");
    if moves.len() > Route::MOST_MOVES {
        length += &format!(" (the next {} are drawn)", Route::MOST_MOVES);
    }
    let text = match (grade, board.turns) {
        (Grade::WholeWay, Turns::Free) => {
            return Some((
                format!("The whole way, in {length}. Follow the numbers; {name} goes first."),
                theme::GOLD,
            ));
        }
        (Grade::WholeWay, Turns::Alternate) => {
            return Some((format!("The whole way for both, in {length}."), theme::GOLD));
        }
        (Grade::Stretch, Turns::Alternate) => {
            return Some((format!("The next {length}."), theme::GOLD));
        }
        (Grade::Goal, _) if first.direction.is_none() => format!("{name} should wait."),
        (Grade::Goal, _) => format!("{name} should go to the {goal}."),
        (Grade::Stretch, Turns::Free) => format!("{name} goes this way, in {length}."),
    };
    Some((text, theme::of_brother(first.brother)))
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
