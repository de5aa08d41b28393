//! The one table from a tile to its pictures. The board, the palette and the help all read it.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::Color32;

use super::Sprite;
use crate::{
    app::view::ui::theme,
    puzzle::{Colour, Tile},
};

/// How one kind of tile is drawn, from the bottom up.
#[derive(Clone, Copy)]
pub struct TileArt {
    /// The ground's variants. Rock has none, and is drawn as walls instead.
    pub ground: &'static [Sprite],
    /// What lies on it, turned clockwise by so many radians.
    pub piece: Option<(Sprite, f32)>,
    /// What burns over it while it is lit.
    pub flame: Option<Flame>,
    /// Its colour from too far for sprites.
    pub flat: Color32,
}

#[derive(Clone, Copy)]
pub struct Flame {
    pub colour: Colour,
    sprite: fn(Colour, u32) -> Sprite,
    frames: u32,
}

impl Flame {
    /// The frame at a `phase` of its loop, from 0 to 1.
    pub fn at(self, phase: f32) -> Sprite {
        (self.sprite)(self.colour, (phase * self.frames as f32) as u32 % self.frames)
    }
}

impl TileArt {
    /// `held` is whether a button is down.
    pub fn of(tile: Tile, held: bool) -> Self {
        let floor = Self {
            ground: &[Sprite::Floor(0), Sprite::Floor(1), Sprite::Floor(2), Sprite::Floor(3)],
            piece: None,
            flame: None,
            flat: Color32::from_rgb(0x6b, 0x62, 0x78),
        };
        let piece = |sprite, flat| Self { piece: Some((sprite, 0.0)), flat, ..floor };
        match tile {
            Tile::Floor => floor,
            Tile::Rock => Self { ground: &[], flat: theme::PANEL, ..floor },
            Tile::Ice => Self {
                ground: &[Sprite::Ice(0), Sprite::Ice(1)],
                flat: Color32::from_rgb(0xa9, 0xd9, 0xee),
                ..floor
            },
            Tile::Exit => piece(Sprite::EXIT, theme::GOLD),
            Tile::Arrow(way) => Self {
                piece: Some((Sprite::ARROW, f32::from(way as u8) * FRAC_PI_2)),
                flat: theme::MUTED,
                ..floor
            },
            Tile::Button(colour) => piece(
                Sprite::Button { colour, down: held },
                theme::of_fire(colour).lerp_to_gamma(Color32::WHITE, 0.6),
            ),
            Tile::Fire(colour) => Self {
                flame: Some(Flame { colour, sprite: Sprite::Flame, frames: 6 }),
                ..piece(Sprite::Embers(colour), theme::of_fire(colour))
            },
            Tile::Vent(colour) => Self {
                flame: Some(Flame { colour, sprite: Sprite::Jet, frames: 4 }),
                ..piece(
                    Sprite::Vent(colour),
                    theme::of_fire(colour).lerp_to_gamma(theme::NIGHT, 0.55),
                )
            },
        }
    }
}
