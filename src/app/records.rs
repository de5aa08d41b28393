//! Records each win at once, and keeps the game in progress for Continue.

use bevy::prelude::*;

use super::{
    levels::{LevelOpened, Session},
    notices::Notices,
    replay::Replay,
    saves::{Saves, Saving, Settling},
    turns::Won,
};
use crate::store::{Improvement, InProgress, Records};

pub fn plugin(app: &mut App) {
    let store = app.world().resource::<Saves>().store.clone();
    let mut notices = app.world_mut().resource_mut::<Notices>();
    let (records, game) =
        (notices.unwrap_loaded(store.load_records()), notices.unwrap_loaded(store.load_game()));
    app.insert_resource(Progress { records, latest: Improvement::None, opened_unwon: false, game })
        .add_observer(record)
        .add_observer(
            |_: On<LevelOpened>, session: Res<Session>, mut progress: ResMut<Progress>| {
                progress.latest = Improvement::None;
                progress.opened_unwon = progress.records.get(session.key).is_none();
            },
        )
        .add_systems(Last, keep_game.in_set(Saving));
}

/// What the player has done so far.
#[derive(Resource)]
pub struct Progress {
    pub records: Records,
    /// How the latest win on this level compared with those before it.
    pub latest: Improvement,
    /// Whether the level being played had no record when it was opened.
    pub opened_unwon: bool,
    /// What Continue resumes.
    pub game: Option<InProgress>,
}

fn record(_: On<Won>, session: Res<Session>, mut progress: ResMut<Progress>, saves: Res<Saves>) {
    if session.is_trial {
        return;
    }
    let (level, moves, helped) =
        (session.level().clone(), session.game.run(), session.game.is_helped());
    progress.latest = progress.records.add_win(&level, &moves, helped);
    saves.write(move |store| store.save_win(&level, &moves, helped));
}

fn keep_game(
    session: Option<Res<Session>>,
    replay: Option<Res<Replay>>,
    mut progress: ResMut<Progress>,
    saves: Res<Saves>,
    mut settling: Settling,
) {
    let played =
        session.filter(|session| session.is_changed() && !session.is_trial && replay.is_none());
    if let Some(session) = &played {
        progress.game =
            Some(InProgress { game: session.game.clone(), origin: session.origin.clone() });
    }
    if settling.is_due(played.is_some())
        && let Some(game) = progress.game.clone()
    {
        saves.write(move |store| store.save_game(&game));
    }
}
