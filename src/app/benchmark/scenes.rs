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
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use super::script::{Stagehand, perform};
use crate::{
    app::{
        self, Launch,
        art::Easel,
        editor::{Edit, Editor, Live},
        jobs::Jobs,
        levels::Play,
        saves::Saves,
        settings::Settings,
        solver::Solver,
        ui::{layout, theme},
        window,
    },
    generator::random::{self, Kind},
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
        perform(&mut app, |hand| async move {
            match scene.as_str() {
                "bare-launch" => {
                    hand.skip(2).await;
                    println!("bare-shown");
                }
                "launch" => {
                    hand.until(|world| world.resource::<Easel>().has_drawn()).await;
                    hand.skip(1).await;
                    println!("playable");
                }
                "bare" => {
                    hand.skip(30).await;
                    hand.time("bare", 300).await;
                }
                "play" => play(&hand).await,
                "edit" => edit(&hand).await,
                "changes" => changes(&hand).await,
                "idle" => idle(&hand).await,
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
fn maze(kind: Kind, side: u32) -> Draft {
    random::maze(kind, side, side, platform::fresh_seed())
        .expect("the benchmark's sizes are within the limits")
}

fn level(draft: &Draft) -> Arc<Level> {
    Arc::new(draft.to_level().expect("a random maze has both brothers and an exit"))
}

fn is_solved(world: &World) -> bool {
    !matches!(world.resource::<Solver>(), Solver::Working(_))
}

/// Opens a level, and waits until it is solved and drawn sharp.
async fn open(hand: &Stagehand, level: Arc<Level>) {
    hand.with(|world| world.trigger(Play::new(level, Origin::Shared)));
    hand.skip(2).await;
    hand.until(|world| is_solved(world) && world.resource::<Easel>().is_idle()).await;
    hand.skip(2).await;
}

async fn play(hand: &Stagehand) {
    hand.skip(60).await;
    println!("memory {}", resident_megabytes());
    for (_, level) in campaign::levels() {
        open(hand, level.clone()).await;
        let mut times = Vec::new();
        for _ in 0..15 {
            times.push(hand.frame().await);
        }
        times.sort_by(f64::total_cmp);
        println!("campaign {}", times[times.len() / 2]);
    }
    for (name, side) in [("small", 7), ("large", 256)].repeat(3) {
        open(hand, level(&maze(Kind::Light, side))).await;
        hand.time(name, 60).await;
    }
    let at_the_limit = level(&maze(Kind::Open, 102));
    open(hand, at_the_limit.clone()).await;
    hand.time("solved", 60).await;
    hand.with(|world| world.trigger(Play::new(at_the_limit, Origin::Shared)));
    hand.time("solving", 1).await;
    while !hand.with(|world| is_solved(world)) {
        hand.time("solving", 1).await;
    }
    latency(hand).await;
}

/// With motion reduced the picture is still, so the first one that differs is the key's doing.
async fn latency(hand: &Stagehand) {
    hand.with(|world| world.resource_mut::<Settings>().reduced_motion = true);
    open(hand, Level::from_sketch("M...S/....L").map(Arc::new).expect("the sketch is a level"))
        .await;
    for key in [KeyCode::ArrowRight, KeyCode::ArrowLeft].repeat(5) {
        let rested = Instant::now() + Duration::from_secs(2);
        hand.until(|_| Instant::now() > rested).await;
        let pictures = Arc::new(Mutex::new(std::collections::BTreeMap::new()));
        for frame in 0..6 {
            let pictures = pictures.clone();
            let keep = move |shot: On<ScreenshotCaptured>| {
                _ = pictures
                    .lock()
                    .map(|mut pictures| pictures.insert(frame, shot.image.data.clone()))
            };
            hand.with(|world| _ = world.spawn(Screenshot::primary_window()).observe(keep));
            if frame == 2 {
                hand.with(|world| {
                    world.resource::<Saves>().write(|store| store.save(&Settings::default()))
                });
                hand.tap(key);
            }
            hand.frame().await;
        }
        hand.until(|_| pictures.lock().is_ok_and(|pictures| pictures.len() == 6)).await;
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

async fn edit(hand: &Stagehand) {
    for side in [16, 16, 16, 16, 50] {
        hand.with(|world| world.trigger(Edit::Copy(maze(Kind::Colours, side))));
        hand.skip(10).await;
        hand.until(|world| {
            world.get_resource::<Live>().is_some_and(Live::is_complete)
                && world.resource::<Easel>().is_idle()
        })
        .await;
        if side == 50 {
            hand.time("resting", 60).await;
        }
        for stroke in 0..side as i32 * 2 {
            let revision = |world: &mut World| world.resource::<Editor>().canvas.revision();
            let before = hand.with(revision);
            hand.with(|world| {
                world.resource_mut::<Editor>().hand.cursor =
                    (1 + stroke % (side as i32 - 2), 2 + stroke % 5 * 2)
            });
            hand.tap(if stroke % 3 == 0 { KeyCode::Space } else { KeyCode::Delete });
            if side == 50 {
                hand.time("painting", 2).await;
                continue;
            }
            let answered = |world: &World| {
                world
                    .resource::<Live>()
                    .report
                    .as_ref()
                    .is_some_and(|report| report.par().is_none() || report.handoffs.is_some())
            };
            let frames = hand.until(answered).await;
            if hand.with(revision) != before {
                println!("verdict {frames}");
            }
        }
    }
}

async fn changes(hand: &Stagehand) {
    let levels: Vec<_> = campaign::levels().map(|(_, level)| level).collect();
    for (count, level) in (1..=600).zip(levels.into_iter().cycle()) {
        hand.with(|world| world.trigger(Play::new(level.clone(), Origin::Campaign)));
        hand.tap(KeyCode::ArrowRight);
        hand.skip(4).await;
        if count % 100 == 0 {
            println!("after-{count} {}", resident_megabytes());
        }
    }
}

async fn idle(hand: &Stagehand) {
    const SPELL: Duration = Duration::from_secs(5);
    hand.skip(120).await;
    let jobs = hand.with(|world| {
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
    hand.until(|_| watch.is_finished()).await;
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
