//! The pictures. They are SVG, drawn afresh for each size at which they are shown, so they are
//! sharp in any window. Drawing is a job; until it is done, the nearest size stands in.

mod raster;
mod sprite;
mod tiles;

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, ColorImage, Context, Id, TextureHandle, TextureOptions},
};
pub use raster::picture;
pub use sprite::{Pose, Sprite};
pub use tiles::TileArt;

use crate::app::services::{
    jobs::{self, Job, Jobs},
    schedule::Draw,
};

pub const ICON: &str = include_str!("../../../../assets/art/icon.svg");
const LOGO: &str = include_str!("../../../../assets/art/logo.svg");

/// The largest sprite drawn, in pixels. Its sheet fits the 4096 that any GPU takes.
pub const LARGEST_SIDE: u32 = 256;
/// Pictures that are off screen are dropped, oldest first, while all together have more pixels.
const PIXEL_BUDGET: usize = 2_000_000;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (upload_finished.in_set(Draw::Prepare), start_next.in_set(Draw::Finish)),
    );
}

/// What to draw, and how many pixels wide.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Sprites(u32),
    Logo(u32),
}

impl Subject {
    /// How badly `other` would stand in for this; `None` if it shows something else.
    fn distance(self, other: Self) -> Option<u32> {
        match (self, other) {
            (Self::Sprites(wanted), Self::Sprites(has)) | (Self::Logo(wanted), Self::Logo(has)) => {
                Some(1000 * wanted.max(has) / wanted.min(has))
            }
            _ => None,
        }
    }
}

/// The picture being drawn.
#[derive(Resource)]
pub struct Rasteriser {
    job: Option<Job<(Subject, Option<ColorImage>)>>,
}

impl Rasteriser {
    pub fn start(jobs: &Jobs) -> Self {
        Self { job: Some(draw(jobs, Subject::Sprites(48))) }
    }

    /// Whether everything on screen is at its final sharpness.
    pub fn is_idle(&self) -> bool {
        self.job.is_none()
    }
}

/// The finished pictures. They live in egui's memory, so that any widget can reach them.
#[derive(Default)]
struct Textures {
    /// Each with the frame in which it was last shown.
    pictures: BTreeMap<Subject, (TextureHandle, u64)>,
    wanted: Option<Subject>,
}

fn with_textures<T>(ctx: &Context, visit: impl FnOnce(MutexGuard<Textures>) -> T) -> T {
    let textures =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<Textures>>>(Id::NULL).clone());
    visit(textures.lock().unwrap_or_else(PoisonError::into_inner))
}

fn nearest(ctx: &Context, wanted: Subject) -> Option<(Subject, TextureHandle)> {
    with_textures(ctx, |mut textures| {
        if !textures.pictures.contains_key(&wanted) {
            // The largest first: that is the board, where blur shows most.
            textures.wanted = textures.wanted.max(Some(wanted));
        }
        let candidates = textures
            .pictures
            .iter_mut()
            .filter_map(|(&has, picture)| Some((wanted.distance(has)?, has, picture)));
        let (_, subject, (texture, shown)) = candidates.min_by_key(|&(distance, ..)| distance)?;
        *shown = ctx.cumulative_frame_nr();
        Some((subject, texture.clone()))
    })
}

fn draw(jobs: &Jobs, subject: Subject) -> Job<(Subject, Option<ColorImage>)> {
    jobs.start(async move {
        let image = match subject {
            Subject::Sprites(side) => raster::sheet(side).await,
            Subject::Logo(width) => picture(LOGO, width).as_ref().map(raster::to_image),
        };
        (subject, image)
    })
}

fn upload_finished(mut contexts: EguiContexts, mut rasteriser: ResMut<Rasteriser>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let Some((subject, Some(image))) = jobs::finish(&mut rasteriser.job) else { return Ok(()) };
    let frame = ctx.cumulative_frame_nr();
    let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
    with_textures(ctx, |mut textures| {
        let pictures = &mut textures.pictures;
        pictures.insert(subject, (texture, frame));
        while pictures
            .values()
            .map(|(texture, _)| texture.size()[0] * texture.size()[1])
            .sum::<usize>()
            > PIXEL_BUDGET
            && let Some((&oldest, (_, shown))) =
                pictures.iter().min_by_key(|(_, (_, shown))| *shown)
            && shown + 1 < frame
        {
            pictures.remove(&oldest);
        }
    });
    Ok(())
}

fn start_next(
    mut contexts: EguiContexts,
    mut rasteriser: ResMut<Rasteriser>,
    jobs: Res<Jobs>,
) -> Result {
    let wanted = with_textures(contexts.ctx_mut()?, |mut textures| textures.wanted.take());
    if rasteriser.is_idle() {
        rasteriser.job = wanted.map(|subject| draw(&jobs, subject));
    }
    Ok(())
}

/// The nearest size, not above `pixels`, at which sprites are drawn. Few sizes make few sheets.
pub fn snap(pixels: f32) -> u32 {
    let pixels = (pixels + 0.01) as u32;
    let step = match pixels {
        0..8 => 1,
        8..24 => 2,
        24..80 => 4,
        _ => 8,
    };
    (pixels / step * step).clamp(1, LARGEST_SIDE)
}

/// Every sprite at one size.
pub struct Sheet {
    pub texture: egui::TextureId,
    side: u32,
    size: [usize; 2],
}

impl Sheet {
    /// The sheet for sprites `side` points wide; `None` in the first moments of the game.
    pub fn get(ctx: &Context, side: f32) -> Option<Self> {
        match nearest(ctx, Subject::Sprites(snap(side * ctx.pixels_per_point())))? {
            (Subject::Sprites(side), texture) => {
                Some(Self { texture: texture.id(), side, size: texture.size() })
            }
            (Subject::Logo(_), _) => None,
        }
    }

    pub fn uv(&self, sprite: Sprite) -> egui::Rect {
        raster::uv(raster::slot(sprite), self.side, self.size)
    }

    /// The part of a sprite's square that is not empty, from 0 to 1.
    pub fn inked(sprite: Sprite) -> egui::Rect {
        raster::slot(sprite).inked
    }
}

/// The game's name in its own lettering, for showing `width` points wide.
pub fn logo(ctx: &Context, width: f32) -> Option<TextureHandle> {
    let pixels = ((width * ctx.pixels_per_point()) as u32).clamp(1, 2048).next_multiple_of(32);
    nearest(ctx, Subject::Logo(pixels)).map(|(_, texture)| texture)
}
