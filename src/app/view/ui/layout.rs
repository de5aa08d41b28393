//! The shapes that screens share, and keeping the keyboard's focus in sight.

use bevy_egui::egui::{
    self, Align, Context, Frame, Id, LayerId, Layout, Margin, Rect, Response, ScrollArea, Stroke,
    Ui, UiBuilder, vec2,
};

use super::{theme, widgets::button};

/// The whole window, to lay a screen out in.
pub fn root(ctx: &Context, name: &str) -> Ui {
    Ui::new(
        ctx.clone(),
        Id::new(name),
        UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.viewport_rect()),
    )
}

/// Whether the window is about as wide as a phone.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.viewport_rect().width() < 620.0
}

/// A raised surface.
pub fn card() -> Frame {
    Frame::new()
        .fill(theme::PANEL)
        .stroke(Stroke::new(1.5, theme::EDGE))
        .corner_radius(16)
        .inner_margin(Margin::symmetric(18, 14))
}

/// A screen of its own, at most `width` wide, under a title. True if its Back button was pressed.
pub fn page(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let window = ctx.viewport_rect().shrink(14.0);
    let column = Rect::from_center_size(
        window.center(),
        vec2(width.min(window.width()), window.height()).max(vec2(1.0, 1.0)),
    );
    let mut ui = root(ctx, title).new_child(UiBuilder::new().max_rect(column));
    let header = ui.horizontal(|ui| {
        let back = ui.add(button("Back").icon("back"));
        ui.add_space(6.0);
        ui.heading(title);
        back
    });
    ui.add_space(4.0);
    contents(&mut ui);
    // Not in the frame of a click, which takes the focus from whatever had it.
    if !ctx.input(|input| input.pointer.any_click()) {
        focus_first(&header.inner);
    }
    header.inner.clicked()
}

/// Scrolls what does not fit, following the focus.
pub fn scroll(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(name).auto_shrink([false, true]).show(ui, |ui| {
        contents(ui);
        let focused = ui.memory(|memory| memory.focused());
        let followed =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focused));
        if focused != followed
            && let Some(widget) = focused.and_then(|id| ui.ctx().read_response(id))
            && ui.min_rect().contains_rect(widget.rect)
        {
            ui.scroll_to_rect(widget.rect.expand(44.0), None);
        }
    });
}

/// A card in the middle of the window that takes all input. True if the player clicked outside it.
pub fn dialog(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let room = (ctx.viewport_rect().size() - vec2(60.0, 50.0)).max(vec2(1.0, 1.0));
    let modal = egui::Modal::new(Id::new(title))
        .frame(card())
        .backdrop_color(theme::fade(theme::NIGHT, 0.85));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        ui.set_max_height(room.y);
        scroll(ui, title, |ui| {
            ui.with_layout(Layout::top_down(Align::Center), |ui| {
                ui.heading(title);
                contents(ui);
            });
        });
    });
    shown.backdrop_response.clicked()
}

/// Gives a widget the focus if nothing has it, so that keys and pads always have a place to start.
pub fn focus_first(response: &Response) -> &Response {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

/// Lays widgets out in a centred row, by the width that they took last frame.
pub fn centred_row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.id().with(name);
    let known = ui.data(|data| data.get_temp::<f32>(id));
    ui.horizontal_wrapped(|ui| {
        ui.add_space(((ui.available_width() - known.unwrap_or(f32::MAX)) / 2.0 - 1.0).max(0.0));
        let (left, top) = (ui.cursor().left(), ui.cursor().top());
        contents(ui);
        let wrapped = ui.cursor().top() > top + 16.0;
        let width = if wrapped {
            f32::MAX
        } else {
            ui.cursor().left() - ui.spacing().item_spacing.x - left
        };
        if known.is_none_or(|known| (known - width).abs() > 1.5) {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.ctx().request_discard("a row changed its width");
        }
    });
}
