//! The New dialog: ways to start another draft, and the drafts that were left unsaved.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{RichText, Sense, Ui, vec2},
};

use super::{Edit, Editor};
use crate::{
    app::{
        library::generated::Generated,
        services::{
            jobs::{self, Job, Jobs},
            navigation::{Go, Screen, entered, on},
            notices::{Notice, unwrap_loaded},
            saving::Saver,
            schedule::{Draw, Step},
        },
        view::{
            board::{self, Look, Mood},
            ui::{ScreenUi, Sends, closing_entry, theme, widgets::button},
        },
    },
    generator::{Difficulty, GenerateError},
    puzzle::{
        Draft, Level,
        format::{self, printable},
    },
    store::{DraftId, KeptDraft, Loaded},
};

pub const NEW_LEVEL: Screen = Screen::Dialog("Start a level");
pub const DISCARD_DRAFT: Screen = Screen::Dialog("Discard this draft?");

pub fn plugin(app: &mut App) {
    app.init_resource::<Offers>()
        .add_observer(choose)
        .add_observer(|_: On<Go>, mut offers: ResMut<Offers>| offers.generating = None)
        .add_systems(
            Update,
            (list.run_if(entered(NEW_LEVEL)), collect).chain().in_set(Step::Present),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (offer.run_if(on(NEW_LEVEL)), confirm.run_if(on(DISCARD_DRAFT))).in_set(Draw::Dialog),
        );
}

#[derive(Clone)]
struct Unsaved {
    kept: KeptDraft,
    /// `None` if its text has been damaged.
    draft: Option<Draft>,
}

impl Unsaved {
    fn label(&self) -> String {
        let name = self
            .draft
            .as_ref()
            .map(|draft| draft.about.name.as_str())
            .filter(|name| !name.is_empty());
        let name: String = printable(name.unwrap_or("Untitled")).chars().take(12).collect();
        format!(
            "{name}, {}",
            self.kept.kept_at.with_timezone(&chrono::Local).format("%-d %b %H:%M")
        )
    }
}

#[derive(Resource, Default)]
struct Offers {
    unsaved: Vec<Unsaved>,
    listing: Option<Job<Loaded<Vec<Unsaved>>>>,
    generating: Option<Job<Result<Level, GenerateError>>>,
    /// The draft that [`DISCARD_DRAFT`] asks about.
    questioned: Option<Unsaved>,
}

#[derive(Event)]
enum Choice {
    Generate(Difficulty),
    AskToDiscard(Box<Unsaved>),
    Discard(DraftId),
}

fn choose(
    choice: On<Choice>,
    mut offers: ResMut<Offers>,
    (jobs, saver): (Res<Jobs>, Res<Saver>),
    mut commands: Commands,
) {
    match *choice {
        Choice::Generate(difficulty) => {
            offers.generating = Some(jobs.start(Generated::Endless(difficulty).generate()))
        }
        Choice::AskToDiscard(ref unsaved) => {
            offers.questioned = Some((**unsaved).clone());
            commands.trigger(Go::To(DISCARD_DRAFT));
        }
        Choice::Discard(id) => saver.write(move |store| store.remove_draft(id)),
    }
}

fn list(mut offers: ResMut<Offers>, editor: Res<Editor>, saver: Res<Saver>) {
    let open = editor.file.id;
    let read = |kept: KeptDraft| {
        let document = format::read_draft("<draft>", kept.draft.text.as_bytes());
        Unsaved { draft: document.ok().map(|document| document.draft), kept }
    };
    offers.unsaved.clear();
    offers.listing = Some(saver.ask(move |store| {
        store.drafts().map(|all| all.into_iter().filter(|kept| kept.id != open).map(read).collect())
    }));
}

fn collect(mut offers: ResMut<Offers>, mut commands: Commands) {
    if let Some(listed) = jobs::finish(&mut offers.listing) {
        offers.unsaved = unwrap_loaded(listed, &mut commands);
    }
    match jobs::finish(&mut offers.generating) {
        Some(Ok(level)) => commands.trigger(Edit::Generated(level.to_draft())),
        Some(Err(error)) => commands.trigger(Notice::problem(error)),
        None => {}
    }
}

fn offer(mut screen: ScreenUi, offers: Res<Offers>) {
    let look = Look { time: None, ..screen.look(Mood::default()) };
    screen.dialog(400.0, |ui, commands| {
        closing_entry(ui, commands, "An empty room").sends(commands, || Edit::Blank);
        for difficulty in Difficulty::ALL {
            ui.add(button(&format!("Generate: {difficulty}")).min_size(ui.available_width(), 36.0))
                .sends(commands, || Choice::Generate(difficulty));
        }
        if offers.generating.is_some() {
            ui.label(RichText::new("Digging…").color(theme::GOLD));
        }
        if !offers.unsaved.is_empty() {
            ui.label(RichText::new("Unsaved work").weak());
        }
        for unsaved in &offers.unsaved {
            ui.horizontal(|ui| {
                let (room, _) = ui.allocate_exact_size(vec2(64.0, 48.0), Sense::hover());
                if let Some(draft) = unsaved.draft.as_ref().filter(|_| ui.is_rect_visible(room)) {
                    board::paint_draft(&ui.painter_at(room), room, draft, look);
                }
                ui.add(button(&unsaved.label()).min_size(ui.available_width() - 100.0, 36.0))
                    .sends(commands, || Edit::Kept(unsaved.kept.clone()));
                ui.add(button("Discard").min_size(90.0, 36.0))
                    .sends(commands, || Choice::AskToDiscard(Box::new(unsaved.clone())));
            });
        }
        closing_entry(ui, commands, "Close");
    });
}

fn confirm(mut screen: ScreenUi, offers: Res<Offers>) {
    let Some(unsaved) = &offers.questioned else { return };
    let (is_read, look) = (screen.has_been_read(), screen.look(Mood::default()));
    screen.dialog(320.0, |ui: &mut Ui, commands| {
        ui.label(unsaved.label());
        if let Some(draft) = &unsaved.draft {
            let (room, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
            board::paint_draft(&ui.painter_at(room), room, draft, look);
        }
        closing_entry(ui, commands, "Keep it");
        ui.add_enabled_ui(is_read, |ui| {
            closing_entry(ui, commands, "Discard it for good")
                .sends(commands, || Choice::Discard(unsaved.kept.id))
        });
    });
}
