//! The level being played. Only this layer changes a game, and it draws nothing.
//!
//! The open level is an entity, so closing it is one despawn:
//!
//! ```text
//! OpenLevel, Played, InSight      the game, with its Solver, LevelTricks, Hint, DeadEnd and perhaps Autoplay
//! ├─ Brother, At                  two of these
//! ├─ Fire | Vent | Button, At, Lit
//! └─ OpenLevel, Replay, InSight   while a run is watched, with children of its own
//! ```

pub mod autoplay;
pub mod dead_ends;
pub mod fire;
pub mod help;
pub mod hints;
pub mod level;
mod metronome;
pub mod replay;
pub mod solver;
pub mod stuck;
pub mod tricks;
pub mod turns;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        level::plugin,
        turns::plugin,
        fire::plugin,
        solver::plugin,
        tricks::plugin,
        help::plugin,
        hints::plugin,
        dead_ends::plugin,
        stuck::plugin,
        autoplay::plugin,
        replay::plugin,
    ));
}
