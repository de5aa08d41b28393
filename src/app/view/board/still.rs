//! Pictures of a board that is not being played.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect};

use super::{Figure, Look, Scene, Stage, extent, middle, quads::Quads, whole};
use crate::{
    app::view::art::{Sprite, TileArt},
    puzzle::{Brother, Cell, Draft, GearSet, Glyph, Grid, Level, Position, Tile, rules},
};

/// Paints tiles with the brothers standing at some cells, and the fires as that leaves them.
pub fn paint_still(
    painter: &Painter,
    stage: Stage,
    tiles: &Grid<Tile>,
    standing: &[(Brother, Cell)],
    gear: GearSet,
    look: Look,
    on_floor: impl FnOnce(&Painter),
) {
    let figures: Vec<_> = standing
        .iter()
        .map(|&(brother, cell)| Figure::standing(brother, middle(tiles, cell)))
        .collect();
    let cells: Vec<_> = standing.iter().map(|&(_, cell)| cell).collect();
    let power = |cell| f32::from(rules::is_on(tiles, cell, &cells));
    Scene { tiles, power: &power, figures: &figures, gear, strain: 0.0, look }
        .paint(painter, stage, on_floor);
}

/// Paints a level in some position, as large as fits. Its rock spreads as far as the painter reaches.
pub fn paint_level(painter: &Painter, room: Rect, level: &Level, position: Position, look: Look) {
    let tiles = level.board.tiles();
    let standing = Brother::BOTH.map(|brother| (brother, position.of(brother)));
    let stage = Stage::fitted(painter.ctx(), room, extent(tiles))
        .spreading(extent(tiles), painter.clip_rect());
    paint_still(painter, stage, tiles, &standing, level.board.gear(), look, |_| {});
}

/// Paints the whole of a draft, as large as fits.
pub fn paint_draft(painter: &Painter, room: Rect, draft: &Draft, look: Look) {
    let tiles = draft.map.map(|glyph| glyph.tile());
    let stage = Stage::fitted(painter.ctx(), room, whole(&tiles));
    paint_still(
        painter,
        stage,
        &tiles,
        &draft.starts().take(2).collect::<Vec<_>>(),
        draft.gear,
        look,
        |_| {},
    );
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
    let (tile, art) = (glyph.tile(), TileArt::of(glyph.tile(), false));
    let ground = art.ground.first().copied().unwrap_or(Sprite::Floor(0));
    quads.add(ground, square, Color32::from_gray(215));
    if tile == Tile::Rock {
        // A wall's top and face, pushed down to fill the square.
        quads.add(Sprite::Wall { rock: 15, variant: false }, square, Color32::WHITE);
        let face = square.translate([0.0, stage.cell / 2.0].into());
        quads.add(Sprite::Wall { rock: 3, variant: false }, face, Color32::WHITE);
    }
    quads.piece(art, square);
    if let Some(flame) = art.flame.filter(|_| rules::burns(tile, Tile::Floor)) {
        quads.add(flame.at(0.0), square, Color32::WHITE);
    }
    if let Glyph::Start(brother) = glyph {
        let pose = Figure::standing(brother, centre).pose;
        quads.add(Sprite::Brother(brother, pose), square, Color32::WHITE);
    }
    quads.paint(&painter.with_clip_rect(square));
}
