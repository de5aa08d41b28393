//! The window itself, and handing what it receives to the layer that wants it.

mod caption;
pub mod incoming;
pub mod routing;
pub mod window;

use bevy::{prelude::*, time::TimeReceiver, window::WindowCloseRequested};

use super::services::{navigation::Quit, schedule::Step};

pub fn plugin(app: &mut App) {
    // The renderer's clock stands still while the window sleeps, and would then repeat keys early.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.add_plugins((routing::plugin, incoming::plugin, caption::plugin)).add_systems(
        Update,
        (|mut commands: Commands| commands.trigger(Quit))
            .run_if(on_message::<WindowCloseRequested>)
            .in_set(Step::Input),
    );
}
