//! The cards that open over the editor.

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard, EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{Command, Edit, Editor, files::FileCommand, keys};
use crate::{
    app::{
        Draw, Step,
        endless::Wish,
        jobs::{self, Job, Jobs},
        navigation::{Go, Screen, Screens},
        notices::Notice,
        saves::Saves,
        screens::{Frame, Sends},
        ui::{layout, theme, widgets::button},
    },
    generator::{Difficulty, GenerateError},
    platform::IN_BROWSER,
    puzzle::{
        Level,
        format::{self, printable},
    },
    store::{KeptDraft, Loaded},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Starts>().add_systems(Update, gather.in_set(Step::Present)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Dialog).run_if(resource_exists::<Editor>),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// Ways to start another draft, and those left unsaved.
    New,
    Share,
    Keys,
    ChangedOnDisk,
}

/// A stored draft, with its level's name.
type NamedDraft = (String, KeptDraft);

/// What the New dialog offers.
#[derive(Resource, Default)]
struct Starts {
    kept: Vec<NamedDraft>,
    listing: Option<Job<Loaded<Vec<NamedDraft>>>>,
    generating: Option<Job<Result<Level, GenerateError>>>,
    /// The draft whose Discard was pressed once.
    doomed: Option<crate::store::DraftId>,
}

fn gather(
    mut starts: ResMut<Starts>,
    screens: Res<Screens>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    if screens.is_changed() {
        let named = |kept: KeptDraft| {
            (
                format::read_draft("<draft>", kept.draft.text.as_bytes())
                    .map(|document| document.draft.about.name)
                    .unwrap_or_default(),
                kept,
            )
        };
        let is_open = screens.current() == Screen::OverEditor(Dialog::New);
        *starts = Starts {
            listing: is_open.then(|| {
                saves.ask(move |store| {
                    let Loaded { value, notice } = store.drafts();
                    Loaded { value: value.into_iter().map(named).collect(), notice }
                })
            }),
            ..default()
        };
    }
    if let Some(kept) = jobs::finish(&mut starts.listing) {
        starts.kept = kept.value;
        kept.notice.into_iter().for_each(|text| commands.trigger(Notice::Problem(text)));
    }
    match jobs::finish(&mut starts.generating) {
        Some(Ok(level)) => commands.trigger(Edit::Generated(level.to_draft())),
        Some(Err(error)) => commands.trigger(Notice::problem(error)),
        None => {}
    }
}

fn draw(
    mut frame: Frame,
    screens: Res<Screens>,
    editor: Res<Editor>,
    mut starts: ResMut<Starts>,
    (jobs, saves): (Res<Jobs>, Res<Saves>),
    mut clipboard: ResMut<EguiClipboard>,
) {
    let Screen::OverEditor(dialog) = screens.current() else { return };
    let (title, width) = match dialog {
        Dialog::New => ("Start a level", 400.0),
        Dialog::Share => ("Share", 320.0),
        Dialog::Keys => ("Editor keys", 520.0),
        Dialog::ChangedOnDisk => ("The file has changed", 400.0),
    };
    frame.dialog(title, width, |ui, commands| {
        // Every entry closes the dialog before it acts.
        let entry = |ui: &mut Ui, commands: &mut Commands, label: &str| {
            let response = ui.add(button(label).min_size(ui.available_width(), 36.0));
            layout::focus_first(&response).clone().sends(commands, || Go::Back)
        };
        match dialog {
            Dialog::New => {
                entry(ui, commands, "An empty room").sends(commands, || Edit::Blank);
                generated(ui, &mut starts, &jobs);
                kept(ui, &mut starts, &editor, &saves, commands);
            }
            Dialog::Share => {
                entry(ui, commands, if IN_BROWSER { "Copy a link" } else { "Copy the share code" })
                    .sends(commands, || Command::CopyCode);
                entry(ui, commands, "Copy as RON").sends(commands, || Command::CopyRon);
                entry(ui, commands, "Copy as classic text")
                    .sends(commands, || Command::CopyClassic);
                if !IN_BROWSER {
                    entry(ui, commands, "Paste a code or a level").sends(commands, || {
                        Command::Paste(clipboard.get_text().unwrap_or_default())
                    });
                }
            }
            Dialog::Keys => {
                ui.spacing_mut().interact_size.y = 18.0;
                egui::Grid::new("keys").spacing([14.0, 3.0]).show(ui, |ui| {
                    for (keys, meaning) in keys::TABLE {
                        ui.label(RichText::new(keys).size(14.0).color(theme::GOLD));
                        ui.label(RichText::new(meaning).size(14.0));
                        ui.end_row();
                    }
                });
            }
            Dialog::ChangedOnDisk => {
                ui.label("Something else has saved this file since you opened it.");
                entry(ui, commands, "Keep both: save mine in My levels")
                    .sends(commands, || FileCommand::SaveApart);
                if let Some(place) = &editor.file.place {
                    entry(ui, commands, "Open theirs, and keep mine under New")
                        .sends(commands, || Edit::Reload(place.clone()));
                }
                entry(ui, commands, "Overwrite it with mine")
                    .sends(commands, || FileCommand::Overwrite);
            }
        }
        entry(ui, commands, "Close");
    });
}

fn generated(ui: &mut Ui, starts: &mut Starts, jobs: &Jobs) {
    for difficulty in Difficulty::ALL {
        let label = format!("Generate: {difficulty}");
        if ui.add(button(&label).min_size(ui.available_width(), 36.0)).clicked() {
            starts.generating = Some(jobs.start(Wish::Endless(difficulty).generate()));
        }
    }
    if starts.generating.is_some() {
        ui.label(RichText::new("Digging…").color(theme::GOLD));
    }
}

fn kept(ui: &mut Ui, starts: &mut Starts, editor: &Editor, saves: &Saves, commands: &mut Commands) {
    let Starts { kept, doomed, .. } = starts;
    kept.retain(|(_, kept)| kept.id != editor.file.id);
    if !kept.is_empty() {
        ui.label(RichText::new("Unsaved work").weak());
    }
    kept.retain(|(name, kept)| {
        let name: String =
            printable(if name.is_empty() { "Untitled" } else { name }).chars().take(18).collect();
        let label = format!(
            "{name}, {}",
            kept.kept_at.with_timezone(&chrono::Local).format("%-d %b %H:%M")
        );
        let (id, sure) = (kept.id, *doomed == Some(kept.id));
        let discard = ui.horizontal(|ui| {
            ui.add(button(&label).min_size(ui.available_width() - 100.0, 36.0))
                .sends(commands, || Edit::Kept(kept.clone()));
            ui.add(button(if sure { "Really?" } else { "Discard" }).lit(sure).min_size(90.0, 36.0))
                .clicked()
        });
        if discard.inner && sure {
            saves.write(move |store| store.remove_draft(id));
        } else if discard.inner {
            *doomed = Some(id);
        }
        !(discard.inner && sure)
    });
}
