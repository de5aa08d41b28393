//! The keys and buttons that cannot be rebound: the editor's, the clipboard's and the menus'.

use bevy::prelude::*;

use super::{Key, KeyPress, KeyboardLayout};
use crate::puzzle::Direction;

/// Something that a key asks of the editor. Undo, redo and the clipboard work elsewhere too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Moves the cursor by so many cells.
    Cursor(Direction, i32),
    /// Moves one side of the map out by so many cells, or in.
    Resize(Direction, i32),
    UseTool,
    Clear,
    /// By its place in the palette.
    Tool(usize),
    Rotate,
    Mirror,
    Flip,
    Undo,
    Redo,
    SelectAll,
    Copy,
    Cut,
    Paste,
    CopyCode,
    Save,
    SaveAs,
    Open,
    New,
    TestPlay,
    NextOverlay,
    /// Through the solution, by so many moves.
    Step(isize),
    Anchor,
    ZoomIn,
    ZoomOut,
    Rename,
    ListKeys,
    Back,
}

/// What is held with a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chord {
    Nothing,
    Shift,
    Ctrl,
    CtrlShift,
}

impl Chord {
    fn label(self) -> &'static str {
        match self {
            Self::Nothing => "",
            Self::Shift => "Shift+",
            Self::Ctrl => "Ctrl+",
            Self::CtrlShift => "Ctrl+Shift+",
        }
    }
}

/// A line of the editor's help, with the keys that it explains.
type Row = (&'static str, &'static [(Chord, Key, Shortcut)]);

#[rustfmt::skip]
const TABLE: &[Row] = {
    use {Direction::*, Key::*, KeyCode as Code, KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp}, Shortcut::*, Chord::*};
    macro_rules! arrows {
        ($with:expr, $shortcut:ident, $cells:expr) => {&[
            ($with, Position(ArrowUp), $shortcut(North, $cells)),
            ($with, Position(ArrowLeft), $shortcut(West, $cells)),
            ($with, Position(ArrowDown), $shortcut(South, $cells)),
            ($with, Position(ArrowRight), $shortcut(East, $cells)),
        ]};
    }
    &[
        ("move the cursor", arrows!(Nothing, Cursor, 1)),
        ("move it five cells", arrows!(Shift, Cursor, 5)),
        ("push that side of the map out", arrows!(Ctrl, Resize, 1)),
        ("pull it in", arrows!(CtrlShift, Resize, -1)),
        ("use the tool; hold it and move to drag", &[(Nothing, Position(Code::Space), UseTool), (Nothing, Position(Code::Enter), UseTool)]),
        ("turn the selection, or the cell, to floor", &[(Nothing, Position(Code::Delete), Clear), (Nothing, Position(Code::Backspace), Clear)]),
        ("brush, rectangle, fill, picker, select, decoy", &[
            (Nothing, Position(Code::Digit1), Tool(0)), (Nothing, Position(Code::Digit2), Tool(1)), (Nothing, Position(Code::Digit3), Tool(2)),
            (Nothing, Position(Code::Digit4), Tool(3)), (Nothing, Position(Code::Digit5), Tool(4)), (Nothing, Position(Code::Digit6), Tool(5)),
        ]),
        ("rotate, mirror, flip", &[(Nothing, Letter('r'), Rotate), (Nothing, Letter('f'), Mirror), (Shift, Letter('f'), Flip)]),
        ("undo", &[(Ctrl, Letter('z'), Undo)]),
        ("redo", &[(Ctrl, Letter('y'), Redo), (CtrlShift, Letter('z'), Redo)]),
        ("select all, copy, cut, paste (a whole level too)", &[(Ctrl, Letter('a'), SelectAll), (Ctrl, Letter('c'), Copy), (Ctrl, Letter('x'), Cut), (Ctrl, Letter('v'), Paste)]),
        ("copy the share code", &[(Ctrl, Letter('k'), CopyCode)]),
        ("new, open, save, save as", &[(Ctrl, Letter('n'), New), (Ctrl, Letter('o'), Open), (Ctrl, Letter('s'), Save), (CtrlShift, Letter('s'), SaveAs)]),
        ("test play, and back", &[(Nothing, Letter('t'), TestPlay), (Nothing, Position(Code::F5), TestPlay)]),
        ("next overlay, step back, step on", &[(Nothing, Letter('o'), NextOverlay), (Nothing, Position(Code::BracketLeft), Step(-1)), (Nothing, Position(Code::BracketRight), Step(1))]),
        ("in an overlay, stand the other brother at the cursor", &[(Nothing, Letter('a'), Anchor)]),
        ("zoom; or the wheel, and the middle button pans", &[(Nothing, Position(Code::PageUp), ZoomIn), (Nothing, Position(Code::PageDown), ZoomOut)]),
        ("type the name; Tab goes on through the panels", &[(Nothing, Position(Code::F2), Rename)]),
        ("back to the map; drop the selection; leave", &[(Nothing, Position(Code::Escape), Back)]),
        ("these keys", &[(Nothing, Position(Code::F1), ListKeys)]),
    ]
};

fn chords() -> impl Iterator<Item = (Chord, Key, Shortcut)> {
    TABLE.iter().flat_map(|&(_, chords)| chords).copied()
}

impl Shortcut {
    /// Shift is ignored where it makes no shortcut of its own.
    pub fn on_key(press: &KeyPress) -> Option<Self> {
        let keys = [Some(Key::Position(press.code)), press.letter().map(Key::Letter)];
        let find = |held: Chord| {
            chords().find(|&(with, key, _)| with == held && keys.contains(&Some(key)))
        };
        let (plain, shifted) = match press.modifiers.command {
            true => (Chord::Ctrl, Chord::CtrlShift),
            false => (Chord::Nothing, Chord::Shift),
        };
        let found = find(shifted).filter(|_| press.modifiers.shift).or_else(|| find(plain));
        found.map(|(.., shortcut)| shortcut)
    }

    pub(super) fn label(self, layout: &KeyboardLayout) -> Option<String> {
        let (with, key, _) = chords().find(|&(.., shortcut)| shortcut == self)?;
        Some(format!("{}{}", with.label(), layout.label(key)))
    }

    /// Every line of the help: its keys, and what they do.
    pub fn help(layout: &KeyboardLayout) -> impl Iterator<Item = (String, &'static str)> {
        TABLE.iter().map(|&(meaning, chords)| {
            let groups = chords.chunk_by(|a, b| a.0 == b.0).map(|group| {
                let keys: Vec<_> = group.iter().map(|&(_, key, _)| layout.label(key)).collect();
                format!("{}{}", group[0].0.label(), keys.join(", "))
            });
            (groups.collect::<Vec<_>>().join(", "), meaning)
        })
    }
}

/// What a pad does in a menu, whatever is rebound, so that it can always reach Reset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuControl {
    Move(Direction),
    Previous,
    Next,
    Accept,
    Back,
}

impl MenuControl {
    pub fn on_button(button: GamepadButton) -> Option<Self> {
        Some(match button {
            GamepadButton::DPadUp => Self::Move(Direction::North),
            GamepadButton::DPadRight => Self::Move(Direction::East),
            GamepadButton::DPadDown => Self::Move(Direction::South),
            GamepadButton::DPadLeft => Self::Move(Direction::West),
            GamepadButton::LeftTrigger => Self::Previous,
            GamepadButton::RightTrigger => Self::Next,
            GamepadButton::South => Self::Accept,
            GamepadButton::East | GamepadButton::Start => Self::Back,
            _ => return None,
        })
    }
}
