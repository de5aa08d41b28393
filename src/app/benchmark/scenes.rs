//! What each process of the benchmark does.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    winit::WinitSettings,
};
use bevy_egui::{EguiContext, EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use super::script::{Driver, perform};
use crate::{
    app::{
        self, Launch,
        editor::{DraftCheck, Edit, Editor},
        library::opening::Play,
        play::solver::Solver,
        services::{jobs::Jobs, saving::Saver, settings::Settings},
        shell::window,
        view::{
            art::{Rasteriser, Sheet},
            ui::{layout, theme},
        },
    },
    generator::random::{self, MazeKind},
    platform::{self, Storage},
    puzzle::{Draft, Level},
    store::{Origin, Store, campaign},
};

pub fn run(scene: &str) -> Result<(), String> {
    let home = std::env::temp_dir().join(format!("emberbros-benchmark-{}", platform::fresh_seed()));
    let level = campaign::levels().nth(12).ok_or("the campaign is too short")?.1;
    let game = || {
        app::build(
            Store::new(Storage::at(&home)),
            Launch::Play { level: (**level).clone(), file: None },
            window::plugins,
        )
    };
    let result = window::run(|| {
        let mut app = if scene.starts_with("bare") { bare() } else { game() };
        let scene = scene.to_owned();
        perform(&mut app, |driver| async move {
            match scene.as_str() {
                "bare-launch" => {
                    driver.skip(2).await;
                    println!("bare-shown");
                }
                "launch" => {
                    driver.until(has_sprites).await;
                    driver.skip(1).await;
                    println!("playable");
                }
                "bare" => {
                    driver.skip(30).await;
                    driver.time("bare", 300).await;
                }
                "play" => play(&driver).await,
                "edit" => edit(&driver).await,
                "changes" => changes(&driver).await,
                "idle" => idle(&driver).await,
                _ => eprintln!("there is no scene `{scene}`"),
            }
        });
        app
    });
    _ = std::fs::remove_dir_all(&home);
    result
}

/// Bevy, set up as the game sets it up, with one egui panel.
fn bare() -> App {
    let mut app = App::new();
    window::bare(&mut app, &Settings::default());
    let panel = |mut contexts: EguiContexts| -> Result {
        let ctx = contexts.ctx_mut()?;
        if ctx.cumulative_pass_nr() == 0 {
            ctx.set_fonts(theme::fonts());
        }
        egui::Panel::left("panel").show(&mut layout::root(ctx, "bare"), |ui| ui.label("One panel"));
        Ok(())
    };
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .add_systems(EguiPrimaryContextPass, panel);
    app
}

/// A maze that nobody has tuned for.
fn maze(kind: MazeKind, side: u32) -> Draft {
    random::maze(kind, side, side, platform::fresh_seed())
        .expect("the benchmark's sizes are within the limits")
}

fn level(draft: &Draft) -> Arc<Level> {
    Arc::new(draft.to_level().expect("a random maze has both brothers and an exit"))
}

fn is_solved(world: &World) -> bool {
    let solver = world.try_query::<&Solver>().and_then(|mut solvers| solvers.single(world).ok());
    solver.is_some_and(|solver| !matches!(solver, Solver::Working(_)))
}

/// Whether there are sprites to show, at any size.
fn has_sprites(world: &World) -> bool {
    let context =
        world.try_query::<&EguiContext>().and_then(|mut all| all.single(world).ok().cloned());
    context.is_some_and(|mut context| Sheet::get(context.get_mut(), 48.0).is_some())
}

/// Opens a level, and waits until it is solved and drawn sharp.
async fn open(driver: &Driver, level: Arc<Level>) {
    driver.with(|world| world.trigger(Play::new(level, Origin::Shared)));
    driver.skip(2).await;
    driver.until(|world| is_solved(world) && world.resource::<Rasteriser>().is_idle()).await;
    driver.skip(2).await;
}

async fn play(driver: &Driver) {
    driver.skip(60).await;
    println!("memory {}", resident_megabytes());
    for (_, level) in campaign::levels() {
        open(driver, level.clone()).await;
        let mut times = Vec::new();
        for _ in 0..15 {
            times.push(driver.frame().await);
        }
        times.sort_by(f64::total_cmp);
        println!("campaign {}", times[times.len() / 2]);
    }
    for (name, side) in [("small", 7), ("large", 256)].repeat(3) {
        open(driver, level(&maze(MazeKind::Light, side))).await;
        driver.time(name, 60).await;
    }
    let at_the_limit = level(&maze(MazeKind::Open, 102));
    open(driver, at_the_limit.clone()).await;
    driver.time("solved", 60).await;
    driver.with(|world| world.trigger(Play::new(at_the_limit, Origin::Shared)));
    driver.time("solving", 1).await;
    while !driver.with(|world| is_solved(world)) {
        driver.time("solving", 1).await;
    }
    latency(driver).await;
}

/// With motion reduced the picture is still, so the first one that differs is the key's doing.
async fn latency(driver: &Driver) {
    driver.with(|world| world.resource_mut::<Settings>().reduced_motion = true);
    open(driver, Level::from_sketch("M...S/....L").map(Arc::new).expect("the sketch is a level"))
        .await;
    for key in [KeyCode::ArrowRight, KeyCode::ArrowLeft].repeat(5) {
        let rested = Instant::now() + Duration::from_secs(2);
        driver.until(|_| Instant::now() > rested).await;
        let pictures = Arc::new(Mutex::new(std::collections::BTreeMap::new()));
        for frame in 0..6 {
            let pictures = pictures.clone();
            let keep = move |shot: On<ScreenshotCaptured>| {
                _ = pictures
                    .lock()
                    .map(|mut pictures| pictures.insert(frame, shot.image.data.clone()))
            };
            driver.with(|world| _ = world.spawn(Screenshot::primary_window()).observe(keep));
            if frame == 2 {
                driver.with(|world| {
                    world.resource::<Saver>().write(|store| store.save(&Settings::default()))
                });
                driver.tap(key);
            }
            driver.frame().await;
        }
        driver.until(|_| pictures.lock().is_ok_and(|pictures| pictures.len() == 6)).await;
        let changed = pictures
            .lock()
            .ok()
            .and_then(|pictures| pictures.values().position(|picture| *picture != pictures[&0]));
        println!(
            "late {}",
            changed.filter(|&frame| frame >= 2).map_or(f64::NAN, |frame| frame as f64 - 2.0)
        );
    }
}

async fn edit(driver: &Driver) {
    for side in [16, 16, 16, 16, 50] {
        driver.with(|world| world.trigger(Edit::Copy(maze(MazeKind::Colours, side))));
        driver.skip(10).await;
        driver
            .until(|world| {
                world.get_resource::<DraftCheck>().is_some_and(DraftCheck::is_complete)
                    && world.resource::<Rasteriser>().is_idle()
            })
            .await;
        if side == 50 {
            driver.time("resting", 60).await;
        }
        for stroke in 0..side as i32 * 2 {
            let revision = |world: &mut World| world.resource::<Editor>().canvas.revision();
            let before = driver.with(revision);
            driver.with(|world| {
                world.resource_mut::<Editor>().hand.cursor =
                    (1 + stroke % (side as i32 - 2), 2 + stroke % 5 * 2)
            });
            driver.tap(if stroke % 3 == 0 { KeyCode::Space } else { KeyCode::Delete });
            if side == 50 {
                driver.time("painting", 2).await;
                continue;
            }
            let answered = |world: &World| {
                world
                    .resource::<DraftCheck>()
                    .report
                    .as_ref()
                    .is_some_and(|report| report.par().is_none() || report.handoffs.is_some())
            };
            let frames = driver.until(answered).await;
            if driver.with(revision) != before {
                println!("verdict {frames}");
            }
        }
    }
}

async fn changes(driver: &Driver) {
    let levels: Vec<_> = campaign::levels().map(|(_, level)| level).collect();
    for (count, level) in (1..=600).zip(levels.into_iter().cycle()) {
        driver.with(|world| world.trigger(Play::new(level.clone(), Origin::Campaign)));
        driver.tap(KeyCode::ArrowRight);
        driver.skip(4).await;
        if count % 100 == 0 {
            println!("after-{count} {}", resident_megabytes());
        }
    }
}

async fn idle(driver: &Driver) {
    const SPELL: Duration = Duration::from_secs(5);
    driver.skip(120).await;
    let jobs = driver.with(|world| {
        world.insert_resource::<WinitSettings>(window::pacing());
        world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.focused = false);
        world.resource::<Jobs>().clone()
    });
    // Timed from another thread, so that the frames on either side of the sleep do not count.
    let watch = std::thread::spawn(move || {
        std::thread::sleep(Duration::from_secs(1));
        let busy = cpu_seconds();
        std::thread::sleep(SPELL);
        println!("idle {}", 100.0 * (cpu_seconds() - busy) / SPELL.as_secs_f64());
        jobs.wake();
    });
    driver.until(|_| watch.is_finished()).await;
}

/// A field of this process's status line in Linux; not a number elsewhere.
fn process_field(field: usize) -> f64 {
    let line = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    line.rsplit(") ")
        .next()
        .and_then(|rest| rest.split(' ').nth(field - 3)?.parse().ok())
        .unwrap_or(f64::NAN)
}

fn resident_megabytes() -> f64 {
    process_field(24) * 4096.0 / 1e6
}

/// User and system time, which Linux counts in hundredths of a second.
fn cpu_seconds() -> f64 {
    (process_field(14) + process_field(15)) / 100.0
}
