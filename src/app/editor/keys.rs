//! The editor's keys. A tile's key is its glyph.

use bevy::prelude::*;

use super::{Command, Dialog, Editor, files::FileCommand, overlays::Overlay, tools::Tool};
use crate::{
    app::{
        input::KeyPress,
        navigation::{Go, Screen},
    },
    editing::Point,
    puzzle::{Direction, Glyph, Grid},
};

/// For the dialog that F1 opens.
pub const TABLE: [(&str, &str); 18] = [
    ("Arrows", "move the cursor; with Shift, five cells"),
    ("Space or Enter", "use the tool; hold it and move to drag"),
    ("Delete", "turn the selection, or the cell, to floor"),
    ("A tile's glyph", "take that tile"),
    ("1 to 5", "brush, rectangle, fill, picker, select"),
    ("Ctrl + arrow", "push that side out; with Shift, pull it in"),
    ("R, F, Shift + F", "rotate, mirror, flip"),
    ("Ctrl + Z, Y", "undo, redo"),
    ("Ctrl + A, C, X, V", "select all, copy, cut, paste (a whole level too)"),
    ("Ctrl + K", "copy the share code"),
    ("Ctrl + S, O, N", "save (with Shift, save as), open, new"),
    ("T or F5", "test play, and back"),
    ("O, [ and ]", "next overlay; step through the solution"),
    ("A", "in an overlay, stand the other brother at the cursor"),
    ("Page Up, Page Down", "zoom; or the wheel, and the middle button pans"),
    ("F2", "type the name; Tab goes on to author and note"),
    ("Tab, Esc", "to the panels, and back to the map"),
    ("Right button", "erase"),
];

pub fn plugin(app: &mut App) {
    // A key that is let go under a dialog is never heard of here.
    app.add_observer(obey).add_observer(|_: On<Go>, editor: If<ResMut<Editor>>| {
        let Editor { canvas, hand, .. } = editor.0.into_inner();
        hand.release(canvas);
    });
}

/// A key that went down or up over the editor.
#[derive(Event)]
pub struct Keystroke(pub KeyPress);

/// Whether a key is the editor's rather than egui's. A focused panel keeps all but the shortcuts.
pub fn takes(key: &KeyPress, panel_has_focus: bool) -> bool {
    let shortcut =
        key.modifiers.command && key.letter().is_some_and(|letter| "szyonk".contains(letter));
    !key.down
        || shortcut
        || matches!(key.code, KeyCode::F1 | KeyCode::F5)
        || !(panel_has_focus || key.code == KeyCode::Tab)
}

pub fn is_trial_key(key: &KeyPress) -> bool {
    key.code == KeyCode::F5 || (key.letter() == Some('t') && !key.modifiers.command)
}

/// The nearest point on the map.
pub fn on_map<T>(map: &Grid<T>, (x, y): Point) -> Point {
    (x.clamp(0, map.width() as i32 - 1), y.clamp(0, map.height() as i32 - 1))
}

fn obey(key: On<Keystroke>, editor: If<ResMut<Editor>>, mut commands: Commands) {
    let (key, editor) = (&key.0, editor.0.into_inner());
    let Editor { canvas, hand, overlay, .. } = editor;
    let arrows = [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft];
    let way = arrows.iter().position(|&arrow| arrow == key.code).map(|index| Direction::ALL[index]);
    let digits =
        [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5];
    let glyph = key
        .character()
        .and_then(Glyph::from_char)
        .or_else(|| key.letter().and_then(Glyph::from_char));
    let (shift, command) = (key.modifiers.shift, key.modifiers.command);
    match (key.code, way) {
        (KeyCode::Space | KeyCode::Enter, _) if !key.down => hand.release(canvas),
        _ if !key.down => {}
        (_, Some(side)) if command => {
            commands.trigger(Command::Resize(side, if shift { -1 } else { 1 }))
        }
        (_, Some(way)) => {
            let (map, (dx, dy), far) =
                (&canvas.draft().map, way.offset(), if shift { 5 } else { 1 });
            hand.move_to(canvas, on_map(map, (hand.cursor.0 + dx * far, hand.cursor.1 + dy * far)));
            editor.following = true;
        }
        (KeyCode::PageUp | KeyCode::PageDown, _) => {
            editor.viewpoint.zoom_by_key(key.code == KeyCode::PageUp);
            editor.following = true;
        }
        (KeyCode::BracketLeft | KeyCode::BracketRight, _) if glyph.is_none() => {
            overlay.step_by(if key.code == KeyCode::BracketLeft { -1 } else { 1 })
        }
        _ if command => shortcut(key, &mut commands),
        _ if key.repeat => {}
        (KeyCode::Space | KeyCode::Enter, _) => hand.press(canvas, false),
        (KeyCode::Delete | KeyCode::Backspace, _) => commands.trigger(Command::Clear),
        (KeyCode::Escape, _) if hand.drop_all() => canvas.finish(),
        (KeyCode::Escape, _) => commands.trigger(Go::Back),
        (KeyCode::F1, _) => commands.trigger(Go::To(Screen::OverEditor(Dialog::Keys))),
        (KeyCode::F2, _) => editor.naming = true,
        _ if is_trial_key(key) => commands.trigger(Command::TestPlay),
        _ => match (glyph, digits.iter().position(|&digit| digit == key.code), key.letter()) {
            (Some(glyph), ..) => commands.trigger(Command::Pick(glyph)),
            (_, Some(index), _) => commands.trigger(Command::Take(Tool::ALL[index])),
            (.., Some('r')) => commands.trigger(Command::Rotate),
            (.., Some('f')) => {
                commands.trigger(if shift { Command::Flip } else { Command::Mirror })
            }
            (.., Some('o')) => *overlay = Overlay { kind: overlay.kind.next(), ..*overlay },
            (.., Some('a')) => overlay.anchor = Some(hand.cursor),
            _ => {}
        },
    }
}

fn shortcut(key: &KeyPress, commands: &mut Commands) {
    match (key.letter(), key.modifiers.shift) {
        (Some('z'), false) => commands.trigger(Command::Undo),
        (Some('z'), true) | (Some('y'), _) => commands.trigger(Command::Redo),
        _ if key.repeat => {}
        (Some('a'), _) => commands.trigger(Command::SelectAll),
        (Some('k'), _) => commands.trigger(Command::CopyCode),
        (Some('s'), false) => commands.trigger(FileCommand::Save),
        (Some('s'), true) => commands.trigger(FileCommand::SaveAs),
        (Some('o'), _) => commands.trigger(FileCommand::Open),
        (Some('n'), _) => commands.trigger(Go::To(Screen::OverEditor(Dialog::New))),
        _ => {}
    }
}
