//! What counts as help. Whatever shows part of a level's answer says so, and only this file decides
//! what that spoils.

use bevy::prelude::*;

use super::level::OpenLevel;
use crate::store::LevelKey;

pub fn plugin(app: &mut App) {
    app.add_observer(spoil);
}

/// Part of the answer to a level is on screen. Saying so twice does no harm.
#[derive(Event, Clone, Copy, Debug)]
pub struct AnswerShown {
    pub level: LevelKey,
    pub by: Aid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    /// Also one that finds no way on.
    Hint,
    Autoplay,
    Coach,
    ShortestWay,
    /// A replay of the player's best run.
    Record {
        helped: bool,
    },
    /// An overlay, or the level's tricks, hints or short cut.
    Editor,
}

impl Aid {
    fn is_help(self) -> bool {
        match self {
            Self::Hint | Self::Autoplay | Self::Coach | Self::ShortestWay | Self::Editor => true,
            // What the player found alone is theirs.
            Self::Record { helped } => helped,
        }
    }
}

/// The unfinished run that is kept for this level, if there is one, has had help.
#[derive(Event)]
pub struct RunSpoiled(pub LevelKey);

/// Help spoils every game of the level: a replay too, which may be taken over, and a game that is
/// won, which may be undone and finished better.
fn spoil(shown: On<AnswerShown>, mut levels: Query<&mut OpenLevel>, mut commands: Commands) {
    if !shown.by.is_help() {
        return;
    }
    for mut level in levels.iter_mut().filter(|level| level.key() == shown.level) {
        if level.bypass_change_detection().game.mark_helped() {
            level.set_changed();
        }
    }
    commands.trigger(RunSpoiled(shown.level));
}
