//! Turns the SVG sources into pixels.

use std::{cell::RefCell, sync::LazyLock};

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{Color32, ColorImage, Rect, pos2, vec2};
use resvg::{
    tiny_skia::{Pixmap, PremultipliedColorU8, Transform},
    usvg::{Group, Node, Tree},
};

use super::Sprite;
use crate::work::pause;

/// The side of a sprite's box in the SVG's units.
const BOX: f32 = 128.0;
const COLUMNS: usize = 12;

static SPRITES: LazyLock<Tree> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/sprites.svg")));

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Default::default(), &Default::default())
        .expect("the built-in art is valid SVG")
}

/// The sprites, in the order in which they lie on every sheet.
fn sprites() -> impl Iterator<Item = (&'static Node, &'static Group)> {
    SPRITES.root().children().iter().filter_map(|node| match node {
        Node::Group(group) if !group.id().is_empty() => Some((node, &**group)),
        _ => None,
    })
}

/// Where a sprite is on every sheet.
#[derive(Clone, Copy)]
pub struct Slot {
    index: usize,
    /// The part of its box that it draws on, from 0 to 1.
    pub inked: Rect,
}

/// A name that the SVG lacks is a fault in the game.
pub fn slot(sprite: Sprite) -> Slot {
    thread_local!(static SLOTS: RefCell<HashMap<Sprite, Slot>> = RefCell::default());
    SLOTS.with_borrow_mut(|slots| {
        *slots.entry(sprite).or_insert_with(|| {
            let (id, whole) =
                (sprite.to_string(), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
            let found = sprites().enumerate().find(|(_, (_, group))| group.id() == id);
            debug_assert!(found.is_some(), "sprites.svg has no `{id}`");
            found.map_or(Slot { index: 0, inked: whole }, |(index, (_, group))| {
                let inked = group.stroke_bounding_box().map_or(Rect::ZERO, |ink| {
                    Rect::from_min_max(pos2(ink.left(), ink.top()), pos2(ink.right(), ink.bottom()))
                });
                // With room for the smoothing of its edge.
                Slot { index, inked: (inked / BOX).expand(0.03).intersect(whole) }
            })
        })
    })
}

/// Each sprite has a margin of one repeated pixel, so that smoothing never reads its neighbour.
fn corner(slot: usize, side: usize) -> [usize; 2] {
    [slot % COLUMNS * (side + 2), slot / COLUMNS * (side + 2)]
}

/// A sprite's texture coordinates on a sheet of `size` whose sprites are `side` pixels wide.
pub fn uv(slot: Slot, side: u32, size: [usize; 2]) -> Rect {
    let [x, y] = corner(slot.index, side as usize);
    let (width, height) = (size[0] as f32, size[1] as f32);
    Rect::from_min_size(
        pos2((x + 1) as f32 / width, (y + 1) as f32 / height),
        vec2(side as f32 / width, side as f32 / height),
    )
}

/// Draws every sprite `side` pixels wide.
pub async fn sheet(side: u32) -> Option<ColorImage> {
    let (scale, mut pixmap) = (side as f32 / BOX, Pixmap::new(side, side)?);
    let side = side as usize;
    let size = [COLUMNS * (side + 2), sprites().count().div_ceil(COLUMNS) * (side + 2)];
    let mut image = ColorImage::filled(size, Color32::TRANSPARENT);
    for (slot, (node, group)) in sprites().enumerate() {
        // resvg puts the corner of a node's bounds at the origin; we want the corner of its box there.
        let (bounds, origin) = (node.abs_layer_bounding_box()?, group.transform());
        let transform = Transform::from_scale(scale, scale)
            .pre_translate(bounds.x() - origin.tx, bounds.y() - origin.ty);
        pixmap.data_mut().fill(0);
        resvg::render_node(node, transform, &mut pixmap.as_mut());
        let [left, top] = corner(slot, side);
        let inside = |at: usize| at.clamp(1, side) - 1;
        for y in 0..side + 2 {
            let row = &pixmap.pixels()[inside(y) * side..];
            for x in 0..side + 2 {
                image[(left + x, top + y)] = for_linear_blending(row[inside(x)]);
            }
        }
        pause().await;
    }
    Some(image)
}

/// Draws a whole SVG `width` pixels wide.
pub fn picture(svg: &str, width: u32) -> Option<Pixmap> {
    let tree = parse(svg);
    let scale = width as f32 / tree.size().width();
    let mut pixmap = Pixmap::new(width, (tree.size().height() * scale).ceil() as u32)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

/// For a picture on the dark background, where a glow needs no correction.
pub fn to_image(pixmap: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied(
        [pixmap.width() as usize, pixmap.height() as usize],
        pixmap.data(),
    )
}

/// resvg multiplies by alpha in gamma space, but the window blends in linear light. Left as they
/// are, soft edges would get a dark fringe.
fn for_linear_blending(pixel: PremultipliedColorU8) -> Color32 {
    static GAIN: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|alpha| (alpha.max(1) as f32 / 255.0).powf(1.0 / 2.2 - 1.0))
    });
    let gain = GAIN[usize::from(pixel.alpha())];
    let [r, g, b] =
        [pixel.red(), pixel.green(), pixel.blue()].map(|channel| (f32::from(channel) * gain) as u8);
    Color32::from_rgba_premultiplied(r, g, b, pixel.alpha())
}
