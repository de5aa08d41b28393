//! A level's tricks, hints and short cuts give its answer away. The editor shows them at once
//! unless the player is in the middle of that level, or has yet to win it in the campaign.

use bevy::prelude::*;

use super::{DraftCheck, Editor, draft_check::Checking, work::Replaced};
use crate::{
    app::{
        library::{records::Progress, runs::Runs},
        play::help::{Aid, AnswerShown},
        services::{
            navigation::{Screen, Screens, showing},
            schedule::Step,
        },
    },
    puzzle::About,
    store::{LevelKey, campaign},
};

pub fn plugin(app: &mut App) {
    let decide = decide.in_set(Step::Present).after(Checking).run_if(showing(Screen::Editor));
    app.init_resource::<Spoilers>()
        .add_observer(|_: On<Replaced>, mut spoilers: ResMut<Spoilers>| *spoilers = default())
        .add_observer(|_: On<ShowSpoilers>, mut spoilers: ResMut<Spoilers>| {
            spoilers.are_wanted = true
        })
        .add_systems(Update, decide);
}

#[derive(Event)]
pub struct ShowSpoilers;

#[derive(Resource, Default)]
pub struct Spoilers {
    pub are_wanted: bool,
    pub are_shown: bool,
    /// The draft is an unchanged copy of a campaign level that is not won, and keeps its secrets.
    pub are_locked: bool,
    /// The levels that have been said to be given away, since the editor came up.
    announced: Vec<LevelKey>,
}

pub(super) fn decide(
    (editor, check): (Res<Editor>, Res<DraftCheck>),
    (runs, progress, screens): (Res<Runs>, Res<Progress>, Res<Screens>),
    mut spoilers: ResMut<Spoilers>,
    mut commands: Commands,
) {
    let is_unwon = |key| campaign::number_of(key).is_some() && progress.records.get(key).is_none();
    let is_in_play = |key| is_unwon(key) || runs.get(key).is_some_and(|run| !run.game.is_won());
    let levels: Vec<_> = check.key.into_iter().chain(editor.file.sources.iter().copied()).collect();
    spoilers.are_locked = editor.file.place.is_none() && check.key.is_some_and(is_unwon);
    spoilers.are_shown =
        !spoilers.are_locked && (spoilers.are_wanted || !levels.iter().copied().any(is_in_play));
    let About { needs, hints, .. } = &editor.canvas.draft().about;
    let tricks = check.report.as_ref().and_then(|report| report.tricks).unwrap_or_default();
    let tell_something = spoilers.are_wanted || !(tricks | *needs).is_empty() || !hints.is_empty();
    if !(spoilers.are_shown && tell_something) {
        spoilers.announced.clear();
    } else if screens.is_changed() || spoilers.announced != levels {
        levels.iter().for_each(|&level| commands.trigger(AnswerShown { level, by: Aid::Editor }));
        spoilers.announced = levels;
    }
}
