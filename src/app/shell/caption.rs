//! The window's title, which an author can read from the task bar while typing elsewhere.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    app::{
        editor::DraftCheck,
        library::reload::LevelFile,
        play::level::{OpenLevel, Played},
        services::navigation::{Screen, Screens},
    },
    puzzle::format::printable,
};

pub const GAME: &str = "Ember Brothers";

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, update);
}

fn update(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    screens: Res<Screens>,
    played: Query<(&OpenLevel, Option<&LevelFile>), With<Played>>,
    check: Option<Res<DraftCheck>>,
) {
    let subject = match (screens.visible(), played.single(), check) {
        (Screen::Level, Ok((open, file)), _) => {
            let name: String = printable(&open.level().about.name).chars().take(60).collect();
            let broken = file.is_some_and(|file| file.error.is_some());
            name + if broken { " (file has an error)" } else { "" }
        }
        // The last verdict stays until the next is in, so that the title does not flicker.
        (Screen::Editor, _, Some(check)) if check.report.is_none() => return,
        (Screen::Editor, _, Some(check)) => format!("Editor: {}", check.verdict().0),
        _ => String::new(),
    };
    let title = if subject.is_empty() { GAME.into() } else { format!("{subject} · {GAME}") };
    if window.title != title {
        window.title = title;
    }
}
