//! The light in the cave: a chapter's mood, and what the fires, the exit and the brothers add.

use std::ops::Range;

use bevy::math::Vec3;
use bevy_egui::egui::{Color32, Pos2};

use super::{scene::Scene, stage::centre};
use crate::{
    app::view::{art::TileArt, ui::theme},
    puzzle::{Grid, Tile, Turns},
    store::campaign::Number,
};

/// How far light carries, in cells.
const REACH: f32 = 3.0;

/// The colour of the dark in one chapter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mood(pub usize);

impl Mood {
    const TINTS: [Vec3; 7] = [
        Vec3::new(0.66, 0.56, 0.66), // warm dusk
        Vec3::new(0.48, 0.60, 0.64), // moss
        Vec3::new(0.70, 0.60, 0.48), // sandstone
        Vec3::new(0.68, 0.50, 0.52), // furnace
        Vec3::new(0.52, 0.62, 0.80), // frost
        Vec3::new(0.60, 0.52, 0.78), // amethyst
        Vec3::new(0.48, 0.50, 0.68), // the last dark before dawn
    ];

    pub fn of_chapter(level: Number) -> Self {
        Self(level.chapter - 1)
    }

    /// For a level outside the campaign: the mood of the chapter that teaches its latest rule.
    pub fn suiting(tiles: &Grid<Tile>, turns: Turns) -> Self {
        let chapter = |tile: &Tile| match tile {
            Tile::Ice => 4,
            Tile::Vent(_) => 3,
            Tile::Arrow(_) => 2,
            _ => usize::from(!tile.is_classic()),
        };
        Self(if turns == Turns::Alternate {
            5
        } else {
            tiles.values().iter().map(chapter).max().unwrap_or(0)
        })
    }

    fn tint(self) -> Vec3 {
        Self::TINTS[self.0 % Self::TINTS.len()]
    }

    /// The mood as a bright colour, for a chapter's title.
    pub fn accent(self) -> Color32 {
        to_colour((self.tint() / self.tint().max_element()).powf(1.6))
    }
}

fn to_colour(light: Vec3) -> Color32 {
    let [r, g, b] = (light * 255.0).to_array().map(|channel| channel as u8);
    Color32::from_rgb(r, g, b)
}

/// The light at the middle of each cell in sight.
pub struct Light {
    columns: Range<i32>,
    rows: Range<i32>,
    values: Vec<Vec3>,
}

impl Light {
    pub fn new(scene: &Scene, columns: Range<i32>, rows: Range<i32>) -> Self {
        let ambient = if scene.look.high_contrast { Vec3::ONE } else { scene.look.mood.tint() };
        let mut light = Self { values: vec![ambient; columns.len() * rows.len()], columns, rows };
        for y in light.rows.clone() {
            for x in light.columns.clone() {
                let Some(cell) = scene.tiles.cell(x, y) else { continue };
                let at = centre(x, y);
                if let Some(flame) = TileArt::of(scene.tiles[cell], false).flame {
                    let flicker = 1.0
                        + 0.12 * scene.look.wave(7.0, cell.0) * scene.look.wave(2.3, cell.0 + 1);
                    light.add(
                        at,
                        theme::of_fire(flame.colour),
                        0.55 * flicker * (scene.power)(cell),
                    );
                } else if scene.tiles[cell] == Tile::Exit {
                    light.add(at, theme::CREAM, 0.4);
                }
            }
        }
        for figure in scene.figures {
            light.add(figure.at, theme::CREAM, if figure.active { 0.26 } else { 0.12 });
        }
        light
    }

    fn add(&mut self, at: Pos2, colour: Color32, strength: f32) {
        if strength <= 0.0 {
            return;
        }
        let colour = Vec3::new(colour.r().into(), colour.g().into(), colour.b().into()) / 255.0;
        let near = |at: f32, range: &Range<i32>| {
            ((at - REACH).round() as i32).max(range.start)
                ..((at + REACH).round() as i32).min(range.end)
        };
        for y in near(at.y, &self.rows) {
            for x in near(at.x, &self.columns) {
                let falloff = (1.0 - at.distance(centre(x, y)) / REACH).max(0.0);
                let index = self.index(x, y);
                let value = &mut self.values[index];
                // Each light closes part of the gap to full, so a field of fire does not bleach.
                *value += (1.0 - *value) * (colour * strength * falloff * 2.2).min(Vec3::ONE);
            }
        }
    }

    fn index(&self, x: i32, y: i32) -> usize {
        let offset =
            |at: i32, range: &Range<i32>| (at.min(range.end - 1) - range.start).max(0) as usize;
        offset(y, &self.rows) * self.columns.len() + offset(x, &self.columns)
    }

    pub fn in_cell(&self, x: i32, y: i32) -> Color32 {
        to_colour(self.values[self.index(x, y)])
    }

    /// At the top left corner of a cell.
    pub fn at_corner(&self, x: i32, y: i32) -> Color32 {
        to_colour(
            around(x, y).into_iter().map(|(x, y)| self.values[self.index(x, y)]).sum::<Vec3>()
                / 4.0,
        )
    }
}

/// The four cells that meet at the top left corner of a cell, in reading order.
pub fn around(x: i32, y: i32) -> [(i32, i32); 4] {
    [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)]
}
