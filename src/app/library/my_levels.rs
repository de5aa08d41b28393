//! The player's own folder of levels, read whenever its screen comes up.

use bevy::prelude::*;

use crate::{
    app::services::{
        focus::came_back,
        jobs::{self, Job},
        navigation::{Screen, entered, on},
        saving::Saver,
        schedule::Step,
    },
    store::{Pack, Store},
};

pub fn plugin(app: &mut App) {
    let is_stale = entered(Screen::MyLevels).or_eager(came_back.and_then(on(Screen::MyLevels)));
    app.init_resource::<MyLevels>()
        .add_systems(Update, (list.run_if(is_stale), collect).chain().in_set(Step::Present));
}

#[derive(Resource, Default)]
pub struct MyLevels {
    /// `None` until the folder has been read.
    pub packs: Option<Vec<Pack>>,
    listing: Option<Job<Vec<Pack>>>,
}

pub(super) fn list(mut levels: ResMut<MyLevels>, saver: Res<Saver>) {
    levels.listing = Some(saver.ask_apart(Store::my_levels));
}

fn collect(mut levels: ResMut<MyLevels>) {
    if let Some(packs) = jobs::finish(&mut levels.listing) {
        levels.packs = Some(packs);
    }
}
