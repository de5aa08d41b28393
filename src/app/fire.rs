//! An entity for each fire, vent and button, toggled as the brothers step on and off buttons.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    board::middle,
    levels::{LevelOpened, Session},
    settings::Settings,
    turns::Turned,
};
use crate::puzzle::{Cell, Colour, Grid, Tile, rules};

const FLAME_SECONDS: f32 = 0.16;
/// The change spreads from the button at this many seconds a cell, but never takes long.
const SPREAD_SECONDS: f32 = 0.022;
const LONGEST_SPREAD: f32 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_observer(toggle);
}

/// A fire, a vent or a button.
#[derive(Component)]
pub struct Fixture {
    pub cell: Cell,
    colour: Colour,
    /// Burning, or held down.
    pub on: bool,
    /// The fade to that state: the power that it starts from, when, and for how long.
    from: f32,
    start: f64,
    seconds: f32,
}

impl Fixture {
    /// A function of the time alone, so fixtures out of sight cost nothing.
    fn power(&self, now: f64) -> f32 {
        let done = if self.seconds > 0.0 {
            ((now - self.start) as f32 / self.seconds).clamp(0.0, 1.0)
        } else {
            1.0
        };
        self.from + (f32::from(self.on) - self.from) * done
    }
}

/// Finds the fixture in a cell, and remembers which buttons were held.
#[derive(Resource)]
struct Wiring {
    entities: Grid<Option<Entity>>,
    standing: [Cell; 2],
}

/// A colour's buttons were pressed, or the last of them was let go.
#[derive(Event)]
pub struct Switched {
    pub held: bool,
}

fn spawn(
    _: On<LevelOpened>,
    session: Res<Session>,
    old: Query<Entity, With<Fixture>>,
    mut commands: Commands,
) {
    old.iter().for_each(|fixture| commands.entity(fixture).despawn());
    let (tiles, standing) = (session.tiles(), session.game.position().cells);
    let mut entities = tiles.map(|_| None);
    for cell in tiles.cells() {
        if let Tile::Fire(colour) | Tile::Vent(colour) | Tile::Button(colour) = tiles[cell] {
            let on = rules::is_on(tiles, cell, &standing);
            entities[cell] = Some(
                commands
                    .spawn(Fixture { cell, colour, on, from: 0.0, start: 0.0, seconds: 0.0 })
                    .id(),
            );
        }
    }
    commands.insert_resource(Wiring { entities, standing });
}

fn toggle(
    turned: On<Turned>,
    session: Res<Session>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut wiring: ResMut<Wiring>,
    mut fixtures: Query<&mut Fixture>,
    mut commands: Commands,
) {
    let (tiles, standing, now) =
        (session.tiles(), session.game.position().cells, time.elapsed_secs_f64());
    let before = std::mem::replace(&mut wiring.standing, standing);
    let walked = matches!(*turned, Turned::Moved(_));
    let pace = settings.animation.duration() * if walked { 1.0 } else { 0.3 };
    for colour in Colour::ALL {
        let [was, is] = [before, standing]
            .map(|cells| cells.map(|cell| (tiles[cell] == Tile::Button(colour)).then_some(cell)));
        let Some(&button) = is.iter().chain(&was).flatten().next().filter(|_| was != is) else {
            continue;
        };
        for mut fixture in fixtures.iter_mut().filter(|fixture| fixture.colour == colour) {
            let on = rules::is_on(tiles, fixture.cell, &standing);
            if on != fixture.on {
                let distance = middle(tiles, button).distance(middle(tiles, fixture.cell));
                let start = now + f64::from((distance * SPREAD_SECONDS).min(LONGEST_SPREAD) * pace);
                *fixture = Fixture {
                    from: fixture.power(now),
                    on,
                    start,
                    seconds: FLAME_SECONDS * pace,
                    ..*fixture
                };
            }
        }
        let [was_held, held] = [was, is].map(|buttons| buttons != [None; 2]);
        if walked && was_held != held {
            commands.trigger(Switched { held });
        }
    }
}

/// Reads the fixtures by cell.
#[derive(SystemParam)]
pub struct Fixtures<'w, 's> {
    wiring: Res<'w, Wiring>,
    fixtures: Query<'w, 's, &'static Fixture>,
}

impl Fixtures<'_, '_> {
    /// From 0 to 1: how high the fire in a cell burns, or how far the button there has sunk.
    pub fn power(&self, cell: Cell, now: f64) -> f32 {
        let fixture = self.wiring.entities[cell].and_then(|entity| self.fixtures.get(entity).ok());
        fixture.map_or(0.0, |fixture| fixture.power(now))
    }
}
