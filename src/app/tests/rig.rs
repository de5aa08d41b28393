//! A game to poke at, one frame at a time.

use std::{fs, path::PathBuf, sync::Arc, time::Duration};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused},
};
use bevy_egui::{EguiContext, EguiOutput, egui};
use tempfile::TempDir;

use crate::{
    app::{
        self, Launch,
        editor::Editor,
        library::opening::Source,
        play::{
            level::{At, Brother, InSight, Lit, OpenLevel, Played},
            solver::Solver,
            turns::Action,
        },
        screens::level::board::BoardView,
        services::{
            clipboard::StandIn,
            navigation::{Screen, Screens},
            saving::Saver,
            settings::Settings,
        },
        shell::{routing::Inbox, window},
        view::board::{Walker, middle},
    },
    platform::Storage,
    puzzle::{Cell, Game, Level, Move, rules},
    store::{
        Store,
        campaign::{self, Number},
    },
};

pub const FRAME: Duration = Duration::from_millis(16);

pub struct Rig {
    pub app: App,
    pub home: Arc<TempDir>,
}

pub fn level(sketch: &str) -> Level {
    Level::from_sketch(sketch).unwrap()
}

pub fn campaign_level(number: &str) -> Level {
    (**campaign::level(number.parse().unwrap()).unwrap()).clone()
}

pub fn from_ron(text: &str) -> Level {
    crate::puzzle::format::read_level("<test>", text.as_bytes()).unwrap()
}

/// A folder with one file in it. The game's data is under `data`.
pub fn home_with(name: &str, text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    home
}

fn without_a_window(app: &mut App, settings: &Settings) {
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(no_gpu)
        .set(window::window_plugin(settings))
        .disable::<bevy::winit::WinitPlugin>()
        .disable::<bevy::log::LogPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        .disable::<bevy::audio::AudioPlugin>()
        .disable::<bevy::gilrs::GilrsPlugin>();
    app.add_plugins(plugins)
        .init_asset::<AudioSource>()
        .init_resource::<StandIn>()
        .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    window::add_camera(app);
}

impl Rig {
    pub fn new(launch: Launch) -> Self {
        Self::in_home(TempDir::new().unwrap(), launch)
    }

    pub fn in_home(home: impl Into<Arc<TempDir>>, launch: Launch) -> Self {
        let home = home.into();
        let mut app =
            app::build(Store::new(Storage::at(home.path().join("data"))), launch, without_a_window);
        app.finish();
        app.cleanup();
        let mut rig = Self { app, home };
        rig.frames(1);
        rig.ctx().enable_accesskit();
        rig.frames(3);
        rig
    }

    /// Opens a level and waits for the solver.
    pub fn playing(level: Level) -> Self {
        let mut rig = Self::new(Launch::Play { level, file: None });
        rig.until_solved();
        rig
    }

    /// Closes the game as macOS does, with no last frame, and opens it again.
    pub fn reopen(mut self, launch: Launch) -> Self {
        self.app.world_mut().clear_all();
        Self::in_home(self.home, launch)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.settle();
    }

    /// A component of the one entity that has the marker `M`.
    pub fn on<M: Component, C: Component>(&self) -> Option<&C> {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<M>>()?.single(world).ok()
    }

    /// A component of the level being played.
    pub fn played<C: Component>(&self) -> &C {
        self.on::<Played, C>().unwrap()
    }

    /// The open level's place in the campaign.
    pub fn number(&self) -> Option<Number> {
        self.played::<Source>().number
    }

    /// A shortest way on, found without asking the game for help.
    pub fn solution(&mut self) -> Vec<Move> {
        self.until_solved();
        self.played::<Solver>().plan(self.game()).unwrap()
    }

    /// Makes the first moves of that way, each as an undo step.
    pub fn advance(&mut self, moves: usize) {
        for step in self.solution().into_iter().take(moves) {
            self.trigger(Action::Walk(vec![step]));
        }
    }

    pub fn win(&mut self) {
        let moves = self.solution();
        self.trigger(Action::Walk(moves));
    }

    /// The stored record of the open level: the best without help, and with it.
    pub fn bests(&self) -> Option<(Option<u32>, Option<u32>)> {
        let stored = self.store().load_records().value;
        stored
            .get(self.played::<OpenLevel>().key())
            .map(|record| (record.best(), record.best_helped()))
    }

    /// The map in the editor, its rows split by `/`.
    pub fn rows(&self) -> String {
        self.get::<Editor>().canvas.draft().rows().collect::<Vec<_>>().join("/")
    }

    pub fn click_cell(&mut self, cell: Cell) {
        let stage = self.played::<BoardView>().stage.unwrap();
        self.click_at(stage.to_screen(middle(self.played::<OpenLevel>().tiles(), cell)));
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        let window = self.window();
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.frames(1);
    }

    /// The player comes back from another window.
    pub fn refocus(&mut self) {
        let window = self.window();
        self.app.world_mut().write_message(WindowFocused { window, focused: true });
        self.frames(1);
    }

    /// Presses Ctrl+V with this on the clipboard.
    pub fn paste(&mut self, text: &str) {
        self.change(|clipboard: &mut StandIn| clipboard.text = Some(text.into()));
        self.keys("Ctrl+v");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn change<R: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        change: impl FnOnce(&mut R),
    ) {
        change(&mut self.app.world_mut().resource_mut());
    }

    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.on::<InSight, OpenLevel>().unwrap().game()
    }

    /// The moves of the present run, as a solution is written.
    pub fn run(&self) -> String {
        self.game().run().to_string()
    }

    pub fn screen(&self) -> Screen {
        self.get::<Screens>().current()
    }

    /// The store, once everything sent to it is written.
    pub fn store(&self) -> &Store {
        let (done, wait) = std::sync::mpsc::channel();
        self.get::<Saver>().ask(move |_| done.send(()));
        wait.recv().unwrap();
        self.get::<Saver>().store()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Lets frames pass until the input is all delivered and what it did is on screen.
    pub fn settle(&mut self) {
        self.until("the input is delivered", |rig| rig.get::<Inbox>().is_empty());
        self.frames(3);
    }

    /// Lets frames pass until something holds. Jobs run on real threads, so this gives them time.
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        for patience in 0..20_000 {
            self.frames(1);
            if holds(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis((patience / 20).min(5)));
        }
        panic!("gave up waiting until {what}; on screen: {:?}", self.widgets());
    }

    pub fn until_solved(&mut self) {
        self.until("the solver answers", |rig| {
            !matches!(rig.played::<Solver>(), Solver::Working(_))
        });
    }

    pub fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap()
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Sends a key as it is on some layout. No frame passes.
    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window();
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Sends a key of a US keyboard by its name, such as `Up`, `Ctrl` or `h`.
    pub fn send_named(&mut self, name: &str, state: ButtonState) {
        let (code, key) = match name {
            "Up" | "Down" | "Left" | "Right" => (format!("Arrow{name}"), format!("Arrow{name}")),
            "Ctrl" => ("ControlLeft".into(), "Control".into()),
            "Shift" => ("ShiftLeft".into(), "Shift".into()),
            _ if name.len() > 1 => (name.into(), name.into()),
            _ => (
                format!("{}{}", if name < ":" { "Digit" } else { "Key" }, name.to_uppercase()),
                format!("Character({name:?})"),
            ),
        };
        let code = ron::from_str(&code).unwrap_or(KeyCode::Backquote);
        self.send_key(
            code,
            ron::from_str(&key).unwrap_or(Key::Unidentified(NativeKey::Unidentified)),
            state,
        );
    }

    /// Taps keys, such as `Up Ctrl+s`, all before the next frame.
    pub fn tap(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            chord.split('+').for_each(|name| self.send_named(name, ButtonState::Pressed));
            chord.rsplit('+').for_each(|name| self.send_named(name, ButtonState::Released));
        }
    }

    pub fn keys(&mut self, keys: &str) {
        self.tap(keys);
        self.settle();
    }

    pub fn point_at(&mut self, at: egui::Pos2) {
        let (window, zoom) = (self.window(), self.ctx().zoom_factor());
        self.send(CursorMoved { window, position: Vec2::new(at.x, at.y) * zoom, delta: None });
        self.frames(1);
    }

    pub fn mouse(&mut self, state: ButtonState) {
        let window = self.window();
        self.send(bevy::input::mouse::MouseButtonInput {
            button: MouseButton::Left,
            state,
            window,
        });
        self.frames(1);
    }

    pub fn click_at(&mut self, at: egui::Pos2) {
        self.point_at(at);
        self.mouse(ButtonState::Pressed);
        self.mouse(ButtonState::Released);
        self.frames(2);
    }

    pub fn click(&mut self, label: &str) {
        let widgets = self.widgets();
        let found = widgets.iter().rfind(|widget| widget.label == label);
        self.click_at(
            found.unwrap_or_else(|| panic!("no {label:?} among {widgets:?}")).rect.center(),
        );
    }

    pub fn plug_in_pad(&mut self) -> Entity {
        let world = self.app.world_mut();
        let pad = world.spawn_empty().id();
        let event = GamepadConnectionEvent::new(
            pad,
            GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None },
        );
        world.write_message(event.clone());
        world.write_message(RawGamepadEvent::Connection(event));
        self.frames(1);
        pad
    }

    pub fn press_pad(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            for value in [1.0, 0.0] {
                self.app.world_mut().write_message(RawGamepadEvent::Button(
                    RawGamepadButtonChangedEvent::new(pad, button, value),
                ));
            }
        }
        self.settle();
    }

    pub fn ctx(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Everything with words that the last frame showed, as a screen reader would find it.
    pub fn widgets(&mut self) -> Vec<Widget> {
        let world = self.app.world_mut();
        let output = world.query::<&EguiOutput>().single(world).unwrap();
        let Some(tree) = &output.platform_output.accesskit_update else { return Vec::new() };
        let widget = |(id, node): &(_, egui::accesskit::Node)| {
            let bounds = node.bounds().filter(|_| node.role() != egui::accesskit::Role::TextRun)?;
            let rect = egui::Rect::from_x_y_ranges(
                bounds.x0 as f32..=bounds.x1 as f32,
                bounds.y0 as f32..=bounds.y1 as f32,
            );
            Some(Widget {
                label: node.label().or(node.value())?.into(),
                rect,
                focused: *id == tree.focus,
            })
        };
        tree.nodes.iter().filter_map(widget).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.widgets().iter().any(|widget| widget.label.contains(words))
    }

    pub fn until_shown(&mut self, words: &str) {
        self.until(&format!("{words:?} shows"), |rig| rig.shows(words));
    }

    /// Checks that the brothers, fires and buttons are where the game says, or on their way there.
    pub fn assert_board_shows_position(&mut self) {
        let world = self.app.world_mut();
        let mut levels = world.query::<(&OpenLevel, &Children)>();
        let mut brothers = world.query::<(&Brother, &At, &Walker)>();
        let mut pieces = world.query::<(&At, &Lit)>();
        for (level, children) in levels.iter(world) {
            let (tiles, position) = (level.tiles(), level.game().position());
            assert_eq!(brothers.iter_many(world, children).count(), 2);
            for (brother, at, walker) in brothers.iter_many(world, children) {
                assert_eq!(at.0, position.of(brother.0));
                assert_eq!(walker.destination(), middle(tiles, at.0));
            }
            for (at, lit) in pieces.iter_many(world, children) {
                assert_eq!(lit.0, rules::is_on(tiles, at.0, &position.cells));
            }
        }
        assert_eq!(brothers.iter(world).count(), 2 * levels.iter(world).count());
    }
}

#[derive(Debug)]
pub struct Widget {
    pub label: String,
    pub rect: egui::Rect,
    pub focused: bool,
}
