//! Replacing the editor's work: read the new, make sure that the old is stored, and only then swap.
//! Quitting takes the same way.

use bevy::prelude::*;

use super::opening::{self, Edit, Opened};
use crate::{
    app::{
        editor::{Editor, Revision, dialogs::WORK_NOT_KEPT},
        services::{
            focus::came_back,
            jobs::{self, Job},
            navigation::{Go, Quit, Screen, on},
            notices::Notice,
            saving::Saver,
            schedule::Step,
        },
    },
    platform,
    store::SaveError,
};

pub fn plugin(app: &mut App) {
    let look = look_for_changes.run_if(came_back.and_then(on(Screen::Editor)));
    app.init_resource::<Replacement>()
        .add_observer(begin)
        .add_observer(quit)
        .add_observer(replace_anyway)
        .add_systems(Update, (look, advance).chain().in_set(Step::Collect));
}

/// How far the latest [`Edit`] has come.
#[derive(Resource, Default)]
pub struct Replacement {
    /// Whether the open file has changed on disk.
    looking: Option<Job<bool>>,
    reading: Option<Job<Result<Opened, String>>>,
    waiting: Option<Successor>,
    /// The write of the old work, with the revision that it holds.
    keeping: Option<Job<(Revision, Result<(), SaveError>)>>,
    /// Why that failed.
    pub obstacle: String,
}

/// What comes after the old work.
enum Successor {
    Work(Box<Opened>),
    Exit,
}

/// The editor has other work in it now.
#[derive(Event)]
pub struct Replaced;

/// The author has chosen to give up work that could not be stored.
#[derive(Event)]
pub struct ReplaceAnyway;

fn begin(
    edit: On<Edit>,
    editor: Option<Res<Editor>>,
    saver: Res<Saver>,
    mut replacement: ResMut<Replacement>,
    mut commands: Commands,
) {
    let is_open = editor.is_some_and(|editor| match &*edit {
        Edit::Resume => true,
        Edit::Place(place) => editor.file.place.as_ref() == Some(place) && editor.is_edited(),
        _ => false,
    });
    *replacement = default();
    if is_open {
        return commands.trigger(Go::Only(Screen::Editor));
    }
    let edit = edit.clone();
    replacement.reading = Some(saver.ask_apart(move |store| opening::open(edit, store)));
}

fn quit(_: On<Quit>, mut replacement: ResMut<Replacement>, mut commands: Commands) {
    *replacement = Replacement { waiting: Some(Successor::Exit), ..default() };
    commands.run_system_cached_with(secure, None);
}

fn look_for_changes(editor: Res<Editor>, saver: Res<Saver>, mut replacement: ResMut<Replacement>) {
    let snapshot = editor.snapshot();
    replacement.looking = Some(saver.ask_apart(move |store| snapshot.changed_on_disk(store)));
}

fn advance(mut replacement: ResMut<Replacement>, old: Option<Res<Editor>>, mut commands: Commands) {
    let Replacement { looking, reading, waiting, keeping, obstacle } = &mut *replacement;
    // What another program saved is shown, unless there are edits to lose.
    if jobs::finish(looking) == Some(true)
        && let Some(place) =
            old.as_ref().filter(|old| !old.is_edited()).and_then(|old| old.file.place.clone())
        && reading.is_none()
    {
        commands.trigger(Edit::Reload(place));
    }
    let kept = match (jobs::finish(reading), jobs::finish(keeping)) {
        (Some(Err(report)), _) => return commands.trigger(Notice::Problem(report)),
        (Some(Ok(opened)), _) => {
            *waiting = Some(Successor::Work(Box::new(opened)));
            None
        }
        (None, Some((revision, Ok(())))) => Some(revision),
        (None, Some((_, Err(error)))) => {
            *obstacle = platform::reason(&error.cause);
            commands.trigger(Go::Only(Screen::Editor));
            return commands.trigger(Go::To(WORK_NOT_KEPT));
        }
        (None, None) => return,
    };
    commands.run_system_cached_with(secure, kept);
}

/// Goes on if the old work needs no storing, or is stored as the revision that was `kept`.
fn secure(
    In(kept): In<Option<Revision>>,
    old: Option<Res<Editor>>,
    saver: Res<Saver>,
    mut replacement: ResMut<Replacement>,
    mut commands: Commands,
) {
    match old.filter(|old| old.is_edited()) {
        // Also after a write, if the author painted on meanwhile.
        Some(old) if kept != Some(old.revision()) => {
            let (revision, keep) = (old.revision(), old.keeping());
            replacement.keeping = Some(saver.ask(move |store| (revision, keep(store))));
        }
        Some(_) => {
            commands.trigger(Notice::news("Your unsaved work is kept under New"));
            go_on(replacement.waiting.take(), &mut commands);
        }
        None => go_on(replacement.waiting.take(), &mut commands),
    }
}

fn replace_anyway(
    _: On<ReplaceAnyway>,
    old: Res<Editor>,
    saver: Res<Saver>,
    mut replacement: ResMut<Replacement>,
    mut commands: Commands,
) {
    let id = old.file.id;
    saver.write(move |store| store.remove_draft(id));
    go_on(replacement.waiting.take(), &mut commands);
}

fn go_on(successor: Option<Successor>, commands: &mut Commands) {
    let Opened { editor, notice } = match successor {
        Some(Successor::Work(opened)) => *opened,
        Some(Successor::Exit) => {
            commands.write_message(AppExit::Success);
            return;
        }
        None => return,
    };
    commands.insert_resource(editor);
    commands.trigger(Replaced);
    commands.trigger(Go::Only(Screen::Editor));
    notice.into_iter().for_each(|notice| commands.trigger(notice));
}
