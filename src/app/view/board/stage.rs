//! Where the board lies on screen: fitted to its room, or zoomed and panned.

use std::ops::Range;

use bevy_egui::egui::{Context, Pos2, Rect, Response, Vec2, emath::GuiRounding, pos2, vec2};

use crate::{
    app::view::art,
    puzzle::{Cell, Grid, Tile},
};

/// Cells never get larger than this share of the room's shorter side, so a tiny level is no poster.
const LARGEST_SHARE: f32 = 0.21;

/// The middle of a cell, in cells from the map's top left corner.
pub fn middle<T>(grid: &Grid<T>, cell: Cell) -> Pos2 {
    let (x, y) = grid.xy(cell);
    centre(x, y)
}

/// The middle of the cell at a column and row, which may lie off the map.
pub fn centre(x: i32, y: i32) -> Pos2 {
    pos2(x as f32 + 0.5, y as f32 + 0.5)
}

/// The part of a map worth showing, in cells: its open ground and the walls around that.
pub fn extent(tiles: &Grid<Tile>) -> Rect {
    let mut open = Rect::NOTHING;
    for (y, row) in tiles.rows().enumerate() {
        let is_open = |&tile: &Tile| tile != Tile::Rock;
        for x in [row.iter().position(is_open), row.iter().rposition(is_open)].into_iter().flatten()
        {
            open.extend_with(centre(x as i32, y as i32));
        }
    }
    if open.is_finite() { open.expand(1.15) } else { whole(tiles) }
}

/// The whole of a map, in cells.
pub fn whole<T>(grid: &Grid<T>) -> Rect {
    Rect::from_min_size(Pos2::ZERO, vec2(grid.width() as f32, grid.height() as f32))
}

/// The mapping between cells and points for one frame. Cells lie on whole pixels.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub room: Rect,
    origin: Pos2,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl Stage {
    pub fn new(ctx: &Context, room: Rect, centre: Pos2, cell: f32) -> Self {
        let (scale, cell) = (ctx.pixels_per_point(), snapped(ctx, cell));
        Self {
            room,
            origin: (room.center() - centre.to_vec2() * cell).round_to_pixels(scale),
            cell,
        }
    }

    pub fn fitted(ctx: &Context, room: Rect, extent: Rect) -> Self {
        Self::new(ctx, room, extent.center(), fitting_cell(room, extent))
    }

    pub fn to_screen(self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.cell
    }

    pub fn place(self, cells: Rect) -> Rect {
        Rect::from_min_max(self.to_screen(cells.min), self.to_screen(cells.max))
    }

    pub fn to_map(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.cell).to_pos2()
    }

    /// A square `side` cells wide around a place on the map.
    pub fn square(self, at: Pos2, side: f32) -> Rect {
        Rect::from_center_size(self.to_screen(at), Vec2::splat(side * self.cell))
    }

    pub fn cell_under<T>(self, grid: &Grid<T>, point: Pos2) -> Option<Cell> {
        let at = self.to_map(point).floor();
        grid.cell(at.x as i32, at.y as i32).filter(|_| self.room.contains(point))
    }

    /// The columns and rows in sight, up to `margin` cells past the map's edge.
    pub fn visible<T>(self, grid: &Grid<T>, margin: i32) -> (Range<i32>, Range<i32>) {
        let (min, max) = (self.to_map(self.room.min).floor(), self.to_map(self.room.max).ceil());
        let range = |min: f32, max: f32, size: u32| {
            (min as i32).max(0) - margin..(max as i32).min(size as i32) + margin
        };
        (range(min.x, max.x, grid.width()), range(min.y, max.y, grid.height()))
    }

    /// If all of `extent` is in sight, lets the rock around it spread over a larger rectangle.
    pub fn spreading(self, extent: Rect, over: Rect) -> Self {
        let fits = self.room.expand(1.0).contains_rect(self.place(extent));
        Self { room: if fits { over } else { self.room }, ..self }
    }
}

/// The side of a cell in points, brought down to a size at which sprites are drawn.
fn snapped(ctx: &Context, cell: f32) -> f32 {
    let scale = ctx.pixels_per_point();
    if cell * scale < 4.0 { cell.max(0.1) } else { art::snap(cell * scale) as f32 / scale }
}

fn fitting_cell(room: Rect, extent: Rect) -> f32 {
    (room.size() / extent.size()).min_elem().min(room.size().min_elem() * LARGEST_SHARE).max(0.1)
}

/// The nearest centre from which the room shows nothing beyond the extent.
fn within(extent: Rect, room: Rect, cell: f32, centre: Pos2) -> Pos2 {
    let slack = (extent.size() - room.size() / cell).max(Vec2::ZERO);
    Rect::from_center_size(extent.center(), slack).clamp(centre)
}

/// The player's view of a board, kept from frame to frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewpoint {
    /// The side of a cell in points, if the player has zoomed.
    zoom: Option<f32>,
    centre: Option<Pos2>,
    /// Zooming that was asked for by key since the last frame, as a power of 2.
    pending_zoom: f32,
}

impl Viewpoint {
    pub fn zoom_by_key(&mut self, inwards: bool) {
        self.pending_zoom += if inwards { 0.4 } else { -0.4 };
    }

    /// Lays the board out, after the wheel, a pinch, or a drag for which `pans` holds.
    /// Unless the player has zoomed, cells are no smaller than `readable`.
    pub fn stage(&mut self, response: &Response, extent: Rect, readable: f32, pans: bool) -> Stage {
        let (ctx, room) = (&response.ctx, response.rect);
        let fit = fitting_cell(room, extent);
        let before =
            self.zoom.unwrap_or(if fit < readable { readable * 2.0 } else { fit }).max(fit);
        let mut centre = self.centre.unwrap_or(extent.center());
        let mut factor = std::mem::take(&mut self.pending_zoom).exp2();
        let pointer = response.hover_pos();
        if pointer.is_some() {
            factor *= ctx
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp2());
        }
        let zoom = (before * factor).min(fit.max(96.0)).max(fit);
        let (before, cell) = (snapped(ctx, before), snapped(ctx, zoom));
        if factor != 1.0 {
            self.zoom = Some(zoom);
            // The cell under the pointer stays there.
            centre += pointer.map_or(Vec2::ZERO, |point| point - room.center())
                * (1.0 / before - 1.0 / cell);
        }
        match ctx.multi_touch() {
            Some(fingers) => centre -= fingers.translation_delta / cell,
            None if pans => centre -= response.drag_delta() / cell,
            None => {}
        }
        let centre = within(extent, room, cell, centre);
        self.centre = Some(centre);
        Stage::new(ctx, room, centre, cell)
    }

    /// Moves a `share` of the way towards having `target` well inside the room. False once it is.
    pub fn follow(&mut self, stage: Stage, extent: Rect, target: Pos2, share: f32) -> bool {
        let Some(centre) = &mut self.centre else { return false };
        let comfortable =
            Rect::from_center_size(*centre, stage.room.size().max(Vec2::ZERO) / stage.cell * 0.45);
        let goal =
            within(extent, stage.room, stage.cell, *centre + (target - comfortable.clamp(target)));
        let astray = goal - *centre;
        *centre += astray * share;
        astray.length() > 0.02
    }

    pub fn look_at(&mut self, target: Pos2) {
        self.centre = Some(target);
    }
}
