//! The draft on screen, and the pointer over it.

use bevy_egui::egui::{
    self, Color32, Event, Painter, PointerButton, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    Ui,
};

use super::{
    Editor,
    keys::on_map,
    overlays::Insight,
    tools::Tool,
    verdict::{Live, colour_of},
};
use crate::{
    app::{
        board::{self, Look, Stage, middle},
        ui::theme,
    },
    editing::{Point, Region},
};

pub fn show(ui: &mut Ui, editor: &mut Editor, live: &Live, insight: &Insight, look: Look) {
    let (response, painter) = ui.allocate_painter(
        ui.available_size().max(egui::vec2(1.0, 1.0)),
        Sense::CLICK | Sense::DRAG,
    );
    let extent = board::whole(&live.tiles).expand(0.5);
    let stage =
        editor.viewpoint.stage(&response, extent, 0.0, response.dragged_by(PointerButton::Middle));
    if editor.following {
        editor.following = editor.viewpoint.follow(stage, extent, centre(editor.hand.cursor), 0.5);
        ui.ctx().request_repaint();
    }
    point(&response, stage, editor);

    let standing = insight.picture().map_or(&live.starts, |picture| &picture.standing);
    board::paint_still(&painter, stage, &live.tiles, standing, look, |painter| {
        paint_grid(painter, stage, live);
        insight.paint(painter, stage);
    });
    paint_problems(&painter, stage, live);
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
fn point(response: &Response, stage: Stage, editor: &mut Editor) {
    let ctx = &response.ctx;
    let Editor { canvas, hand, overlay, .. } = editor;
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
    if ctx.multi_touch().is_some() || !focused {
        hand.release(canvas);
    }
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::PointerMoved(point) if hand.is_pressed() => hand.move_to(canvas, under(point)),
            // A resting pointer is reported too, and must not pull the cursor from the keys.
            Event::PointerMoved(point) if stirred && within_reach(point) => {
                hand.move_to(canvas, on_map(&canvas.draft().map, under(point)))
            }
            Event::PointerButton { button: PointerButton::Middle, .. } => {}
            Event::PointerButton { pressed: false, .. } => hand.release(canvas),
            Event::PointerButton { pos, button, .. } if within_reach(pos) => {
                ctx.memory_mut(|memory| memory.stop_text_input());
                hand.release(canvas);
                hand.cursor = under(pos);
                match overlay.is_slice() {
                    true => overlay.anchor = Some(hand.cursor),
                    false => hand.press(canvas, button == PointerButton::Secondary),
                }
            }
            _ => continue,
        }
        ctx.request_repaint();
    }
}

/// Faint lines, so that cells can be counted in rock too, and the map's edge.
fn paint_grid(painter: &Painter, stage: Stage, live: &Live) {
    let edge = stage.place(board::whole(&live.tiles));
    if stage.cell >= 12.0 {
        let (stroke, (columns, rows)) =
            (Stroke::new(1.0, theme::fade(theme::MUTED, 0.04)), stage.visible(&live.tiles, 0));
        columns.for_each(|x| {
            _ = painter.vline(edge.left() + x as f32 * stage.cell, edge.y_range(), stroke)
        });
        rows.for_each(|y| {
            _ = painter.hline(edge.x_range(), edge.top() + y as f32 * stage.cell, stroke)
        });
    }
    painter.rect_stroke(edge, 0, Stroke::new(1.5, theme::EDGE), StrokeKind::Outside);
}

fn paint_problems(painter: &Painter, stage: Stage, live: &Live) {
    let problems = live.report.iter().flat_map(|report| &report.problems);
    let marked = problems.flat_map(|problem| {
        problem.cells.iter().map(|&cell| {
            (stage.square(middle(&live.tiles, cell), 0.9), colour_of(problem.severity))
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
