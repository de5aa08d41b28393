//! One level's report, tied to places in its file.

use serde::Serialize;

use crate::{
    check::{Problem, ProblemKind, Report, Severity, Verdict},
    cli::{outcome::Error, output, source::Source},
    puzzle::{
        Cell, GearSet, Tricks,
        format::{Document, Location, ReadError, printable},
    },
};

/// A problem lists at most this many cells; one on the largest map can have millions.
const MOST_CELLS: usize = 1000;

/// What is printed of a level. It is small, so that many can wait their turn.
#[derive(Serialize)]
pub struct Findings {
    level: String,
    name: Option<String>,
    verdict: &'static str,
    gear: GearSet,
    par: Option<u32>,
    handoffs: Option<u32>,
    depth: Option<u32>,
    tricks: Option<Tricks>,
    problems: Vec<Placed>,
    skipped: Vec<String>,
}

#[derive(Serialize)]
struct Placed {
    severity: Severity,
    kind: ProblemKind,
    message: String,
    /// In the file, not the map.
    line: Option<usize>,
    column: Option<usize>,
    /// The map's columns and rows, from 1.
    cells: Vec<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(skip)]
    excerpt: Option<String>,
}

impl Findings {
    pub fn new(source: &Source, document: &Document, report: Report) -> Self {
        Self {
            level: source.as_typed().into(),
            name: Some(document.draft.about.name.clone()),
            verdict: name_of(report.verdict),
            gear: document.draft.gear,
            par: report.par(),
            handoffs: report.handoffs,
            depth: report.depth,
            tricks: report.tricks,
            skipped: report.skipped.iter().map(ToString::to_string).collect(),
            problems: report
                .problems
                .into_iter()
                .map(|it| Placed::new(it, source, document))
                .collect(),
        }
    }

    /// For text that does not even make a draft.
    pub fn unreadable(source: &Source, error: ReadError) -> Self {
        let ReadError { location: Location { line, column }, message, help, excerpt, .. } = error;
        let problem = Placed {
            severity: Severity::Error,
            kind: ProblemKind::Malformed,
            message: format!("{message}; {help}"),
            line: Some(line),
            column: Some(column),
            cells: Vec::new(),
            solution: None,
            excerpt: Some(excerpt),
        };
        Self {
            level: source.as_typed().into(),
            name: None,
            verdict: name_of(Verdict::Malformed),
            gear: GearSet::empty(),
            par: None,
            handoffs: None,
            depth: None,
            tricks: None,
            problems: vec![problem],
            skipped: Vec::new(),
        }
    }

    pub fn worst(&self) -> Option<Severity> {
        self.problems.iter().map(|problem| problem.severity).max()
    }

    pub fn print(&self, source: &Source) -> Result<(), Error> {
        let name = source.name();
        let file = printable(&name);
        let measures = [("par", self.par), ("hand-offs", self.handoffs), ("depth", self.depth)];
        let mut known: Vec<String> = measures
            .iter()
            .filter_map(|&(what, value)| Some(format!("{what} {}", value?)))
            .collect();
        let tricks: Vec<_> =
            self.tricks.iter().flat_map(Tricks::iter).map(|it| it.to_string()).collect();
        if !tricks.is_empty() {
            known.push(format!("tricks {}", tricks.join(" ")));
        }
        let summary =
            if known.is_empty() { self.verdict.replace('-', " ") } else { known.join(", ") };
        output::line(format_args!("{file}: {summary}"))?;

        for Placed { severity, kind, message, line, column, solution, excerpt, .. } in
            &self.problems
        {
            let place = line.zip(*column).map(|(line, column)| format!(":{line}:{column}"));
            let heading = format!("{file}{}: {severity}: {message}", place.unwrap_or_default());
            for line in [&*heading].into_iter().chain(excerpt.iter().flat_map(|it| it.lines())) {
                // Text that is not a level is an error in every command; the rest are answers.
                if *kind == ProblemKind::Malformed {
                    output::note(line)
                } else {
                    output::line(line)?
                }
            }
            if let Some(solution) = solution {
                output::line(format_args!("{file}: short cut: {solution}"))?;
            }
        }
        self.skipped.iter().try_for_each(|what| output::line(format_args!("{file}: note: {what}")))
    }
}

impl Placed {
    fn new(problem: Problem, source: &Source, document: &Document) -> Self {
        let Problem { kind, severity, message, cells, trick, solution } = problem;
        // A missing landmark has no cell, so the map's first stands for the map.
        let first = cells.first().copied().or((kind == ProblemKind::Malformed).then_some(Cell(0)));
        let quote = match trick {
            Some(trick) => document.quote_need(trick),
            None => first.and_then(|cell| document.locate(cell).zip(document.excerpt(cell))),
        };
        // A campaign level's text is made on the spot: no file has those lines.
        let (location, excerpt) = quote.filter(|_| !matches!(source, Source::Campaign(_))).unzip();
        let points = cells.iter().take(MOST_CELLS).map(|&cell| document.draft.map.xy(cell));
        Self {
            severity,
            kind,
            message,
            line: location.map(|at| at.line),
            column: location.map(|at| at.column),
            cells: points.map(|(x, y)| [x + 1, y + 1]).collect(),
            solution: solution.map(|moves| moves.to_string()),
            excerpt,
        }
    }
}

fn name_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Malformed => "malformed",
        Verdict::TooLarge => "too-large",
        Verdict::Impossible => "impossible",
        Verdict::Winnable { .. } => "winnable",
    }
}
