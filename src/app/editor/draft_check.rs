//! Checks the draft again after every change. A newer change cancels the check before it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, RichText, Ui};

use super::{Editor, Revision, work::key_of};
use crate::{
    app::{
        services::{
            jobs::{Job, Jobs},
            navigation::{Screen, showing},
            schedule::Step,
            words::{count, sentence},
        },
        view::{
            board::{Mood, Route},
            tricks::{self, Lesson},
            ui::theme,
        },
    },
    check::{self, Problem, ProblemKind, Report, Severity, Verdict},
    puzzle::{About, Brother, Cell, Draft, Grid, Tile},
    store::LevelKey,
};

pub fn plugin(app: &mut App) {
    // Keys edit in `Update` and the pointer in egui's pass; the check starts right after either.
    let editing = showing(Screen::Editor);
    app.add_systems(Update, refresh.in_set(Step::Present).in_set(Checking).run_if(editing.clone()))
        .add_systems(Last, refresh.run_if(editing));
}

/// Brings [`DraftCheck`] up to date with the frame's keys.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Checking;

/// What follows from the draft as it is now.
#[derive(Resource)]
pub struct DraftCheck {
    revision: Revision,
    pub tiles: Grid<Tile>,
    pub starts: Vec<(Brother, Cell)>,
    pub mood: Mood,
    /// `None` unless the draft is a level.
    pub key: Option<LevelKey>,
    /// A win that does without a trick which the level is meant to need.
    pub short_cut: Route,
    /// `None` until the verdict is in. It is never that of an earlier draft.
    pub report: Option<Report>,
    /// Answers with the report so far, and whether that is all.
    job: Option<Job<(Report, bool)>>,
    /// Words do not change the verdict, so typing does not start the check again.
    checked: Draft,
}

pub fn refresh(
    editor: Res<Editor>,
    current: Option<ResMut<DraftCheck>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (draft, revision) = (editor.canvas.draft(), editor.revision());
    if let Some(mut current) = current
        && (current.revision == revision || current.checked == without_words(draft))
    {
        current.revision = revision;
        if let Some((report, complete)) = current.job.as_mut().and_then(Job::poll) {
            let win = |report: &Report| {
                report.problems.iter().find_map(|problem| problem.solution.clone())
            };
            if let Some(moves) =
                win(&report).filter(|_| current.report.as_ref().and_then(win).is_none())
                && let Ok(level) = draft.to_level()
            {
                current.short_cut = Route::new(&level.board, level.start, &moves.0);
            }
            current.report = Some(report);
            current.job.take_if(|_| complete);
        }
        return;
    }
    let subject = draft.clone();
    let job = jobs.start_in_stages(|reply| async move {
        let report = check::check(&subject, |so_far| reply.send((so_far.clone(), false))).await;
        reply.send((report, true));
    });
    let tiles = draft.map.map(|glyph| glyph.tile());
    commands.insert_resource(DraftCheck {
        revision,
        mood: Mood::suiting(&tiles, draft.turns),
        tiles,
        starts: draft.starts().take(64).collect(),
        report: None,
        job: Some(job),
        checked: without_words(draft),
        key: key_of(draft),
        short_cut: default(),
    });
}

fn without_words(draft: &Draft) -> Draft {
    let About { needs, decoys, .. } = draft.about.clone();
    Draft { about: About { needs, decoys, ..default() }, ..draft.clone() }
}

fn in_words(problem: &Problem) -> String {
    let Some(trick) = problem.trick else { return sentence(&problem.message) };
    let length =
        problem.solution.as_ref().map(|win| format!(", in {}", count(win.0.len() as u64, "move")));
    format!(
        "Short cut: it can be won without “{}”{}",
        Lesson::of(trick).name,
        length.unwrap_or_default()
    )
}

pub fn colour_of(severity: Severity) -> Color32 {
    match severity {
        Severity::Error => theme::ALARM,
        Severity::Warning => theme::GOLD,
    }
}

impl DraftCheck {
    pub fn is_complete(&self) -> bool {
        self.job.is_none()
    }

    /// Winnable or not, in words and in a colour.
    pub fn verdict(&self) -> (String, Color32) {
        match self.report.as_ref().map(|report| report.verdict) {
            None => ("solving…".into(), theme::MUTED),
            Some(Verdict::Winnable { par }) => (format!("par {par}"), theme::GOOD),
            Some(Verdict::Impossible) => ("cannot be won".into(), theme::ALARM),
            Some(Verdict::Malformed) => ("not a level yet".into(), theme::ALARM),
            Some(Verdict::TooLarge) => ("too large to solve".into(), theme::GOLD),
        }
    }

    pub fn headline(&self, ui: &mut Ui) {
        let (text, colour) = self.verdict();
        ui.label(RichText::new(sentence(&text)).size(24.0).color(colour));
        let measures = self.report.iter().flat_map(|report| {
            [
                report.handoffs.map(|number| count(number, "hand-off")),
                report.depth.map(|depth| format!("depth {depth}")),
            ]
        });
        ui.label(RichText::new(measures.flatten().collect::<Vec<_>>().join(", ")).size(15.0));
    }

    pub fn tricks(&self, ui: &mut Ui) {
        let words = match self.report.as_ref().and_then(|report| report.tricks) {
            None => String::new(),
            Some(needed) if needed.is_empty() => "Needs no trick".into(),
            Some(needed) => format!("Needs: {}", tricks::names(needed)),
        };
        ui.label(RichText::new(words).size(15.0).color(theme::GOLD));
    }

    /// `spoilers` is whether short cuts may be among them.
    pub fn shown_problems(&self, spoilers: bool) -> impl Iterator<Item = &Problem> {
        let all = self.report.iter().flat_map(|report| &report.problems);
        all.filter(move |problem| spoilers || problem.kind != ProblemKind::UnneededTrick)
    }

    pub fn problems(&self, ui: &mut Ui, spoilers: bool) {
        let Some(report) = &self.report else { return };
        for problem in self.shown_problems(spoilers).take(30) {
            ui.label(
                RichText::new(in_words(problem)).size(13.5).color(colour_of(problem.severity)),
            );
        }
        let more = self.shown_problems(spoilers).skip(30).count();
        let more = (more > 0).then(|| format!("and {more} more"));
        let state = match self.is_complete() {
            false => Some("looking for idle pieces…".into()),
            true => (report.problems.is_empty() && report.skipped.is_empty())
                .then(|| "nothing is idle or out of reach".into()),
        };
        for remark in
            more.into_iter().chain(report.skipped.iter().map(ToString::to_string)).chain(state)
        {
            ui.label(RichText::new(sentence(&remark)).small().weak());
        }
    }
}
