//! Opening a level, and what comes after it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

use super::{
    board::{self, Mood},
    endless::{Dig, Wish},
    navigation::{Go, Screen},
    notices::Notice,
    records::Progress,
};
use crate::{
    puzzle::{Game, Grid, Level, Tile},
    store::{
        LevelKey, Origin, Place, Store,
        campaign::{self, Number},
        read_playable,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(play_text).add_observer(resume).add_observer(move_on);
}

/// The level being played.
#[derive(Resource, Clone)]
pub struct Session {
    pub game: Game,
    pub origin: Origin,
    /// The editor's test play, which leaves no record and no game to continue.
    pub is_trial: bool,
    pub key: LevelKey,
    /// Its place in the campaign, if it is played as part of that.
    pub number: Option<Number>,
    pub mood: Mood,
    /// The part of the map to show, in cells.
    pub extent: egui::Rect,
}

impl Session {
    pub fn new(game: Game, origin: Origin) -> Self {
        let (key, tiles) = (LevelKey::of(game.level()), game.level().board.tiles());
        let number = campaign::number_of(key)
            .filter(|_| matches!(origin, Origin::Campaign | Origin::Shared));
        let origin = if number.is_some() { Origin::Campaign } else { origin };
        let mood = number.map_or_else(
            || Mood::suiting(tiles, game.level().board.turns),
            |number| Mood(number.chapter - 1),
        );
        Self { extent: board::extent(tiles), game, origin, is_trial: false, key, number, mood }
    }

    pub fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        self.level().board.tiles()
    }

    /// The player is being shown the answer, which is help to a run that is under way.
    pub fn note_spoiler(&mut self) {
        if self.game.moves() > 0 && !self.game.is_won() {
            self.game.mark_helped();
        }
    }

    /// Becomes the level being played, whichever screen is up.
    pub fn begin(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.trigger(LevelOpened);
    }

    /// Whether this is the campaign's last level, or was the last one left to win.
    fn ends_campaign(&self, progress: &Progress) -> bool {
        let all_won = || {
            campaign::levels().all(|(_, level)| progress.records.get(LevelKey::of(level)).is_some())
        };
        self.number.is_some_and(|number| {
            campaign::next(number).is_none() || (progress.opened_unwon && all_won())
        })
    }

    /// What [`MoveOn`] would do, as the label of its button.
    pub fn way_on(&self, progress: &Progress) -> &'static str {
        match self.origin {
            _ if self.is_trial => "Back to the editor",
            _ if self.ends_campaign(progress) => "Go outside",
            Origin::Campaign | Origin::Endless(_) => "Next level",
            _ => "More levels",
        }
    }
}

/// A new [`Session`] has begun.
#[derive(Event)]
pub struct LevelOpened;

/// Asks to play a level now.
#[derive(Event)]
pub struct Play(pub Session);

impl Play {
    pub fn new(level: impl Into<Arc<Level>>, origin: Origin) -> Self {
        Self(Session::new(Game::new(level), origin))
    }
}

fn play(play: On<Play>, mut commands: Commands) {
    play.0.clone().begin(&mut commands);
    commands.trigger(Go::To(Screen::Level));
}

pub fn read_place(place: &Place, store: &Store) -> Result<Level, String> {
    let bytes = place.read(store).map_err(|error| format!("cannot read {place}: {error}"))?;
    read_playable(&place.file_name(), &bytes)
}

/// Asks to play a share code, a link or a level's text.
#[derive(Event)]
pub struct PlayText(pub String);

fn play_text(text: On<PlayText>, mut commands: Commands) {
    match read_playable("<shared level>", text.0.as_bytes()) {
        Ok(level) => commands.trigger(Play::new(level, Origin::Shared)),
        Err(report) => commands.trigger(Notice::Problem(report)),
    }
}

/// Asks for the game in progress, or else the first level of the campaign that is not won.
#[derive(Event)]
pub struct Continue;

fn resume(_: On<Continue>, progress: Res<Progress>, mut commands: Commands) {
    let saved = progress.game.clone().map(|saved| Session::new(saved.game, saved.origin));
    let after = saved.as_ref().and_then(|session| session.number);
    let unwon = || {
        campaign::levels().filter(|(_, level)| progress.records.get(LevelKey::of(level)).is_none())
    };
    let next = unwon().find(|&(number, _)| Some(number) > after).or_else(|| unwon().next());
    match (saved, next.or_else(|| campaign::levels().next())) {
        (Some(session), _) if !session.game.is_won() || after.is_none() || next.is_none() => {
            commands.trigger(Play(session))
        }
        (_, Some((_, level))) => commands.trigger(Play::new(level.clone(), Origin::Campaign)),
        (_, None) => {}
    }
}

/// Asks for whatever follows this level.
#[derive(Event)]
pub struct MoveOn;

fn move_on(_: On<MoveOn>, session: Res<Session>, progress: Res<Progress>, mut commands: Commands) {
    match (&session.origin, session.number) {
        _ if session.is_trial => commands.trigger(Go::To(Screen::Editor)),
        (_, Some(number)) => match campaign::next(number)
            .and_then(campaign::level)
            .filter(|_| !session.ends_campaign(&progress))
        {
            Some(level) => commands.trigger(Play::new(level.clone(), Origin::Campaign)),
            None => commands.trigger(Go::Only(Screen::Ending)),
        },
        (&Origin::Endless(difficulty), _) => commands.trigger(Dig(Wish::Endless(difficulty))),
        (Origin::Daily(_), _) => commands.trigger(Go::Only(Screen::Endless)),
        (Origin::MyLevel(_), _) => commands.trigger(Go::Only(Screen::MyLevels)),
        _ => commands.trigger(Go::Only(Screen::Select)),
    }
}
