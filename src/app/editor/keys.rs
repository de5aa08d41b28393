//! What each of the editor's shortcuts does. A tile's key is its glyph.

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    EditCommand, Editor,
    canvas_view::CanvasView,
    commands::Share,
    dialogs::EDITOR_KEYS,
    new_level::NEW_LEVEL,
    tools::{Tool, on_map},
    work::FileCommand,
};
use crate::{
    app::services::{
        input::{KeyPress, Shortcut},
        navigation::Go,
    },
    puzzle::Glyph,
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

/// A key that went down or up over the editor.
#[derive(Event)]
pub struct Keystroke(pub KeyPress);

/// Whether a key is the editor's rather than egui's. A focused panel keeps those that type or edit.
pub fn takes(key: &KeyPress, panel_has_focus: bool) -> bool {
    use Shortcut::*;
    let works_anywhere = match Shortcut::on_key(key) {
        Some(Save | SaveAs | Open | New | Undo | Redo | CopyCode | ListKeys) => true,
        Some(TestPlay) => key.character().is_none(),
        _ => false,
    };
    !key.down || works_anywhere || !(panel_has_focus || key.code == KeyCode::Tab)
}

fn obey(
    key: On<Keystroke>,
    editor: If<ResMut<Editor>>,
    mut view: ResMut<CanvasView>,
    mut commands: Commands,
) {
    let (key, Editor { canvas, hand, overlay, .. }) = (&key.0, editor.0.into_inner());
    let glyph = key
        .character()
        .and_then(Glyph::from_char)
        .or_else(|| key.letter().and_then(Glyph::from_char));
    if !key.down {
        // Whatever has come to be held with the key since it went down.
        if Shortcut::on_key(&KeyPress { modifiers: default(), ..key.clone() })
            == Some(Shortcut::UseTool)
        {
            hand.release(canvas);
        }
        return;
    }
    if let Some(glyph) = glyph.filter(|_| !key.modifiers.command) {
        if !key.repeat {
            commands.trigger(EditCommand::Pick(glyph));
        }
        return;
    }
    let Some(shortcut) = Shortcut::on_key(key) else { return };
    match shortcut {
        Shortcut::Cursor(way, cells) => {
            let ((x, y), (dx, dy)) = (hand.cursor, way.offset());
            hand.move_to(canvas, on_map(&canvas.draft().map, (x + dx * cells, y + dy * cells)));
            view.following = true;
        }
        Shortcut::ZoomIn | Shortcut::ZoomOut => {
            view.viewpoint.zoom_by_key(shortcut == Shortcut::ZoomIn);
            view.following = true;
        }
        Shortcut::Resize(side, by) => commands.trigger(EditCommand::Resize(side, by)),
        Shortcut::Step(moves) => overlay.step = overlay.step.saturating_add_signed(moves),
        Shortcut::Undo => commands.trigger(EditCommand::Undo),
        Shortcut::Redo => commands.trigger(EditCommand::Redo),
        _ if key.repeat => {}
        Shortcut::UseTool => hand.press(canvas, false),
        Shortcut::Clear => commands.trigger(EditCommand::Clear),
        Shortcut::Tool(index) => commands.trigger(EditCommand::Take(Tool::VARIANTS[index])),
        Shortcut::Rotate => commands.trigger(EditCommand::Rotate),
        Shortcut::Mirror => commands.trigger(EditCommand::Mirror),
        Shortcut::Flip => commands.trigger(EditCommand::Flip),
        Shortcut::SelectAll => commands.trigger(EditCommand::SelectAll),
        Shortcut::TestPlay => commands.trigger(EditCommand::TestPlay),
        Shortcut::CopyCode => commands.trigger(Share::Code),
        Shortcut::Save => commands.trigger(FileCommand::Save),
        Shortcut::SaveAs => commands.trigger(FileCommand::SaveAs),
        Shortcut::Open => commands.trigger(FileCommand::Open),
        Shortcut::New => commands.trigger(Go::To(NEW_LEVEL)),
        Shortcut::ListKeys => commands.trigger(Go::To(EDITOR_KEYS)),
        Shortcut::NextOverlay => overlay.kind = overlay.kind.next(),
        Shortcut::Anchor => overlay.anchor = Some(hand.cursor),
        Shortcut::Rename => view.naming = true,
        Shortcut::Back if hand.drop_all() => canvas.finish(),
        Shortcut::Back => commands.trigger(Go::Back),
        // These arrive as the clipboard's own events, which is all that a browser gives.
        Shortcut::Copy | Shortcut::Cut | Shortcut::Paste => {}
    }
}
