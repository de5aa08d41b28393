//! Buttons toggle the fires and vents of their colour.

use bevy::prelude::*;

use super::{
    level::{At, Button, Fire, Lit, OpenLevel, Vent},
    turns::{Outcome, Turned},
};
use crate::puzzle::{Cell, Colour, Position, Tile, rules};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle_fire);
}

/// A brother has stepped onto or off a button.
#[derive(EntityEvent)]
pub struct Toggled {
    #[event_target]
    pub level: Entity,
    pub button: Cell,
    /// Whether a button of that colour was held before, and whether one is now.
    pub held: [bool; 2],
    /// The pieces whose [`Lit`] has flipped.
    pub pieces: Vec<Entity>,
    /// False if the position jumped, as in an undo.
    pub walked: bool,
}

type Piece<'a> = (AnyOf<(&'a Fire, &'a Vent, &'a Button)>, &'a At, &'a mut Lit);

fn toggle_fire(
    turned: On<Turned>,
    levels: Query<(&OpenLevel, &Children)>,
    mut pieces: Query<Piece>,
    mut commands: Commands,
) -> Result {
    let (level, children) = levels.get(turned.level)?;
    let (tiles, now) = (level.tiles(), level.game.position());
    for colour in Colour::ALL {
        let held_in = |position: Position| {
            position.cells.map(|cell| (tiles[cell] == Tile::Button(colour)).then_some(cell))
        };
        let (was, is) = (held_in(turned.before), held_in(now));
        let Some(&button) = is.iter().chain(&was).flatten().next().filter(|_| was != is) else {
            continue;
        };
        let mut flip = |&child: &Entity| {
            let Ok(((fire, vent, button), at, mut lit)) = pieces.get_mut(child) else {
                return false;
            };
            let own = fire.map(|it| it.0).or(vent.map(|it| it.0)).or(button.map(|it| it.0));
            own == Some(colour) && lit.set_if_neq(Lit(rules::is_on(tiles, at.0, &now.cells)))
        };
        commands.trigger(Toggled {
            level: turned.level,
            button,
            held: [was, is].map(|buttons| buttons != [None; 2]),
            pieces: children.iter().filter(&mut flip).collect(),
            walked: matches!(turned.outcome, Outcome::Moved(_)),
        });
    }
    Ok(())
}
