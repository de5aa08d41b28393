//! Drives a window from an `async` script that takes one step a frame.

use std::{
    cell::RefCell,
    rc::Rc,
    task::{Context, Waker},
    time::Instant,
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowEvent},
    winit::WinitSettings,
};
use futures_lite::FutureExt;

use crate::work::pause;

/// A script's way to the world, which is lent to it at the start of each frame.
#[derive(Clone, Default)]
pub struct Driver(Rc<RefCell<World>>);

/// Runs `script`, with frames as fast as they come, and closes the window when it ends.
pub fn perform<F: Future<Output = ()> + 'static>(app: &mut App, script: impl FnOnce(Driver) -> F) {
    let driver = Driver::default();
    app.insert_non_send((driver.clone(), script(driver).boxed_local()))
        .insert_resource(WinitSettings::continuous())
        .add_systems(First, step.after(bevy::ecs::message::MessageUpdateSystems));
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        window.present_mode = PresentMode::AutoNoVsync;
    }
}

fn step(world: &mut World) {
    let Some((driver, mut script)) =
        world.remove_non_send::<(Driver, futures_lite::future::BoxedLocal<()>)>()
    else {
        return;
    };
    std::mem::swap(world, &mut driver.0.borrow_mut());
    let done = script.poll(&mut Context::from_waker(Waker::noop())).is_ready();
    std::mem::swap(world, &mut driver.0.borrow_mut());
    world.flush();
    match done {
        true => _ = world.write_message(AppExit::Success),
        false => world.insert_non_send((driver, script)),
    }
}

impl Driver {
    pub fn with<T>(&self, visit: impl FnOnce(&mut World) -> T) -> T {
        visit(&mut self.0.borrow_mut())
    }

    /// Lets one frame pass, and returns how many milliseconds it took.
    pub async fn frame(&self) -> f64 {
        let started = Instant::now();
        pause().await;
        started.elapsed().as_secs_f64() * 1000.0
    }

    pub async fn skip(&self, frames: usize) {
        for _ in 0..frames {
            self.frame().await;
        }
    }

    /// Prints the time of each of some frames.
    pub async fn time(&self, name: &str, frames: usize) {
        for _ in 0..frames {
            println!("{name} {}", self.frame().await);
        }
    }

    /// Lets frames pass until `done` holds, and returns how many.
    pub async fn until(&self, done: impl Fn(&World) -> bool) -> usize {
        for frames in 1.. {
            self.frame().await;
            if self.with(|world| done(world)) {
                return frames;
            }
        }
        usize::MAX
    }

    /// Presses and releases a key, as the system would report it.
    pub fn tap(&self, key_code: KeyCode) {
        self.with(|world| {
            let Ok(window) = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world)
            else {
                return;
            };
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let logical_key = Key::Unidentified(NativeKey::Unidentified);
                world.write_message(WindowEvent::KeyboardInput(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                }));
            }
        });
    }
}
