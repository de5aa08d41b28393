//! Which screen is up, and the way back from it.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.insert_resource(Screens(vec![Screen::Title])).add_observer(go);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Select,
    MyLevels,
    Endless,
    UnderWay,
    Level,
    Help,
    Settings,
    Controls,
    Editor,
    Ending,
    /// A card over the screen before it, by its title. Its owner declares it as a constant.
    Dialog(&'static str),
}

/// The screens that Back leads through, the title first. Unlike a Bevy state, it changes at once,
/// so the very next key goes to the new screen.
#[derive(Resource, Debug)]
pub struct Screens(Vec<Screen>);

impl Screens {
    pub fn current(&self) -> Screen {
        self.0.last().copied().unwrap_or(Screen::Title)
    }

    /// The screen that is in sight, though perhaps behind a dialog.
    pub fn visible(&self) -> Screen {
        let mut screens = self.0.iter().copied();
        screens.rfind(|screen| !matches!(screen, Screen::Dialog(_))).unwrap_or(Screen::Title)
    }
}

/// A run condition: the screen has the input.
pub fn on(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens| screens.current() == screen
}

/// A run condition: the screen has just been given the input.
pub fn entered(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens| screens.is_changed() && screens.current() == screen
}

/// A run condition: the screen is in sight.
pub fn showing(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens| screens.visible() == screen
}

#[derive(Event, Clone, Copy, Debug)]
pub enum Go {
    /// Opens a screen over this one, or returns to it if it is open already.
    To(Screen),
    /// Opens a screen from which Back leads to the title.
    Only(Screen),
    Back,
}

/// Asks for the game to end. The editor lets it, once any unsaved work is stored.
#[derive(Event)]
pub struct Quit;

fn go(go: On<Go>, mut screens: ResMut<Screens>) {
    let stack = &mut screens.0;
    if let Go::Only(_) = *go {
        stack.truncate(1);
    }
    match *go {
        Go::To(screen) | Go::Only(screen) => match stack.iter().position(|&open| open == screen) {
            Some(depth) => stack.truncate(depth + 1),
            None => stack.push(screen),
        },
        Go::Back => stack.truncate((stack.len() - 1).max(1)),
    }
}
