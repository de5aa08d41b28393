//! What the editor's keys and buttons ask for, apart from painting and files.

use bevy::prelude::*;

use super::{
    DraftCheck, Edit, Editor,
    tools::{Tool, on_map},
};
use crate::{
    app::{
        library::{opening::TestPlay, sharing},
        services::{clipboard::CopyText, notices::Notice},
    },
    check::Verdict,
    editing::{Clip, Field, Region},
    puzzle::{Direction, GearSet, Glyph, Tricks, Turns, format},
};

pub fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(describe).add_observer(share);
}

#[derive(Event, Clone, Debug)]
pub enum EditCommand {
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
    /// A piece of map goes to the cursor; a whole level opens as other work.
    Paste(String),
    TestPlay,
}

/// Changes what goes with the map.
#[derive(Event)]
pub enum Describe {
    Text(Field, String),
    RemoveHint(usize),
    Turns(Turns),
    Gear(GearSet),
    Needs(Tricks),
}

fn describe(change: On<Describe>, mut editor: If<ResMut<Editor>>) {
    match &*change {
        Describe::Text(field, text) => editor.canvas.set_text(*field, text),
        &Describe::RemoveHint(index) => editor.canvas.remove_hint(index),
        &Describe::Gear(gear) => editor.canvas.set_gear(gear),
        &Describe::Needs(needs) => editor.canvas.set_needs(needs),
        &Describe::Turns(turns) => editor.canvas.set_turns(turns),
    }
}

/// Copies the whole level in some form.
#[derive(Event, Clone, Copy)]
pub enum Share {
    Code,
    Ron,
    Classic,
}

fn share(
    form: On<Share>,
    editor: If<Res<Editor>>,
    check: Option<Res<DraftCheck>>,
    mut commands: Commands,
) {
    let draft = editor.canvas.draft();
    let text_as = |what: &str, text| CopyText { text, what: what.into() };
    let request = match *form {
        Share::Code => sharing::share_code(draft).map_err(Notice::Problem),
        Share::Ron => Ok(text_as("the level as RON", format::to_ron(draft, &editor.file.comments))),
        Share::Classic => format::to_classic(draft)
            .map(|text| text_as("the level as classic text", text))
            .map_err(Notice::problem),
    };
    match request {
        Ok(request) => commands.trigger(request),
        Err(refusal) => return commands.trigger(refusal),
    }
    if let Err(flaws) = draft.to_level() {
        commands.trigger(Notice::Problem(format!("Nobody can play it yet: {}", flaws[0])));
    } else if check.and_then(|check| Some(check.report.as_ref()?.verdict))
        == Some(Verdict::Impossible)
    {
        commands.trigger(Notice::Problem("As it stands, this level cannot be won".into()));
    }
}

fn obey(command: On<EditCommand>, editor: If<ResMut<Editor>>, mut commands: Commands) {
    let Editor { canvas, hand, .. } = editor.0.into_inner();
    hand.release(canvas);
    let target = hand.selection.unwrap_or(Region::between(hand.cursor, hand.cursor));
    let copy = |clip: Clip| CopyText { text: clip.to_string(), what: "the selection".into() };
    // Any other command moves cells about, and a selection would then lie over different ones.
    if !matches!(*command, EditCommand::Copy | EditCommand::Take(Tool::Select)) {
        hand.selection = None;
    }
    match &*command {
        &EditCommand::Take(tool) => hand.tool = tool,
        &EditCommand::Pick(glyph) => {
            hand.glyph = glyph;
            if matches!(hand.tool, Tool::Picker | Tool::Select | Tool::Decoy) {
                hand.tool = Tool::Brush;
            }
        }
        EditCommand::Undo => _ = canvas.undo(),
        EditCommand::Redo => _ = canvas.redo(),
        EditCommand::Rotate => canvas.rotate(),
        EditCommand::Mirror => canvas.mirror(),
        EditCommand::Flip => canvas.flip(),
        &EditCommand::Resize(side, by) => canvas.resize(side, by),
        EditCommand::SelectAll => {
            (hand.tool, hand.selection) = (Tool::Select, Some(Region::all(&canvas.draft().map)))
        }
        EditCommand::Clear => canvas.clear(target),
        EditCommand::Copy => match hand.selection.and_then(|region| canvas.copy(region)) {
            Some(clip) => commands.trigger(copy(clip)),
            None => commands.trigger(Share::Ron),
        },
        EditCommand::Cut => {
            canvas.cut(target).into_iter().for_each(|clip| commands.trigger(copy(clip)))
        }
        EditCommand::Paste(text) => match Clip::from_text(text) {
            Some(clip) => {
                (hand.tool, hand.selection) = (Tool::Select, Some(canvas.paste(&clip, hand.cursor)))
            }
            None => commands.trigger(Edit::Pasted(text.clone())),
        },
        EditCommand::TestPlay => match canvas.draft().to_level() {
            Ok(level) => commands.trigger(TestPlay(level.into())),
            Err(flaws) => flaws.iter().for_each(|flaw| {
                commands.trigger(Notice::Problem(format!("Cannot play yet: {flaw}")))
            }),
        },
    }
    let map = &canvas.draft().map;
    hand.cursor = on_map(map, hand.cursor);
}
