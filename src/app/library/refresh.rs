//! Reads the records and runs again, for what another copy of the game or an import has changed,
//! and lets the store drop the runs that are spent.

use bevy::{platform::collections::HashSet, prelude::*};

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
    store::{Loaded, Records, SavedRun, Store},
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

type Reread = (Loaded<Records>, Loaded<Vec<SavedRun>>);

#[derive(Resource, Default)]
struct Refreshing(Option<Job<Reread>>);

fn start(
    _: On<Refresh>,
    mut refreshing: ResMut<Refreshing>,
    mut runs: ResMut<Runs>,
    saver: Res<Saver>,
) {
    runs.expect_list();
    saver.write(Store::retry);
    refreshing.0 = Some(saver.ask_apart(|store| (store.load_records(), store.tidy_runs())));
}

fn collect(
    mut refreshing: ResMut<Refreshing>,
    mut progress: ResMut<Progress>,
    mut runs: ResMut<Runs>,
    open: Query<&OpenLevel, With<Source>>,
    mut told: Local<HashSet<String>>,
    mut commands: Commands,
) {
    let Some((records, stored)) = jobs::finish(&mut refreshing.0) else { return };
    // A file from a newer version would otherwise be mentioned at every return to the window.
    let troubles = [records.notice, stored.notice].into_iter().flatten();
    troubles
        .filter(|text| told.insert(text.clone()))
        .for_each(|text| commands.trigger(Notice::Problem(text)));
    progress.records.merge(&records.value);
    let stored = stored.value;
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
