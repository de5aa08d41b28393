//! What the editor's keys and buttons ask for, apart from painting and files.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{Editor, tools::Tool};
use crate::{
    app::{
        levels::{Play, Session},
        notices::Notice,
    },
    editing::{Clip, Region},
    platform::{self, IN_BROWSER},
    puzzle::{Direction, Draft, Game, Glyph, format},
    store::Origin,
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Debug)]
pub enum Command {
    Take(Tool),
    Pick(Glyph),
    Undo,
    Redo,
    Rotate,
    Mirror,
    Flip,
    /// Moves one side out by so many cells, or in.
    Resize(Direction, i32),
    SelectAll,
    Clear,
    /// The selection, or with none the whole level as RON.
    Copy,
    Cut,
    /// A piece of map goes to the cursor; a whole level takes this one's place.
    Paste(String),
    CopyCode,
    CopyRon,
    CopyClassic,
    Replace(Box<Draft>),
    TestPlay,
}

/// Copies a level's share code, or in a browser a link to it.
pub fn share(draft: &Draft, clipboard: &mut EguiClipboard, commands: &mut Commands) {
    let link = format::to_code(draft).map(|code| platform::link_to(&code));
    copy(
        link,
        if IN_BROWSER { "a link to the level" } else { "the share code" },
        clipboard,
        commands,
    );
}

fn copy(
    text: Result<String, format::WriteError>,
    what: &str,
    clipboard: &mut EguiClipboard,
    commands: &mut Commands,
) {
    commands.trigger(match text {
        Ok(text) => {
            clipboard.set_text(&text);
            Notice::News(format!("Copied {what}"))
        }
        Err(error) => Notice::problem(error),
    });
}

fn obey(
    command: On<Command>,
    editor: If<ResMut<Editor>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut commands: Commands,
) {
    let Editor { canvas, hand, file, .. } = editor.0.into_inner();
    hand.release(canvas);
    let target = hand.selection.unwrap_or(Region::between(hand.cursor, hand.cursor));
    // Any other command moves cells about, and a selection would then lie over different ones.
    if !matches!(*command, Command::Copy | Command::Take(Tool::Select)) {
        hand.selection = None;
    }
    match &*command {
        &Command::Take(tool) => hand.tool = tool,
        &Command::Pick(glyph) => {
            hand.glyph = glyph;
            if matches!(hand.tool, Tool::Picker | Tool::Select) {
                hand.tool = Tool::Brush;
            }
        }
        Command::Undo => _ = canvas.undo(),
        Command::Redo => _ = canvas.redo(),
        Command::Rotate => canvas.rotate(),
        Command::Mirror => canvas.mirror(),
        Command::Flip => canvas.flip(),
        &Command::Resize(side, by) => canvas.resize(side, by),
        Command::SelectAll => {
            (hand.tool, hand.selection) = (Tool::Select, Some(Region::all(&canvas.draft().map)))
        }
        Command::Clear => canvas.clear(target),
        Command::Copy => match hand.selection.and_then(|region| canvas.copy(region)) {
            Some(clip) => {
                copy(Ok(clip.to_string()), "the selection", &mut clipboard, &mut commands)
            }
            None => commands.trigger(Command::CopyRon),
        },
        Command::CopyRon => copy(
            Ok(format::to_ron(canvas.draft(), &file.comments)),
            "the level as RON",
            &mut clipboard,
            &mut commands,
        ),
        Command::Cut => {
            canvas.cut(target).into_iter().for_each(|clip| clipboard.set_text(&clip.to_string()))
        }
        Command::Paste(text) => {
            match (Clip::from_text(text), format::read_draft("<clipboard>", text.as_bytes())) {
                (Some(clip), _) => {
                    (hand.tool, hand.selection) =
                        (Tool::Select, Some(canvas.paste(&clip, hand.cursor)))
                }
                (None, Ok(document)) => {
                    commands.trigger(Command::Replace(Box::new(document.draft)))
                }
                (None, Err(_)) if text.trim().is_empty() => {
                    commands.trigger(Notice::news("There is nothing to paste"))
                }
                (None, Err(error)) => commands.trigger(Notice::problem(error)),
            }
        }
        Command::CopyCode => share(canvas.draft(), &mut clipboard, &mut commands),
        Command::CopyClassic => copy(
            format::to_classic(canvas.draft()),
            "the level as classic text",
            &mut clipboard,
            &mut commands,
        ),
        Command::Replace(draft) => canvas
            .replace((**draft).clone())
            .unwrap_or_else(|error| commands.trigger(Notice::problem(error))),
        Command::TestPlay => match canvas.draft().to_level() {
            Ok(level) => {
                let session = Session::new(Game::new(level), Origin::Shared);
                commands.trigger(Play(Session { is_trial: true, number: None, ..session }));
            }
            Err(flaws) => flaws.iter().for_each(|flaw| {
                commands.trigger(Notice::Problem(format!("Cannot play yet: {flaw}")))
            }),
        },
    }
    let map = &canvas.draft().map;
    hand.cursor = super::keys::on_map(map, hand.cursor);
}
