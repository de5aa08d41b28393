//! Key presses, with the modifiers that were down at that very moment.

use bevy::{
    input::keyboard::{Key as Typed, KeyboardInput},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use bevy_egui::egui::Modifiers;

use super::Key;

#[derive(Clone, Debug)]
pub struct KeyPress {
    pub code: KeyCode,
    pub typed: Typed,
    pub down: bool,
    /// Sent by the system for a key that is held.
    pub repeat: bool,
    pub modifiers: Modifiers,
}

impl KeyPress {
    /// The character that the key types, in lower case.
    pub fn character(&self) -> Option<char> {
        let Typed::Character(text) = &self.typed else { return None };
        text.chars().next().map(|character| character.to_ascii_lowercase())
    }

    /// The Latin letter that the key types or, in another script, would type on a US keyboard.
    pub fn letter(&self) -> Option<char> {
        match self.character()? {
            letter @ 'a'..='z' => Some(letter),
            other if other.is_ascii() => None,
            _ => us_letter(self.code),
        }
    }
}

fn us_letter(code: KeyCode) -> Option<char> {
    format!("{code:?}").strip_prefix("Key")?.to_ascii_lowercase().parse().ok()
}

/// What the keys have been seen to type. No system says so before a key is pressed.
#[derive(Resource, Default)]
pub struct KeyboardLayout(HashMap<KeyCode, char>);

impl KeyboardLayout {
    /// A position as its letter, if it has one.
    pub fn resolve(&self, key: Key) -> Key {
        let Key::Position(code) = key else { return key };
        self.0.get(&code).copied().or_else(|| us_letter(code)).map_or(key, Key::Letter)
    }

    pub fn label(&self, key: Key) -> String {
        let code = match self.resolve(key) {
            Key::Letter(letter) => return letter.to_uppercase().collect(),
            Key::Position(code) => code,
        };
        let name = match code {
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowDown => "↓",
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowRight => "→",
            KeyCode::Escape => "Esc",
            KeyCode::ShiftLeft => "Shift",
            KeyCode::ShiftRight => "Right Shift",
            KeyCode::NumpadEnter => "Num Enter",
            KeyCode::Equal => "+",
            KeyCode::Minus => "−",
            KeyCode::BracketLeft => "[",
            KeyCode::BracketRight => "]",
            KeyCode::Unidentified(_) => "?",
            _ => return format!("{code:?}").replace("Digit", "").replace("Numpad", "Num "),
        };
        name.into()
    }
}

/// The keys that are down.
#[derive(Default)]
pub struct Keyboard(HashSet<Typed>);

impl Keyboard {
    pub fn modifiers(&self) -> Modifiers {
        let [shift, ctrl, alt, logo] = [Typed::Shift, Typed::Control, Typed::Alt, Typed::Super]
            .map(|key| self.0.contains(&key));
        // Windows reports AltGr as Ctrl with Alt, and that types characters.
        Modifiers { alt, ctrl, shift, mac_cmd: logo, command: (ctrl || logo) && !alt }
    }

    pub fn read(&mut self, input: &KeyboardInput, layout: &mut KeyboardLayout) -> KeyPress {
        let down = input.state.is_pressed();
        if matches!(
            input.logical_key,
            Typed::Shift | Typed::Control | Typed::Alt | Typed::Super | Typed::Meta
        ) {
            match down {
                true => self.0.insert(input.logical_key.clone()),
                false => self.0.remove(&input.logical_key),
            };
        }
        // With Shift down, X11 names the Alt key "Meta" on release.
        if !down && matches!(input.key_code, KeyCode::AltLeft | KeyCode::AltRight) {
            self.0.retain(|key| !matches!(key, Typed::Alt | Typed::Meta));
        }
        let modifiers = self.modifiers();
        let press = KeyPress {
            code: input.key_code,
            typed: input.logical_key.clone(),
            down,
            repeat: input.repeat,
            modifiers,
        };
        if let Some(letter) = press.letter() {
            layout.0.insert(press.code, letter);
        }
        press
    }
}
