//! The window's title, which an author can read from the task bar while typing elsewhere.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    editor::Live,
    levels::Session,
    navigation::{Screen, Screens},
    reload::Watched,
};
use crate::puzzle::format::printable;

pub const GAME: &str = "Ember Brothers";

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, update);
}

fn update(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screens: Res<Screens>,
    session: Option<Res<Session>>,
    watched: Option<Res<Watched>>,
    live: Option<Res<Live>>,
) {
    let subject = match (screens.visible(), session, live) {
        (Screen::Level, Some(session), _) => {
            let name: String = printable(&session.level().about.name).chars().take(60).collect();
            let broken = watched.is_some_and(|watched| watched.error.is_some());
            name + if broken { " (file has an error)" } else { "" }
        }
        // The last verdict stays until the next is in, so that the title does not flicker.
        (Screen::Editor, _, Some(live)) if live.report.is_none() => return,
        (Screen::Editor, _, Some(live)) => format!("Editor: {}", live.verdict().0),
        _ => String::new(),
    };
    let title = if subject.is_empty() { GAME.into() } else { format!("{subject} · {GAME}") };
    if window.title != title {
        window.title = title;
    }
}
