//! Pictures of a board that is not being played.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect};

use super::{Figure, Look, Scene, Stage, extent, middle, quads::Quads};
use crate::{
    app::art::Sprite,
    puzzle::{Brother, Cell, Glyph, Grid, Level, Tile, rules},
};

/// Paints tiles with the brothers standing at some cells, and the fires as that leaves them.
pub fn paint_still(
    painter: &Painter,
    stage: Stage,
    tiles: &Grid<Tile>,
    standing: &[(Brother, Cell)],
    look: Look,
    on_floor: impl FnOnce(&Painter),
) {
    let figures: Vec<_> = standing
        .iter()
        .map(|&(brother, cell)| Figure::standing(brother, middle(tiles, cell)))
        .collect();
    let cells: Vec<_> = standing.iter().map(|&(_, cell)| cell).collect();
    let power = |cell| f32::from(rules::is_on(tiles, cell, &cells));
    Scene { tiles, power: &power, figures: &figures, look }.paint(painter, stage, on_floor);
}

/// Paints a level at its start, as large as fits. Its rock spreads as far as the painter reaches.
pub fn paint_level(painter: &Painter, room: Rect, level: &Level, look: Look) {
    let tiles = level.board.tiles();
    let standing = Brother::BOTH.map(|brother| (brother, level.start.of(brother)));
    let stage = Stage::fitted(painter.ctx(), room, extent(tiles))
        .spreading(extent(tiles), painter.clip_rect());
    paint_still(painter, stage, tiles, &standing, look, |_| {});
}

/// Paints one tile alone, as in a palette.
pub fn paint_glyph(painter: &Painter, centre: Pos2, side: f32, glyph: Glyph) {
    let stage = Stage::new(
        painter.ctx(),
        Rect::from_center_size(centre, [side; 2].into()),
        Pos2::new(0.5, 0.5),
        side,
    );
    let Some(mut quads) = Quads::new(painter, stage.cell) else { return };
    let square = stage.square(Pos2::new(0.5, 0.5), 1.0);
    let ground = if glyph.tile() == Tile::Ice { Sprite::Ice(0) } else { Sprite::Floor(0) };
    quads.add(ground, square, Color32::from_gray(215));
    let layers: &[Sprite] = match glyph {
        Glyph::Start(brother) => {
            &[Sprite::Brother(brother, Figure::standing(brother, centre).pose)]
        }
        Glyph::Tile(Tile::Floor | Tile::Ice) => &[],
        Glyph::Tile(Tile::Rock) => {
            // A wall's top and face, pushed down to fill the square.
            quads.add(Sprite::Wall { rock: 15, variant: false }, square, Color32::WHITE);
            quads.add(
                Sprite::Wall { rock: 3, variant: false },
                square.translate([0.0, stage.cell / 2.0].into()),
                Color32::WHITE,
            );
            &[]
        }
        Glyph::Tile(Tile::Arrow(way)) => {
            quads.arrow(way, square);
            &[]
        }
        Glyph::Tile(Tile::Exit) => &[Sprite::EXIT],
        Glyph::Tile(Tile::Button(colour)) => &[Sprite::Button { colour, down: false }],
        Glyph::Tile(Tile::Fire(colour)) => &[Sprite::Embers(colour), Sprite::Flame(colour, 0)],
        Glyph::Tile(Tile::Vent(colour)) => &[Sprite::Vent(colour)],
    };
    layers.iter().for_each(|&sprite| quads.add(sprite, square, Color32::WHITE));
    quads.paint(&painter.with_clip_rect(square));
}
