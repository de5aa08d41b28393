//! Flames that rise and sink, in a wave from the button that toggled them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::middle;
use crate::{
    app::{
        play::{
            fire::Toggled,
            level::{At, Lit, OpenLevel, PiecesByCell},
        },
        services::settings::Settings,
    },
    puzzle::Cell,
};

const FLAME_SECONDS: f32 = 0.16;
/// The change spreads from the button at this many seconds a cell, but never takes long.
const SPREAD_SECONDS: f32 = 0.022;
const LONGEST_SPREAD: f32 = 0.16;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Lit, Fade>().add_observer(begin);
}

/// The way to a piece's present state: the power that it starts from, when, and for how long.
#[derive(Component, Default)]
struct Fade {
    from: f32,
    start: f64,
    seconds: f32,
}

impl Fade {
    /// A function of the time alone, so pieces out of sight cost nothing.
    fn power(&self, lit: bool, now: f64) -> f32 {
        let done = if self.seconds > 0.0 {
            ((now - self.start) as f32 / self.seconds).clamp(0.0, 1.0)
        } else {
            1.0
        };
        self.from + (f32::from(lit) - self.from) * done
    }
}

fn begin(
    toggled: On<Toggled>,
    levels: Query<&OpenLevel>,
    mut pieces: Query<(&At, &Lit, &mut Fade)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) -> Result {
    let (tiles, now) = (levels.get(toggled.level)?.tiles(), time.elapsed_secs_f64());
    let pace = settings.animation.duration() * if toggled.walked { 1.0 } else { 0.3 };
    for &piece in &toggled.pieces {
        let (at, lit, mut fade) = pieces.get_mut(piece)?;
        let distance = middle(tiles, toggled.button).distance(middle(tiles, at.0));
        let start = now + f64::from((distance * SPREAD_SECONDS).min(LONGEST_SPREAD) * pace);
        *fade = Fade { from: fade.power(!lit.0, now), start, seconds: FLAME_SECONDS * pace };
    }
    Ok(())
}

/// Reads the fires, vents and buttons as they look.
#[derive(SystemParam)]
pub struct Pieces<'w, 's>(Query<'w, 's, (&'static Lit, &'static Fade)>);

impl Pieces<'_, '_> {
    /// From 0 to 1: how high the fire in a cell burns, or how far the button there has sunk.
    pub fn power(&self, of_level: &PiecesByCell, cell: Cell, now: f64) -> f32 {
        let piece = of_level.0[cell].and_then(|piece| self.0.get(piece).ok());
        piece.map_or(0.0, |(lit, fade)| fade.power(lit.0, now))
    }
}
