//! Keys and pads outside a level: they move egui's focus, or go to the editor.

use bevy::{ecs::system::SystemParam, input::keyboard::Key as Typed, prelude::*};
use bevy_egui::{
    EguiContext, EguiContexts, EguiGlobalSettings, EguiInput, EguiPrimaryContextPass,
    egui::{self, Event, FocusDirection, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use super::{Input, repeat::Held};
use crate::{
    app::{
        editor,
        services::{
            clipboard::Clipboard,
            input::{Control, KeyPress, MenuControl, Shortcut},
            navigation::{Go, Screen, Screens},
            schedule::Draw,
            settings::Settings,
        },
    },
    platform::IN_BROWSER,
    puzzle::Direction,
};

pub fn plugin(app: &mut App) {
    // egui hears keys and the mouse only from the inbox.
    let own_input = &mut app
        .world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .into_inner()
        .input_system_settings;
    own_input.run_write_keyboard_input_messages_system = false;
    own_input.run_write_window_pointer_moved_messages = false;
    own_input.run_write_pointer_button_messages = false;
    app.insert_resource(Menus { frames_to_wait: 2, ..default() })
        .add_observer(|_: On<Go>, mut menus: ResMut<Menus>| {
            (menus.frames_to_wait, menus.stepped) = (2, None)
        })
        .add_systems(Update, drop_repeated_modifiers)
        .add_systems(EguiPrimaryContextPass, steer_focus.in_set(Draw::Prepare))
        .add_systems(Last, |mut menus: ResMut<Menus>| {
            *menus = Menus {
                frames_to_wait: menus.frames_to_wait.saturating_sub(1),
                stepped: menus.stepped,
                ..default()
            };
        });
}

/// How much more egui can take.
#[derive(Resource, Default)]
pub struct Menus {
    /// egui moves its focus once a frame, and needs a frame to lay out a new screen.
    frames_to_wait: u8,
    /// Whether it has had a mouse button in this frame, and any text.
    pub clicked: bool,
    typed: bool,
    /// A step up or down: the widget that it left, and the way to go if it led nowhere.
    stepped: Option<(egui::Id, FocusDirection)>,
}

impl Menus {
    pub fn has_room(&self, in_level: bool, for_button: bool) -> bool {
        !self.clicked && (in_level || self.frames_to_wait == 0) && !(for_button && self.typed)
    }
}

#[derive(SystemParam)]
pub struct EguiFeed<'w, 's> {
    egui: Single<'w, 's, (&'static mut EguiContext, &'static mut EguiInput)>,
    clipboard: Clipboard<'w>,
    menus: ResMut<'w, Menus>,
}

impl EguiFeed<'_, '_> {
    fn focused(&mut self) -> Option<egui::Id> {
        self.egui.0.get_mut().memory(|memory| memory.focused())
    }

    fn push(&mut self, event: Event) {
        self.egui.1.events.push(event);
        self.menus.frames_to_wait = self.menus.frames_to_wait.max(1);
    }

    fn tap(&mut self, key: egui::Key, modifiers: Modifiers) {
        for pressed in [true, false] {
            self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        let onwards = match key {
            egui::Key::ArrowDown => FocusDirection::Next,
            egui::Key::ArrowUp => FocusDirection::Previous,
            egui::Key::Tab => return self.menus.frames_to_wait = 2,
            _ => return,
        };
        (self.menus.frames_to_wait, self.menus.stepped) =
            (3, self.focused().map(|id| (id, onwards)));
    }

    /// Copy, cut or paste. A browser sends its own events for these.
    fn use_clipboard(&mut self, key: &KeyPress) -> bool {
        let event = match Shortcut::on_key(key) {
            Some(Shortcut::Copy | Shortcut::Cut | Shortcut::Paste) if IN_BROWSER => return true,
            Some(Shortcut::Copy) => Event::Copy,
            Some(Shortcut::Cut) => Event::Cut,
            Some(Shortcut::Paste) => Event::Paste(self.clipboard.text().unwrap_or_default()),
            _ => return false,
        };
        self.push(event);
        true
    }

    fn type_key(&mut self, key: &KeyPress) {
        let typing = self.egui.0.get_mut().text_edit_focused();
        self.menus.typed = true;
        match &key.typed {
            Typed::Character(text) if typing && !key.modifiers.command => {
                self.egui.1.events.push(Event::Text(text.to_string()))
            }
            Typed::Space if typing => self.egui.1.events.push(Event::Text(" ".into())),
            Typed::Enter | Typed::Space if key.repeat => {}
            typed => {
                if let Some(named) =
                    bevy_to_egui_key(typed).or_else(|| bevy_to_egui_physical_key(&key.code))
                {
                    self.tap(named, key.modifiers);
                }
            }
        }
    }
}

fn arrow(way: Direction) -> egui::Key {
    match way {
        Direction::North => egui::Key::ArrowUp,
        Direction::East => egui::Key::ArrowRight,
        Direction::South => egui::Key::ArrowDown,
        Direction::West => egui::Key::ArrowLeft,
    }
}

pub(super) fn receive(
    In(input): In<Input>,
    mut feed: EguiFeed,
    (screens, time): (Res<Screens>, Res<Time<Real>>),
    (mut settings, mut held): (ResMut<Settings>, ResMut<Held>),
    mut commands: Commands,
) {
    let screen = screens.current();
    match &input {
        Input::Key(key) => {
            let control = settings
                .bindings
                .on_key(key)
                .first()
                .map(|&(control, _)| control)
                .filter(|_| !key.repeat);
            let in_editor = screen == Screen::Editor;
            if key.down && feed.use_clipboard(key) {
            } else if key.down
                && control == Some(Control::Fullscreen)
                && (!in_editor || key.character().is_none())
            {
                settings.fullscreen ^= true;
            } else if in_editor && editor::takes(key, feed.focused().is_some()) {
                commands.trigger(editor::Keystroke(key.clone()));
                if Shortcut::on_key(key) == Some(Shortcut::Rename) {
                    // What is typed next is for the field, which has the focus only once it is drawn.
                    feed.menus.frames_to_wait = 1;
                }
            } else if key.down {
                match control {
                    _ if in_editor => feed.type_key(key),
                    _ if key.code == KeyCode::Escape && key.repeat => {}
                    _ if key.code == KeyCode::Escape => commands.trigger(Go::Back),
                    Some(Control::Help) if screen == Screen::Help => commands.trigger(Go::Back),
                    Some(Control::Help) => commands.trigger(Go::To(Screen::Help)),
                    Some(Control::Move(way)) if key.character().is_some() => {
                        feed.tap(arrow(way), Modifiers::NONE)
                    }
                    _ => feed.type_key(key),
                }
            }
        }
        Input::Pad(pad) if pad.down => {
            let control = MenuControl::on_button(pad.button);
            held.press(&input, matches!(control, Some(MenuControl::Move(_))), &time);
            match control {
                Some(MenuControl::Move(way)) => feed.tap(arrow(way), Modifiers::NONE),
                Some(MenuControl::Accept) => feed.tap(egui::Key::Enter, Modifiers::NONE),
                Some(MenuControl::Previous) => feed.tap(egui::Key::Tab, Modifiers::SHIFT),
                Some(MenuControl::Next) => feed.tap(egui::Key::Tab, Modifiers::NONE),
                Some(MenuControl::Back) => commands.trigger(Go::Back),
                None => {}
            }
        }
        _ => {}
    }
}

/// Starts each screen with no focus, and falls back on tab order where egui finds nothing above
/// or below, so that no widget is out of a pad's reach.
fn steer_focus(
    mut contexts: EguiContexts,
    screens: Res<Screens>,
    mut menus: ResMut<Menus>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let stepped = if menus.frames_to_wait == 2 { menus.stepped.take() } else { None };
    ctx.memory_mut(|memory| match (memory.focused(), stepped) {
        (Some(id), _) if screens.is_changed() => memory.surrender_focus(id),
        (Some(id), Some((left, onwards))) if id == left => memory.move_focus(onwards),
        _ => {}
    });
    if menus.frames_to_wait > 0 {
        ctx.request_repaint();
    }
    Ok(())
}

/// bevy_egui reports the modifiers as changed in every frame. egui answers any event with another
/// frame, so the window would never sleep.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<Modifiers>) {
    input.events.retain(|event| match *event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *known, now) != now,
        _ => true,
    });
}
