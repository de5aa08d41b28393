//! The controls of a level, and the keys and pad buttons that the player has for them.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{KeyPress, KeyboardLayout, Shortcut};
use crate::puzzle::{Brother, Direction};

/// Something that a player can ask for in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
pub enum Control {
    /// Its first key is Milo's and its second is Lou's when two play.
    #[strum(disabled)]
    Move(Direction),
    Switch,
    /// Held with a direction.
    Again,
    Undo,
    Redo,
    Restart,
    Hint,
    ShowMoves,
    Autoplay,
    Confirm,
    Menu,
    Help,
    Fullscreen,
    ZoomIn,
    ZoomOut,
}

impl Control {
    /// In the order of W, A, S and D.
    pub const MOVES: [Self; 4] = {
        use Direction::*;
        [Self::Move(North), Self::Move(West), Self::Move(South), Self::Move(East)]
    };

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MOVES.into_iter().chain(Self::iter())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Move(Direction::North) => "Up",
            Self::Move(Direction::East) => "Right",
            Self::Move(Direction::South) => "Down",
            Self::Move(Direction::West) => "Left",
            Self::Switch => "Change brother, or wait",
            Self::Again => "In turns: go again",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Restart => "Restart",
            Self::Hint => "Hint",
            Self::ShowMoves => "Hint: the next moves",
            Self::Autoplay => "Solver plays on",
            Self::Confirm => "Next level, or accept",
            Self::Menu => "Menu",
            Self::Help => "Rules and keys",
            Self::Fullscreen => "Full screen",
            Self::ZoomIn => "Zoom in",
            Self::ZoomOut => "Zoom out",
        }
    }

    fn usual(self) -> Bound {
        use {GamepadButton as Pad, Key::*, KeyCode::*};
        let (keys, pad): (&[Key], _) = match self {
            Self::Move(Direction::North) => {
                (&[Position(KeyW), Position(ArrowUp)], Some(Pad::DPadUp))
            }
            Self::Move(Direction::West) => {
                (&[Position(KeyA), Position(ArrowLeft)], Some(Pad::DPadLeft))
            }
            Self::Move(Direction::South) => {
                (&[Position(KeyS), Position(ArrowDown)], Some(Pad::DPadDown))
            }
            Self::Move(Direction::East) => {
                (&[Position(KeyD), Position(ArrowRight)], Some(Pad::DPadRight))
            }
            Self::Switch => (&[Position(Space), Position(Tab)], Some(Pad::South)),
            Self::Again => (&[Position(ShiftLeft), Position(ShiftRight)], Some(Pad::LeftTrigger)),
            Self::Undo => (&[Letter('z'), Position(Backspace)], Some(Pad::East)),
            Self::Redo => (&[Letter('y')], Some(Pad::RightTrigger)),
            Self::Restart => (&[Letter('r')], Some(Pad::North)),
            Self::Hint => (&[Letter('h')], Some(Pad::West)),
            Self::ShowMoves => (&[Letter('m')], Some(Pad::LeftThumb)),
            Self::Autoplay => (&[Letter('p')], Some(Pad::Select)),
            Self::Confirm => (&[Position(Enter), Position(NumpadEnter)], Some(Pad::South)),
            Self::Menu => (&[Position(Escape)], Some(Pad::Start)),
            Self::Help => (&[Position(F1)], Some(Pad::RightThumb)),
            Self::Fullscreen => (&[Position(F11)], None),
            Self::ZoomIn => (&[Position(Equal), Position(PageUp)], Some(Pad::RightTrigger2)),
            Self::ZoomOut => (&[Position(Minus), Position(PageDown)], Some(Pad::LeftTrigger2)),
        };
        Bound { keys: [0, 1].map(|slot| keys.get(slot).copied()), pad }
    }

    /// Confirm comes first only while something is on offer, so it may share Switch's button.
    fn clashes_with(self, other: Self) -> bool {
        self != other
            && !matches!(
                (self, other),
                (Self::Switch, Self::Confirm) | (Self::Confirm, Self::Switch)
            )
    }
}

/// A key, by where it is or by what it types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Position(KeyCode),
    Letter(char),
}

/// What is bound to one control.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bound {
    pub keys: [Option<Key>; 2],
    pub pad: Option<GamepadButton>,
}

/// One place in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Key(usize),
    Pad,
}

/// Holds only what the player changed, so that a control added later has its usual keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Bound>);

impl Bindings {
    pub fn get(&self, control: Control) -> Bound {
        self.0.get(&control).copied().unwrap_or_else(|| control.usual())
    }

    pub fn edit(&mut self, control: Control) -> &mut Bound {
        self.0.entry(control).or_insert_with(|| control.usual())
    }

    /// The controls on a key, each with whose key it is when two play. A position wins over a
    /// letter.
    pub fn on_key(&self, press: &KeyPress) -> Vec<(Control, Brother)> {
        // Ctrl+R is a browser's reload, and must not restart the level on the way.
        match Shortcut::on_key(press) {
            _ if !press.modifiers.command => {}
            Some(Shortcut::Undo) => return vec![(Control::Undo, Brother::M)],
            Some(Shortcut::Redo) => return vec![(Control::Redo, Brother::M)],
            _ => return Vec::new(),
        }
        let find = |key: Key| -> Vec<_> {
            let seat = |control| {
                Some((
                    control,
                    Brother::BOTH
                        [self.get(control).keys.iter().position(|&has| has == Some(key))?],
                ))
            };
            self.chosen_first().filter_map(seat).collect()
        };
        let by_position = find(Key::Position(press.code));
        match press.letter() {
            Some(letter) if by_position.is_empty() => find(Key::Letter(letter)),
            _ => by_position,
        }
    }

    pub fn on_button(&self, button: GamepadButton) -> impl Iterator<Item = Control> {
        self.chosen_first().filter(move |&control| self.get(control).pad == Some(button))
    }

    /// The player's own choice of a key wins over a control that was added since.
    fn chosen_first(&self) -> impl Iterator<Item = Control> {
        self.0.keys().copied().chain(Control::all().filter(|control| !self.0.contains_key(control)))
    }

    /// Another control that has the same key or button, on the player's layout.
    pub fn conflict(
        &self,
        control: Control,
        slot: Slot,
        layout: &KeyboardLayout,
    ) -> Option<Control> {
        let own = self.get(control);
        Control::all().filter(|&other| control.clashes_with(other)).find(|&other| match slot {
            Slot::Pad => own.pad.is_some() && own.pad == self.get(other).pad,
            Slot::Key(index) => own.keys[index].is_some_and(|key| {
                self.get(other)
                    .keys
                    .into_iter()
                    .flatten()
                    .any(|has| layout.resolve(has) == layout.resolve(key))
            }),
        })
    }
}
