//! Records each win at once.

use bevy::prelude::*;

use super::opening::Source;
use crate::{
    app::{
        play::{
            level::OpenLevel,
            turns::{Turned, Won},
        },
        services::{notices::unwrap_loaded, saving::Saver, words::count},
    },
    store::{Improvement, Record, Records},
};

pub fn plugin(app: &mut App) {
    app.add_observer(record)
        .add_observer(|turned: On<Turned>, mut commands: Commands| {
            commands.entity(turned.level).remove::<Win>();
        })
        .add_systems(PreStartup, load);
}

/// What the player has won so far.
#[derive(Resource)]
pub struct Progress {
    pub records: Records,
}

/// How a level was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: u32,
    pub helped: bool,
}

impl Score {
    /// The best that a record shows: any unaided win comes before one with help.
    pub fn best(record: &Record) -> Option<Self> {
        let unaided = record.best().map(|moves| Self { moves, helped: false });
        unaided.or(record.best_helped().map(|moves| Self { moves, helped: true }))
    }

    /// In words, such as "9 moves, 1 over par".
    pub fn describe(self, par: Option<u32>) -> String {
        let against_par = match par.map(|par| self.moves.saturating_sub(par)) {
            Some(0) => ", right on par".into(),
            Some(over) => format!(", {over} over par"),
            None => String::new(),
        };
        let help = if self.helped { ", with help" } else { "" };
        format!("{}{against_par}{help}", count(self.moves, "move"))
    }
}

/// On a level from its winning move until the next turn. Watching the shortest way afterwards
/// spoils the run, but not this.
#[derive(Component, Clone, Copy)]
pub struct Win {
    pub score: Score,
    /// The best that this win has just replaced.
    pub beaten: Option<u32>,
}

fn load(saver: Res<Saver>, mut commands: Commands) {
    let records = unwrap_loaded(saver.store().load_records(), &mut commands);
    commands.insert_resource(Progress { records });
}

fn record(
    won: On<Won>,
    levels: Query<(&OpenLevel, Has<Source>)>,
    mut progress: ResMut<Progress>,
    saver: Res<Saver>,
    mut commands: Commands,
) -> Result {
    let (open, is_kept) = levels.get(won.level)?;
    let (level, moves, helped) = (open.level().clone(), open.game().run(), open.game().is_helped());
    let mut win = Win { score: Score { moves: open.game().moves(), helped }, beaten: None };
    if is_kept {
        if let Improvement::Shorter { previous } = progress.records.add_win(&level, &moves, helped)
            && progress.records.get(open.key()).and_then(Score::best) == Some(win.score)
        {
            win.beaten = Some(previous);
        }
        saver.write(move |store| store.save_win(&level, &moves, helped));
        // Not sooner: some browsers put the question to the player.
        #[cfg(target_arch = "wasm32")]
        crate::platform::page::keep_storage();
    }
    commands.entity(won.level).insert(win);
    Ok(())
}
