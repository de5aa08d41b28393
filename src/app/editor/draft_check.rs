//! Checks the draft again after every change. A newer change cancels the check before it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, RichText, Ui};

use super::{Editor, Revision};
use crate::{
    app::{
        services::{
            jobs::{Job, Jobs},
            navigation::{Screen, showing},
            schedule::Step,
            words::{count, sentence},
        },
        view::{board::Mood, ui::theme},
    },
    check::{self, Report, Severity, Verdict},
    puzzle::{Brother, Cell, Glyph, Grid, Tile, Turns},
};

pub fn plugin(app: &mut App) {
    // Keys edit in `Update` and the pointer in egui's pass; the check starts right after either.
    let editing = showing(Screen::Editor);
    app.add_systems(Update, refresh.in_set(Step::Present).run_if(editing.clone()))
        .add_systems(Last, refresh.run_if(editing));
}

/// What follows from the draft as it is now.
#[derive(Resource)]
pub struct DraftCheck {
    revision: Revision,
    pub tiles: Grid<Tile>,
    pub starts: Vec<(Brother, Cell)>,
    pub mood: Mood,
    /// `None` until the verdict is in. It is never that of an earlier draft.
    pub report: Option<Report>,
    /// Answers with the report so far, and whether that is all.
    job: Option<Job<(Report, bool)>>,
    /// Words do not change the verdict, so typing does not start the check again.
    checked: (Grid<Glyph>, Turns),
}

pub fn refresh(
    editor: Res<Editor>,
    current: Option<ResMut<DraftCheck>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let (draft, revision) = (editor.canvas.draft(), editor.revision());
    if let Some(mut current) = current
        && (current.revision == revision
            || (current.checked.0 == draft.map && current.checked.1 == draft.turns))
    {
        current.revision = revision;
        if let Some((report, complete)) = current.job.as_mut().and_then(Job::poll) {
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
        checked: (draft.map.clone(), draft.turns),
    });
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

    pub fn problems(&self, ui: &mut Ui) {
        let Some(report) = &self.report else { return };
        for problem in report.problems.iter().take(30) {
            ui.label(
                RichText::new(sentence(&problem.message))
                    .size(13.5)
                    .color(colour_of(problem.severity)),
            );
        }
        let more = report
            .problems
            .len()
            .checked_sub(30)
            .filter(|&more| more > 0)
            .map(|more| format!("and {more} more"));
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
