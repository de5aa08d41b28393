//! Paints a cave. Play, the editor, thumbnails and the help all come through here, and only the
//! cells in sight become sprites.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::{
    Figure, Mood, Stage,
    light::{Light, around},
    overview,
    quads::Quads,
    rope,
    stage::centre,
};
use crate::{
    app::{
        services::settings::Settings,
        view::{
            art::{Sprite, TileArt},
            ui::theme,
        },
    },
    puzzle::{Cell, Gear, GearSet, Grid, Tile},
};

/// With more cells in sight than this, or cells of fewer pixels, the overview stands in.
const MOST_CELLS: usize = 4500;
const FEWEST_PIXELS: f32 = 5.5;

/// How a scene is shown, whatever is in it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub mood: Mood,
    pub high_contrast: bool,
    /// Seconds, for everything that moves by itself; `None` keeps it still.
    pub time: Option<f64>,
}

impl Look {
    /// As the player has chosen, at the time `now`.
    pub fn new(settings: &Settings, mood: Mood, now: f64) -> Self {
        let time = (!settings.reduced_motion).then_some(now);
        Self { mood, high_contrast: settings.high_contrast, time }
    }

    /// How far through a loop that runs `rate` times a second, from a start that `seed` picks.
    pub fn phase(self, rate: f32, seed: u32) -> f32 {
        let start = f64::from(scatter(seed, 1024)) / 1024.0;
        (self.time.unwrap_or_default() * f64::from(rate) + start).fract() as f32
    }

    /// Swings between -1 and 1 at `speed` radians a second.
    pub fn wave(self, speed: f32, seed: u32) -> f32 {
        self.time.map_or(0.0, |_| (self.phase(speed / TAU, seed) * TAU).sin())
    }
}

/// A number below `count` that looks random but is always the same for a seed.
pub fn scatter(seed: u32, count: u32) -> u32 {
    let mixed = (seed ^ 0x5bd1).wrapping_mul(0x9e37_79b1);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 12) % count
}

/// Everything that one picture of a board shows.
pub struct Scene<'a> {
    pub tiles: &'a Grid<Tile>,
    /// From 0 to 1: how high a fire or vent burns, or how far a button has sunk.
    pub power: &'a dyn Fn(Cell) -> f32,
    pub figures: &'a [Figure],
    pub gear: GearSet,
    /// From 1 down to 0, after the rope has snapped taut.
    pub strain: f32,
    pub look: Look,
}

impl Scene<'_> {
    /// Paints the cave. `on_floor` draws whatever belongs over the flames but under the brothers.
    pub fn paint(&self, painter: &Painter, stage: Stage, on_floor: impl FnOnce(&Painter)) {
        let painter = &painter.with_clip_rect(stage.room);
        let (columns, rows) = stage.visible(self.tiles, 2);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        if columns.len() * rows.len() > MOST_CELLS
            || stage.cell * painter.pixels_per_point() < FEWEST_PIXELS
        {
            overview::paint(painter, stage, self.tiles);
            on_floor(painter);
            return overview::paint_figures(painter, stage, self.figures);
        }
        let Some(mut quads) = Quads::new(painter, stage.cell) else { return };
        let light = Light::new(self, columns.clone(), rows.clone());
        let places = || rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y)));
        places().for_each(|(x, y)| self.ground(&mut quads, stage, &light, x, y));
        places().for_each(|(x, y)| self.wall(&mut quads, stage, &light, x, y));
        places().for_each(|(x, y)| self.piece(&mut quads, stage, &light, x, y));
        places().for_each(|(x, y)| self.flames(&mut quads, stage, x, y));
        quads.paint(painter);
        if self.look.high_contrast {
            for (x, y) in places().filter(|&(x, y)| !self.is_rock(x, y)) {
                painter.rect_stroke(
                    stage.square(centre(x, y), 1.0),
                    0,
                    Stroke::new(1.0, theme::NIGHT),
                    StrokeKind::Inside,
                );
            }
        }
        on_floor(painter);
        self.paint_brothers(painter, stage);
    }

    /// The brothers alone, with their gear.
    pub fn paint_brothers(&self, painter: &Painter, stage: Stage) {
        if let ([a, b], true) = (self.figures, self.gear.contains(Gear::Rope)) {
            let mut painter = painter.clone();
            painter.set_opacity(if a.is_ghost { 0.5 } else { 1.0 });
            rope::paint(&painter, stage, self.tiles, [a.at, b.at], self.strain);
        }
        Figure::paint_all(self, painter, stage);
    }

    fn is_rock(&self, x: i32, y: i32) -> bool {
        self.tiles.cell(x, y).is_none_or(|cell| self.tiles[cell] == Tile::Rock)
    }

    /// Rock dims away from open ground, and two cells from it has faded into the night.
    fn light_on_rock(&self, light: &Light, x: i32, y: i32) -> Color32 {
        let any_open =
            |offsets: &[(i32, i32)]| offsets.iter().any(|(dx, dy)| !self.is_rock(x + dx, y + dy));
        let brightness = if !self.is_rock(x, y) {
            1.0
        } else if any_open(&[(-1, 0), (1, 0), (0, -1), (0, 1)]) {
            0.84
        } else if any_open(&[(-1, -1), (1, -1), (-1, 1), (1, 1)]) {
            0.62
        } else {
            return Color32::TRANSPARENT;
        };
        Color32::BLACK.lerp_to_gamma(light.in_cell(x, y), brightness)
    }

    fn ground(&self, quads: &mut Quads, stage: Stage, light: &Light, x: i32, y: i32) {
        let Some(cell) = self.tiles.cell(x, y) else { return };
        let ground = TileArt::of(self.tiles[cell], false).ground;
        if ground.is_empty() {
            // Floor shows only behind the rounded corners of rock.
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                if !self.is_rock(x + dx, y) && !self.is_rock(x, y + dy) {
                    let corner =
                        stage.square(centre(x, y) + vec2(dx as f32, dy as f32) * 0.25, 0.5);
                    quads.add(
                        Sprite::Floor(0),
                        corner,
                        light.at_corner(x + dx.max(0), y + dy.max(0)),
                    );
                }
            }
            return;
        }
        let sprite = ground[scatter(cell.0, ground.len() as u32) as usize];
        let tints = around(x + 1, y + 1).map(|(x, y)| light.at_corner(x, y));
        quads.shaded(sprite, stage.square(centre(x, y), 1.0), tints);
    }

    /// The piece of wall around the top left corner of a cell.
    fn wall(&self, quads: &mut Quads, stage: Stage, light: &Light, x: i32, y: i32) {
        let cells = around(x, y);
        let rock =
            (0..4).map(|bit| u8::from(self.is_rock(cells[bit].0, cells[bit].1)) << bit).sum();
        if rock == 0 {
            return;
        }
        let tints = cells.map(|(x, y)| self.light_on_rock(light, x, y));
        if tints != [Color32::TRANSPARENT; 4] {
            let sprite = Sprite::Wall { rock, variant: scatter(seed(x, y), 3) == 0 };
            quads.shaded(sprite, stage.square(pos2(x as f32, y as f32), 1.0), tints);
        }
    }

    /// What lies on the ground or on the rock.
    fn piece(&self, quads: &mut Quads, stage: Stage, light: &Light, x: i32, y: i32) {
        let square = stage.square(centre(x, y), 1.0);
        let Some(cell) = self.tiles.cell(x, y) else { return };
        quads.piece(TileArt::of(self.tiles[cell], (self.power)(cell) > 0.3), square);
        let decor = scatter(seed(x, y) + self.tiles.width(), Sprite::DECORS * 4);
        if decor < Sprite::DECORS
            && !self.look.high_contrast
            && self.is_rock(x, y)
            && self.is_rock(x, y + 1)
        {
            quads.add(Sprite::Decor(decor), square, self.light_on_rock(light, x, y));
        }
    }

    fn flames(&self, quads: &mut Quads, stage: Stage, x: i32, y: i32) {
        let Some(cell) = self.tiles.cell(x, y) else { return };
        if self.tiles[cell] == Tile::Exit {
            let strength = 0.36 + 0.06 * self.look.wave(1.6, 0);
            quads.shine(Sprite::GLOW, stage.square(centre(x, y), 1.9), theme::GOLD, strength);
            self.sparks(quads, stage, centre(x, y), theme::CREAM, cell.0, 0.3);
        }
        let Some(flame) = TileArt::of(self.tiles[cell], false).flame else { return };
        let (sprite, colour) =
            (flame.at(self.look.phase(1.7, cell.0)), theme::of_fire(flame.colour));
        let power = (self.power)(cell);
        if power > 0.0 {
            // A flame shrinks towards its base.
            let (square, base) =
                (stage.square(centre(x, y), 1.0), stage.to_screen(centre(x, y) + vec2(0.0, 0.34)));
            let scale = vec2(power.sqrt(), power);
            quads.shine(Sprite::GLOW, stage.square(centre(x, y), 1.5), colour, 0.42 * power);
            quads.add(
                sprite,
                Rect::from_min_max(
                    base + (square.min - base) * scale,
                    base + (square.max - base) * scale,
                ),
                Color32::WHITE,
            );
            self.sparks(quads, stage, centre(x, y), colour.gamma_multiply(power), cell.0, 0.55);
        }
    }

    fn sparks(
        &self,
        quads: &mut Quads,
        stage: Stage,
        from: Pos2,
        colour: Color32,
        seed: u32,
        rate: f32,
    ) {
        if self.look.time.is_none() {
            return;
        }
        for seed in [seed * 2, seed * 2 + 1] {
            let age = self.look.phase(rate, seed + 7);
            let at = from + vec2(0.25 * self.look.wave(1.3, seed), -0.1 - 0.8 * age);
            quads.shine(Sprite::SPARK, stage.square(at, 0.17), colour, 4.0 * age * (1.0 - age));
        }
    }
}

fn seed(x: i32, y: i32) -> u32 {
    ((x + 8) + (y + 8) * 521) as u32
}
