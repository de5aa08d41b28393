//! Gathers sprites into one mesh, so that a whole board is one draw call.

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, emath::Rot2, epaint::Vertex};

use crate::app::view::art::{Sheet, Sprite, TileArt};

pub struct Quads {
    sheet: Sheet,
    mesh: Mesh,
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()]
}

impl Quads {
    /// For sprites of about `side` points; `None` until the first sheet is drawn.
    pub fn new(painter: &Painter, side: f32) -> Option<Self> {
        let sheet = Sheet::get(painter.ctx(), side)?;
        Some(Self { mesh: Mesh::with_texture(sheet.texture), sheet })
    }

    fn push(&mut self, sprite: Sprite, at: [Pos2; 4], tints: [Color32; 4]) {
        let (first, uv) = (self.mesh.vertices.len() as u32, self.sheet.uv(sprite));
        // Without a GPU every pixel counts, so the empty margin is left out.
        self.mesh.vertices.extend(corners(Sheet::inked(sprite)).map(|share| {
            Vertex {
                pos: at[0].lerp(at[1], share.x).lerp(at[2].lerp(at[3], share.x), share.y),
                uv: uv.lerp_inside(share.to_vec2()),
                color: tints[0]
                    .lerp_to_gamma(tints[1], share.x)
                    .lerp_to_gamma(tints[2].lerp_to_gamma(tints[3], share.x), share.y),
            }
        }));
        // Split along the diagonal whose ends differ less, or the shading would show the triangles.
        let gap = |a: usize, b: usize| tints[a].r().abs_diff(tints[b].r());
        let triangles =
            if gap(1, 2) <= gap(0, 3) { [0, 1, 2, 2, 1, 3] } else { [0, 1, 3, 3, 2, 0] };
        self.mesh.indices.extend(triangles.map(|corner| first + corner));
    }

    /// A rectangle whose left lies right of its right mirrors the sprite.
    pub fn add(&mut self, sprite: Sprite, rect: Rect, tint: Color32) {
        self.shaded(sprite, rect, [tint; 4]);
    }

    /// With a tint for each corner: top left, top right, bottom left, bottom right.
    pub fn shaded(&mut self, sprite: Sprite, rect: Rect, tints: [Color32; 4]) {
        self.push(sprite, corners(rect), tints);
    }

    /// Turned clockwise by `angle` radians.
    pub fn turned(&mut self, sprite: Sprite, rect: Rect, angle: f32, tint: Color32) {
        let turn = |corner: Pos2| -> Vec2 { Rot2::from_angle(angle) * (corner - rect.center()) };
        self.push(sprite, corners(rect).map(|corner| rect.center() + turn(corner)), [tint; 4]);
    }

    /// What lies on a tile's ground, in its own colours whatever the light.
    pub fn piece(&mut self, art: TileArt, rect: Rect) {
        if let Some((sprite, angle)) = art.piece {
            self.turned(sprite, rect, angle, Color32::WHITE);
        }
    }

    /// Adds light to what lies beneath.
    pub fn shine(&mut self, sprite: Sprite, rect: Rect, colour: Color32, strength: f32) {
        self.add(sprite, rect, colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive());
    }

    pub fn paint(self, painter: &Painter) {
        painter.add(self.mesh);
    }
}
