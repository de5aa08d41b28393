//! The one way to copy text. It says "Copied" only once the clipboard has the text, and otherwise
//! shows the text itself.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::{
    jobs::{self, Job},
    navigation::{Go, Screen},
    notices::Notice,
    schedule::Step,
};

/// Shows [`Copying::request`] on a desktop. In a browser, the page has a dialog of its own.
pub const UNCOPIED: Screen = Screen::Dialog("Not copied");

/// How long a desktop's clipboard may take to give the text back. Wayland's answers late.
#[cfg(not(target_arch = "wasm32"))]
const PATIENCE_SECONDS: f64 = 0.5;

pub fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_systems(Update, confirm.in_set(Step::Collect).run_if(resource_exists::<Copying>));
}

/// Asks for text to be copied.
#[derive(Event, Clone, Debug)]
pub struct CopyText {
    pub text: String,
    /// What to call it, such as "the share code".
    pub what: String,
}

/// Asks for what is on the clipboard to be taken as if it had been pasted.
#[derive(Event)]
pub struct PasteFromClipboard;

/// The latest request.
#[derive(Resource)]
pub struct Copying {
    pub request: CopyText,
    /// A browser's word that it has taken the text.
    accepted: Option<Job<()>>,
    /// Until when to look for the text on a desktop's clipboard, which gives no such word.
    deadline: Option<f64>,
}

/// A desktop's clipboard.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    stand_in: Option<ResMut<'w, StandIn>>,
}

/// Takes the system's place in tests, which must leave the real clipboard alone.
#[derive(Resource, Default)]
pub struct StandIn {
    pub text: Option<String>,
    pub refuses: bool,
}

impl Clipboard<'_> {
    pub fn text(&mut self) -> Option<String> {
        match &self.stand_in {
            Some(stand_in) => stand_in.text.clone(),
            None => self.system.get_text(),
        }
    }

    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "the page copies"))]
    fn offer(&mut self, text: &str) {
        match &mut self.stand_in {
            Some(stand_in) if stand_in.refuses => {}
            Some(stand_in) => stand_in.text = Some(text.into()),
            None => self.system.set_text(text),
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn copy(
    request: On<CopyText>,
    mut clipboard: Clipboard,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    clipboard.offer(&request.text);
    let deadline = Some(time.elapsed_secs_f64() + PATIENCE_SECONDS);
    commands.insert_resource(Copying { request: request.clone(), accepted: None, deadline });
    commands.write_message(bevy::window::RequestRedraw);
}

#[cfg(target_arch = "wasm32")]
fn copy(request: On<CopyText>, jobs: Res<jobs::Jobs>, mut commands: Commands) {
    let (reply, accepted) = jobs.channel();
    crate::platform::page::copy_text(&request.text, &request.what, move || reply.send(()));
    let copying = Copying { request: request.clone(), accepted: Some(accepted), deadline: None };
    commands.insert_resource(copying);
}

fn confirm(
    mut copying: ResMut<Copying>,
    mut clipboard: Clipboard,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Copying { request, accepted, deadline } = &mut *copying;
    let read_back = deadline.take_if(|_| clipboard.text().as_ref() == Some(&request.text));
    if read_back.is_some() || jobs::finish(accepted).is_some() {
        commands.trigger(Notice::News(format!("Copied {}", request.what)));
    } else if deadline.take_if(|deadline| time.elapsed_secs_f64() > *deadline).is_some() {
        commands.trigger(Go::To(UNCOPIED));
    } else if deadline.is_some() {
        commands.write_message(bevy::window::RequestRedraw);
    }
}
