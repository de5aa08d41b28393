//! The real window: Bevy's plugins, frame pacing, the icon, and what to say when none can open.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::OnceLock,
    time::Duration,
};

use bevy::{
    asset::AssetMetaCheck,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints, WindowResolution},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    app::{services::settings::Settings, view::art},
    platform::IN_BROWSER,
};

const SMALLEST: UVec2 = UVec2::new(320, 240);
const LARGEST: UVec2 = UVec2::new(7680, 4320);

/// Bevy reports a missing display or GPU only by panicking: words of its message, and ours.
const FAILURES: [(&str, &str); 4] = [
    ("Failed to build event loop", NO_DISPLAY),
    (
        "libxkbcommon",
        "cannot read the keyboard: install libxkbcommon-x11 (on Debian, libxkbcommon-x11-0)",
    ),
    ("Unable to find a GPU", NO_GPU),
    ("Failed to create wgpu surface", NO_GPU),
];
const NO_DISPLAY: &str = "cannot open a window: no display was found (on Linux, check DISPLAY or \
    WAYLAND_DISPLAY); the commands in `emberbros --help` work without one";
const NO_GPU: &str = "cannot draw: no graphics driver was found; install your GPU's Vulkan driver, \
    or on Debian libvulkan1 and mesa-vulkan-drivers, which also draw without a GPU";

/// Builds an app and runs it to its end.
pub fn run(build: impl FnOnce() -> App) -> Result<(), String> {
    static MISSING: OnceLock<&str> = OnceLock::new();
    let usual_report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match FAILURES.iter().find(|(words, _)| message.contains(words)) {
            Some((_, sentence)) => _ = MISSING.set(sentence),
            None if MISSING.get().is_none() => usual_report(panic),
            None => {}
        }
    }));
    match (panic::catch_unwind(AssertUnwindSafe(|| build().run())), MISSING.get()) {
        (Ok(AppExit::Success), _) => Ok(()),
        (_, Some(sentence)) => Err((*sentence).into()),
        (Ok(AppExit::Error(_)), None) => Err("the window closed after an error".into()),
        (Err(panic), None) => panic::resume_unwind(panic),
    }
}

/// Its close button only asks, and `shell` passes that on.
pub fn window_plugin(settings: &Settings) -> WindowPlugin {
    let size = UVec2::from(settings.window_size).clamp(SMALLEST, LARGEST);
    let window = Window {
        title: super::caption::GAME.into(),
        name: Some("emberbros".into()),
        resolution: WindowResolution::new(size.x, size.y),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x as f32,
            min_height: SMALLEST.y as f32,
            ..default()
        },
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

/// Bevy's plugins and a camera: all that a bare window has.
pub fn bare(app: &mut App, settings: &Settings) {
    let plugins = DefaultPlugins
        .set(window_plugin(settings))
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        // There are only two shaders, and the first frame needs both.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    // A browser has neither of these. Pipelined rendering would show every key a frame late, and
    // Bevy would not notice Ctrl+C at the terminal while the window sleeps.
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    app.add_plugins(plugins);
    add_camera(app);
}

pub fn add_camera(app: &mut App) {
    // egui smooths its own edges.
    app.add_systems(PreStartup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)));
}

pub fn plugins(app: &mut App, settings: &Settings) {
    bare(app, settings);
    app.insert_resource(pacing()).add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), keep_in_step).run_if(|| !IN_BROWSER),
    );
}

/// Input wakes the window at once. With none, flames and pads need 60 frames a second, and a
/// window in the background needs none until a job or a saved file wakes it.
pub fn pacing() -> WinitSettings {
    let focused_mode = UpdateMode::reactive_low_power(Duration::from_secs(1) / 60);
    // A browser stills a hidden page itself, and its canvas loses the focus to a phone's keyboard.
    let unfocused_mode = if IN_BROWSER {
        focused_mode
    } else {
        UpdateMode::reactive_low_power(Duration::from_secs(60))
    };
    WinitSettings { focused_mode, unfocused_mode }
}

fn set_icon(_: NonSendMarker) {
    let icon = art::picture(art::ICON, 64).and_then(|pixmap| {
        let (width, height) = (pixmap.width(), pixmap.height());
        winit::window::Icon::from_rgba(pixmap.take_demultiplied(), width, height).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// The window follows the full screen setting, and the setting of the size follows the window.
fn keep_in_step(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut settings: ResMut<Settings>,
) {
    let mode = match settings.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    let size = window.size().round().as_uvec2();
    if window.mode != mode {
        window.mode = mode;
    } else if !settings.fullscreen
        && size.cmpge(SMALLEST).all()
        && settings.window_size != size.into()
    {
        settings.window_size = size.into();
    }
}
