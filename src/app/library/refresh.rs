//! Reads the records and runs again, for what another copy of the game or an import has changed,
//! and lets the store drop the runs that are spent.

use bevy::prelude::*;

use super::{
    opening::{Reopen, Source},
    records::Progress,
    runs::Runs,
};
use crate::{
    app::{
        play::level::OpenLevel,
        services::{
            focus::came_back,
            jobs::{self, Job},
            notices::Notice,
            saving::Saver,
            schedule::Step,
        },
    },
    store::{Records, SavedRun},
};

pub fn plugin(app: &mut App) {
    let ask = |mut commands: Commands| commands.trigger(Refresh);
    app.init_resource::<Refreshing>()
        .add_observer(start)
        .add_systems(PostStartup, ask)
        .add_systems(Update, (ask.run_if(came_back), collect).in_set(Step::Collect));
}

#[derive(Event)]
pub(super) struct Refresh;

#[derive(Resource, Default)]
struct Refreshing(Option<Job<(Records, Vec<SavedRun>)>>);

fn start(
    _: On<Refresh>,
    mut refreshing: ResMut<Refreshing>,
    mut runs: ResMut<Runs>,
    saver: Res<Saver>,
) {
    runs.expect_list();
    // What is wrong with a file was told at the start, and would be repeated at every return.
    refreshing.0 =
        Some(saver.ask_apart(|store| (store.load_records().value, store.tidy_runs().value)));
}

fn collect(
    mut refreshing: ResMut<Refreshing>,
    mut progress: ResMut<Progress>,
    mut runs: ResMut<Runs>,
    open: Query<&OpenLevel, With<Source>>,
    mut commands: Commands,
) {
    let Some((records, stored)) = jobs::finish(&mut refreshing.0) else { return };
    progress.records.merge(&records);
    let open = open.single().ok();
    if let Some(level) = open
        && let Some(own) = runs.get(level.key())
        && let Some(theirs) = stored.iter().find(|run| run.key == own.key)
        && theirs.played_at > own.played_at
        && theirs.game.history() != level.game().history()
    {
        commands.trigger(Reopen(level.level().clone()));
        commands.trigger(Notice::news("This run was played on elsewhere, and has caught up"));
    }
    runs.replace(stored, open.map(OpenLevel::key));
}
