//! The draft on screen, and the pointer over it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, Event, Painter, PointerButton, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    Ui,
};

use super::{
    Editor,
    draft_check::{DraftCheck, colour_of},
    overlays::SolvedDraft,
    tools::{Pointing, Tool},
    work::Replaced,
};
use crate::{
    app::view::{
        art::Sprite,
        board::{self, Look, Stage, Viewpoint, middle},
        ui::{theme, widgets},
    },
    editing::{Point, Region},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CanvasView>()
        .add_observer(|_: On<Replaced>, mut view: ResMut<CanvasView>| *view = default());
}

/// Where the author is looking.
#[derive(Resource, Default)]
pub struct CanvasView {
    pub viewpoint: Viewpoint,
    /// Whether the view is on its way to a cursor that the keys moved.
    pub following: bool,
    /// The name field has been asked for by key.
    pub naming: bool,
}

pub struct CanvasContents<'a> {
    pub editor: &'a Editor,
    pub check: &'a DraftCheck,
    pub solved_draft: &'a SolvedDraft,
    /// Whether a short cut may be drawn.
    pub spoilers: bool,
}

pub fn show(
    ui: &mut Ui,
    view: &mut CanvasView,
    CanvasContents { editor, check, solved_draft, spoilers }: CanvasContents,
    look: Look,
    commands: &mut Commands,
) {
    let (response, painter) = ui.allocate_painter(
        ui.available_size().max(egui::vec2(1.0, 1.0)),
        Sense::CLICK | Sense::DRAG,
    );
    let extent = board::whole(&check.tiles).expand(0.5);
    let stage =
        view.viewpoint.stage(&response, extent, 0.0, response.dragged_by(PointerButton::Middle));
    if view.following {
        view.following = view.viewpoint.follow(stage, extent, centre(editor.hand.cursor), 0.5);
        ui.ctx().request_repaint();
    }
    point(&response, stage, editor.hand.is_pressed(), commands);

    let standing = solved_draft.picture().map_or(&check.starts, |picture| &picture.standing);
    let draft = editor.canvas.draft();
    let short_cut = Some(&check.short_cut)
        .filter(|route| spoilers && !route.is_empty() && solved_draft.picture().is_none());
    board::paint_still(&painter, stage, &check.tiles, standing, draft.gear, look, |painter| {
        paint_grid(painter, stage, check);
        solved_draft.paint(painter, stage);
        short_cut.into_iter().for_each(|route| route.paint_lines(painter, stage));
    });
    short_cut.into_iter().for_each(|route| route.paint_labels(&painter, stage));
    if short_cut.is_some() {
        let corner = response.rect.left_top() + egui::vec2(10.0, 8.0);
        painter.text(
            corner,
            egui::Align2::LEFT_TOP,
            "Short cut",
            egui::FontId::proportional(20.0),
            theme::ALARM,
        );
    }
    paint_problems(&painter, stage, check, spoilers);
    for &(column, row) in &draft.about.decoys {
        let corner = stage.square(centre((column as i32 - 1, row as i32 - 1)), 0.6).right_top();
        let side = (stage.cell * 0.36).clamp(10.0, 28.0);
        painter.circle_filled(corner, side * 0.56, theme::NIGHT);
        widgets::paint_sprite(&painter, Sprite::Icon("decoy"), corner, side, theme::CREAM);
    }
    let hand = &editor.hand;
    if let Some(region) = hand.outline().or(hand.selection) {
        painter.rect(
            rect_of(stage, region),
            0,
            theme::fade(Color32::WHITE, 0.06),
            Stroke::new(2.0, theme::GOLD),
            StrokeKind::Outside,
        );
    }
    let cursor = stage.square(centre(hand.cursor), 1.0);
    if matches!(hand.tool, Tool::Brush | Tool::Rectangle | Tool::Fill)
        && !editor.overlay.is_slice()
        && stage.cell >= 32.0
    {
        board::paint_glyph(&painter, cursor.right_bottom(), 20.0, hand.glyph);
    }
    painter.rect_stroke(
        cursor.expand(1.0),
        3,
        Stroke::new(2.0, Color32::WHITE),
        StrokeKind::Middle,
    );
}

fn centre((x, y): Point) -> Pos2 {
    board::centre(x, y)
}

fn rect_of(stage: Stage, region: Region) -> Rect {
    stage
        .square(centre(region.top_left()), 1.0)
        .union(stage.square(centre(region.bottom_right()), 1.0))
}

/// Goes through the frame's events in order, so that a quick stroke keeps its shape.
fn point(response: &Response, stage: Stage, is_dragging: bool, commands: &mut Commands) {
    let ctx = &response.ctx;
    let within_reach = |point: Pos2| {
        response.rect.contains(point)
            && ctx.layer_id_at(point).is_none_or(|layer| layer == response.layer_id)
    };
    let under = |point: Pos2| {
        let at = stage.to_map(point).floor();
        (at.x as i32, at.y as i32)
    };
    let (stirred, focused) = ctx.input(|input| {
        (input.pointer.delta() != egui::Vec2::ZERO, input.focused || input.pointer.any_down())
    });
    if is_dragging && (ctx.multi_touch().is_some() || !focused) {
        commands.trigger(Pointing::Released);
    }
    for event in ctx.input(|input| input.events.clone()) {
        commands.trigger(match event {
            // A resting pointer is reported too, and must not pull the cursor from the keys.
            Event::PointerMoved(point) => {
                Pointing::Moved { to: under(point), hovers: stirred && within_reach(point) }
            }
            Event::PointerButton { button: PointerButton::Middle, .. } => continue,
            Event::PointerButton { pressed: false, .. } => Pointing::Released,
            Event::PointerButton { pos, button, .. } if within_reach(pos) => {
                ctx.memory_mut(|memory| memory.stop_text_input());
                Pointing::Pressed { at: under(pos), erases: button == PointerButton::Secondary }
            }
            _ => continue,
        });
        ctx.request_repaint();
    }
}

/// Faint lines, so that cells can be counted in rock too, and the map's edge.
fn paint_grid(painter: &Painter, stage: Stage, check: &DraftCheck) {
    let edge = stage.place(board::whole(&check.tiles));
    if stage.cell >= 12.0 {
        let (stroke, (columns, rows)) =
            (Stroke::new(1.0, theme::fade(theme::MUTED, 0.04)), stage.visible(&check.tiles, 0));
        columns.for_each(|x| {
            _ = painter.vline(edge.left() + x as f32 * stage.cell, edge.y_range(), stroke)
        });
        rows.for_each(|y| {
            _ = painter.hline(edge.x_range(), edge.top() + y as f32 * stage.cell, stroke)
        });
    }
    painter.rect_stroke(edge, 0, Stroke::new(1.5, theme::EDGE), StrokeKind::Outside);
}

fn paint_problems(painter: &Painter, stage: Stage, check: &DraftCheck, spoilers: bool) {
    let marked = check.shown_problems(spoilers).flat_map(|problem| {
        problem.cells.iter().map(|&cell| {
            (stage.square(middle(&check.tiles, cell), 0.9), colour_of(problem.severity))
        })
    });
    for (square, colour) in marked.filter(|(square, _)| stage.room.intersects(*square)).take(1500) {
        painter.rect_stroke(
            square,
            0,
            Stroke::new((stage.cell * 0.05).clamp(1.0, 3.0), colour),
            StrokeKind::Inside,
        );
        if stage.cell >= 32.0 {
            painter.circle_filled(square.left_top() + egui::vec2(8.0, 8.0), 8.0, colour);
            painter.text(
                square.left_top() + egui::vec2(8.0, 8.0),
                egui::Align2::CENTER_CENTER,
                "!",
                egui::FontId::proportional(13.0),
                theme::NIGHT,
            );
        }
    }
}
