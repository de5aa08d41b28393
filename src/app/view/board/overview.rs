//! A map seen from too far for sprites: one flat colour a cell.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, Stroke, TextureHandle, TextureOptions,
    cache::{ComputerMut, FrameCache},
    pos2,
};

use super::{Figure, Stage, middle, whole};
use crate::{
    app::view::{art::TileArt, ui::theme},
    puzzle::{Grid, Tile},
};

pub fn paint(painter: &Painter, stage: Stage, tiles: &Grid<Tile>) {
    paint_cells(painter, stage, &tiles.map(|&tile| TileArt::of(tile, false).flat));
    if let Some(exit) = tiles.cells().find(|&cell| tiles[cell] == Tile::Exit) {
        let radius = (stage.cell * 0.6).max(5.0);
        painter.circle(
            stage.to_screen(middle(tiles, exit)),
            radius,
            theme::CREAM,
            Stroke::new(2.0, theme::NIGHT),
        );
    }
}

/// Fills every cell with its colour, as one texture that is kept while it stays in use.
pub fn paint_cells(painter: &Painter, stage: Stage, colours: &Grid<Color32>) {
    let ctx = painter.ctx();
    let slot = ctx.memory_mut(|memory| {
        memory.caches.cache::<FrameCache<TextureSlot, NewSlot>>().get(colours).clone()
    });
    let texture = slot.get_or_init(|| upload(ctx, colours));
    let on_screen = stage.place(whole(colours));
    painter.image(
        texture.id(),
        on_screen,
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}

/// Filled after the look-up, because egui is locked during it.
type TextureSlot = Arc<std::sync::OnceLock<TextureHandle>>;

#[derive(Default)]
struct NewSlot;

impl ComputerMut<&Grid<Color32>, TextureSlot> for NewSlot {
    fn compute(&mut self, _: &Grid<Color32>) -> TextureSlot {
        TextureSlot::default()
    }
}

fn upload(ctx: &Context, colours: &Grid<Color32>) -> TextureHandle {
    let size = [colours.width() as usize, colours.height() as usize];
    ctx.load_texture(
        "cells",
        ColorImage::new(size, colours.values().to_vec()),
        TextureOptions::NEAREST,
    )
}

pub fn paint_figures(painter: &Painter, stage: Stage, figures: &[Figure]) {
    for figure in figures {
        let radius = (stage.cell * 0.5).max(3.5);
        painter.circle(
            stage.to_screen(figure.at),
            radius,
            theme::of_brother(figure.brother),
            Stroke::new(1.5, Color32::WHITE),
        );
    }
}
