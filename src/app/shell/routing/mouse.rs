//! The mouse, in line with the keys. Left to itself, egui would take only the last click of a slow
//! frame, and hear it before keys that were typed earlier.

use bevy::{input::mouse::MouseButtonInput, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{self, Event, Modifiers, PointerButton},
};

use super::in_menus::Menus;

#[derive(Clone, Copy, Debug)]
pub enum Mouse {
    Moved(Vec2),
    Button(MouseButtonInput, Modifiers),
}

pub(super) fn receive(
    In(mouse): In<Mouse>,
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut menus: ResMut<Menus>,
    mut at: Local<Vec2>,
) {
    let (mut context, mut input) = egui.into_inner();
    if let Mouse::Moved(to) = mouse {
        *at = to;
    }
    let pos = egui::pos2(at.x, at.y) / context.get_mut().zoom_factor();
    let Mouse::Button(press, modifiers) = mouse else {
        return input.events.push(Event::PointerMoved(pos));
    };
    let button = match press.button {
        MouseButton::Left => PointerButton::Primary,
        MouseButton::Right => PointerButton::Secondary,
        MouseButton::Middle => PointerButton::Middle,
        _ => return,
    };
    input.events.push(Event::PointerButton {
        pos,
        button,
        pressed: press.state.is_pressed(),
        modifiers,
    });
    menus.clicked = true;
}
