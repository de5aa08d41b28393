//! Loading a level as a tree of entities.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    puzzle::{self, Cell, Colour, Game, Grid, Level, Tile, rules},
    store::LevelKey,
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_pieces);
}

/// Closes the level being played, and opens this game in its place. Higher layers pass what they
/// know of it as `extras`, and add the rest when they see [`Played`] added.
pub fn load(commands: &mut Commands, game: Game, extras: impl Bundle) {
    commands.run_system_cached(unload);
    commands.spawn((OpenLevel::new(game), Played, InSight, extras));
}

fn unload(levels: Query<Entity, With<Played>>, mut commands: Commands) {
    levels.iter().for_each(|level| commands.entity(level).despawn());
}

/// A level with a game on it: the player's, or a replay.
#[derive(Component)]
pub struct OpenLevel {
    pub(super) game: Game,
    key: LevelKey,
}

impl OpenLevel {
    pub(super) fn new(game: Game) -> Self {
        Self { key: LevelKey::of(game.level()), game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn key(&self) -> LevelKey {
        self.key
    }

    pub fn level(&self) -> &Arc<Level> {
        self.game.level()
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        self.level().board.tiles()
    }
}

/// The player's own game. There is at most one.
#[derive(Component)]
pub struct Played;

/// The game that the board shows: a replay if there is one, and otherwise the player's.
#[derive(Component)]
pub struct InSight;

#[derive(Component)]
pub struct Brother(pub puzzle::Brother);

/// Burns unless a button of its colour is held.
#[derive(Component)]
pub struct Fire(pub Colour);

/// Burns only while a button of its colour is held.
#[derive(Component)]
pub struct Vent(pub Colour);

#[derive(Component)]
pub struct Button(pub Colour);

/// Whether a fire or vent burns, or a button is held. A value rather than a marker, because one
/// step can toggle tens of thousands.
#[derive(Component, PartialEq)]
pub struct Lit(pub bool);

/// The cell that a brother or a piece is in.
#[derive(Component)]
pub struct At(pub Cell);

/// A level's fires, vents and buttons by their cells, so that drawing touches only those in sight.
#[derive(Component)]
pub struct PiecesByCell(pub Grid<Option<Entity>>);

fn spawn_pieces(
    added: On<Add, OpenLevel>,
    levels: Query<&OpenLevel>,
    mut commands: Commands,
) -> Result {
    let (level, parent) = (levels.get(added.entity)?, ChildOf(added.entity));
    let (tiles, position) = (level.tiles(), level.game.position());
    for brother in puzzle::Brother::BOTH {
        commands.spawn((Brother(brother), At(position.of(brother)), parent.clone()));
    }
    let mut pieces = tiles.map(|_| None);
    for cell in tiles.cells() {
        let piece = (At(cell), Lit(rules::is_on(tiles, cell, &position.cells)), parent.clone());
        pieces[cell] = match tiles[cell] {
            Tile::Fire(colour) => Some(commands.spawn((Fire(colour), piece)).id()),
            Tile::Vent(colour) => Some(commands.spawn((Vent(colour), piece)).id()),
            Tile::Button(colour) => Some(commands.spawn((Button(colour), piece)).id()),
            Tile::Floor | Tile::Rock | Tile::Exit | Tile::Ice | Tile::Arrow(_) => None,
        };
    }
    commands.entity(added.entity).insert(PiecesByCell(pieces));
    Ok(())
}
