//! What comes next: Continue on the title screen, and the way on after a win.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    generated::{Generated, PlayGenerated},
    opening::{Play, Source},
    records::Progress,
    runs::Runs,
};
use crate::{
    app::{
        play::level::Played,
        services::navigation::{Go, Screen},
    },
    puzzle::Level,
    store::{
        LevelKey, Origin,
        campaign::{self, Number},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(resume).add_observer(move_on);
}

fn unwon(progress: &Progress) -> impl Iterator<Item = (Number, &'static Arc<Level>)> {
    campaign::levels().filter(|(_, level)| progress.records.get(LevelKey::of(level)).is_none())
}

/// Asks for the latest run or, after a win in the campaign, the next level of it that is not won.
#[derive(Event)]
pub struct Continue;

fn resume(_: On<Continue>, runs: Res<Runs>, progress: Res<Progress>, mut commands: Commands) {
    let latest = runs.latest();
    let after = latest
        .filter(|run| run.origin == Origin::Campaign)
        .and_then(|run| campaign::number_of(run.key));
    let next = unwon(&progress)
        .find(|&(number, _)| Some(number) > after)
        .or_else(|| unwon(&progress).next());
    match (latest, next.or_else(|| campaign::levels().next())) {
        (Some(run), _) if !run.game.is_won() || after.is_none() || next.is_none() => {
            commands.trigger(Play::as_left(run))
        }
        (_, Some((_, level))) => commands.trigger(Play::new(level.clone(), Origin::Campaign)),
        (_, None) => {}
    }
}

/// What follows a level that is won.
pub enum WayOn {
    Campaign(&'static Arc<Level>),
    Endless(Generated),
    Ending,
    Editor,
    Menu(Screen),
}

impl WayOn {
    pub fn after(source: Option<&Source>, progress: &Progress) -> Self {
        let Some(source) = source else { return Self::Editor };
        if let Some(number) = source.number {
            let was_last_unwon = source.opened_unwon && unwon(progress).next().is_none();
            let next = campaign::next(number).and_then(campaign::level).filter(|_| !was_last_unwon);
            return next.map_or(Self::Ending, Self::Campaign);
        }
        match source.origin {
            Origin::Endless(difficulty) => Self::Endless(Generated::Endless(difficulty)),
            Origin::Daily(_) => Self::Menu(Screen::Endless),
            Origin::MyLevel(_) => Self::Menu(Screen::MyLevels),
            Origin::Campaign | Origin::File(_) | Origin::Shared => Self::Menu(Screen::Select),
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Campaign(_) | Self::Endless(_) => "Next level",
            Self::Ending => "Go outside",
            Self::Editor => "Back to the editor",
            Self::Menu(_) => "More levels",
        }
    }
}

/// Asks for the [`WayOn`].
#[derive(Event)]
pub struct MoveOn;

fn move_on(
    _: On<MoveOn>,
    source: Single<Option<&Source>, With<Played>>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    match WayOn::after(*source, &progress) {
        WayOn::Campaign(level) => commands.trigger(Play::new(level.clone(), Origin::Campaign)),
        WayOn::Endless(kind) => commands.trigger(PlayGenerated(kind)),
        WayOn::Ending => commands.trigger(Go::Only(Screen::Ending)),
        WayOn::Editor => commands.trigger(Go::To(Screen::Editor)),
        WayOn::Menu(screen) => commands.trigger(Go::Only(screen)),
    }
}
