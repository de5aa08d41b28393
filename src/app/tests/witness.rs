//! Watches every frame from outside, for two promises: nothing unfinished vanishes unless the player
//! chose that, and no run during which part of an answer was on screen is recorded as unaided.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bevy::prelude::*;

use super::rig::Rig;
use crate::{
    app::{
        editor::{DISCARD_DRAFT, Editor, SolvedDraft, Spoilers},
        library::{opening::Source, records::Progress, reload::LevelFileSaved},
        play::{
            hints::Hint,
            level::{InSight, OpenLevel},
            replay::{Replay, Steer},
            solver::Solver,
            turns::{Action, Won},
        },
        services::{
            navigation::{Screen, Screens},
            settings::Settings,
        },
    },
    puzzle::{Draft, Game, format},
    store::{DraftId, LevelKey, MOST_OTHER_RUNS, Origin},
};

#[derive(Resource, Default)]
pub struct Witness {
    /// The game on each level as it was last seen.
    runs: BTreeMap<LevelKey, (Game, Origin)>,
    /// The levels whose answer has been on screen since their run began.
    shown: BTreeSet<LevelKey>,
    drafts: HashMap<DraftId, Draft>,
    /// Whether the player has been asked to discard a draft since the last look at the store.
    was_asked: bool,
    /// How often each promise was put to the test.
    pub resumed: usize,
    pub drafts_left: usize,
    pub wins_after_help: usize,
}

impl Witness {
    pub fn attend(self, rig: &mut Rig) {
        rig.app
            .insert_resource(self)
            .add_observer(opened)
            .add_observer(closed)
            .add_observer(acted)
            .add_observer(took_over)
            .add_observer(won)
            .add_observer(saved)
            .add_systems(Last, (watch_level, watch_editor));
    }

    /// Checks that the store has every unfinished run and draft.
    pub fn audit(rig: &mut Rig) {
        let (runs, drafts) = (rig.store().tidy_runs().value, rig.store().drafts().value);
        let mut witness = rig.app.world_mut().resource_mut::<Self>();
        assert!(witness.runs.len() < MOST_OTHER_RUNS);
        for (key, (game, _)) in witness.runs.iter().filter(|(_, (game, _))| is_unfinished(game)) {
            let stored = runs.iter().find(|run| run.key == *key);
            assert!(stored.is_some_and(|run| is_same_run(&run.game, game)), "lost {game:?}");
        }
        let read = |text: &str| format::read_draft("<draft>", text.as_bytes()).unwrap().draft;
        let stored: Vec<_> = drafts.iter().map(|kept| read(&kept.draft.text)).collect();
        let lost: Vec<_> = witness.drafts.extract_if(|_, draft| !stored.contains(draft)).collect();
        let may_lose = usize::from(std::mem::take(&mut witness.was_asked));
        assert!(lost.len() <= may_lose, "lost {lost:?}");
    }
}

fn is_unfinished(game: &Game) -> bool {
    game.is_begun() && !game.is_won()
}

fn is_same_run(now: &Game, before: &Game) -> bool {
    now.run() == before.run() && now.contains(before)
}

fn opened(added: On<Add, Source>, levels: Query<&OpenLevel>, mut witness: ResMut<Witness>) {
    let level = levels.get(added.entity).unwrap();
    match witness.runs.get(&level.key()).map(|(game, _)| game) {
        Some(game) if is_unfinished(game) => {
            assert!(is_same_run(level.game(), game), "{game:?} was not resumed");
            witness.resumed += 1;
        }
        _ if !level.game().is_begun() => _ = witness.shown.remove(&level.key()),
        _ => {}
    }
}

fn closed(
    removed: On<Remove, Source>,
    levels: Query<(&OpenLevel, &Source)>,
    mut witness: ResMut<Witness>,
) {
    let (level, source) = levels.get(removed.entity).unwrap();
    witness.runs.insert(level.key(), (level.game().clone(), source.origin.clone()));
}

/// Saving a file outdates the runs on it.
fn saved(_: On<LevelFileSaved>, editor: Res<Editor>, mut witness: ResMut<Witness>) {
    witness
        .runs
        .retain(|_, (_, origin)| origin.place() != editor.file.place || origin.place().is_none());
}

fn acted(
    action: On<Action>,
    level: Single<&OpenLevel, (With<Source>, With<InSight>)>,
    mut witness: ResMut<Witness>,
) {
    match *action {
        Action::Restart => _ = witness.shown.remove(&level.key()),
        Action::Guided(_) => _ = witness.shown.insert(level.key()),
        _ => {}
    }
}

/// Taking over from one's own unaided run begins a new run, as a restart does.
fn took_over(
    steer: On<Steer>,
    level: Single<&OpenLevel, With<Source>>,
    mut witness: ResMut<Witness>,
    mut commands: Commands,
) {
    if !matches!(*steer, Steer::TakeOver) {
        return;
    }
    let before = witness.runs.get(&level.key()).map(|(game, _)| game.clone());
    witness.shown.remove(&level.key());
    commands.queue(move |world: &mut World| {
        let now = world.query_filtered::<&OpenLevel, With<Source>>().single(world).unwrap().game();
        assert!(before.is_none_or(|before| now.contains(&before)), "taking over lost a run");
    });
}

fn won(won: On<Won>, levels: Query<&OpenLevel, With<Source>>, mut witness: ResMut<Witness>) {
    if let Some(level) =
        levels.get(won.level).ok().filter(|level| witness.shown.contains(&level.key()))
    {
        assert!(level.game().is_helped(), "{:?} is recorded as unaided", level.game());
        witness.wins_after_help += 1;
    }
}

fn watch_level(
    played: Single<(&OpenLevel, &Hint, &Solver, Option<&Source>)>,
    replay: Option<Single<&Replay>>,
    (screens, settings, progress): (Res<Screens>, Res<Settings>, Res<Progress>),
    mut witness: ResMut<Witness>,
) {
    let (level, hint, solver, source) = *played;
    if screens.visible() != Screen::Level {
        return;
    }
    let has_unaided =
        progress.records.get(level.key()).is_some_and(|record| record.best().is_some());
    let gives_away = match replay {
        Some(replay) => replay.title.contains("shortest") || !has_unaided,
        None => {
            hint.grade().is_some()
                || (settings.coach && solver.table().is_some() && !level.game().is_won())
        }
    };
    if gives_away {
        witness.shown.insert(level.key());
    }
    if let Some(source) = source {
        witness.runs.insert(level.key(), (level.game().clone(), source.origin.clone()));
    }
}

fn watch_editor(
    editor: If<Res<Editor>>,
    (solved, spoilers, screens): (Res<SolvedDraft>, Res<Spoilers>, Res<Screens>),
    mut last: Local<Option<DraftId>>,
    mut witness: ResMut<Witness>,
) {
    let (id, draft) = (editor.file.id, editor.canvas.draft());
    witness.was_asked |= screens.current() == DISCARD_DRAFT;
    if let Some(left) = last.replace(id).filter(|&left| left != id) {
        witness.drafts_left += usize::from(witness.drafts.contains_key(&left));
    }
    // A draft that is opened again has a new id.
    if !witness.drafts.contains_key(&id) && editor.is_edited() && editor.canvas.revision() == 0 {
        witness.drafts.retain(|_, kept| kept != draft);
    }
    match editor.is_edited() {
        true => witness.drafts.insert(id, draft.clone()),
        false => witness.drafts.remove(&id),
    };
    let has_secrets = !draft.about.needs.is_empty() || !draft.about.hints.is_empty();
    let tells = spoilers.are_shown && (spoilers.are_wanted || has_secrets);
    if screens.visible() == Screen::Editor && (solved.picture().is_some() || tells) {
        witness.shown.extend(&editor.file.sources);
    }
}
