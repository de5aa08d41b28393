//! Levels and results as text for other people, and levels from them.

use chrono::NaiveDate;

use super::records::Score;
use crate::{
    app::services::{clipboard::CopyText, words::sentence},
    platform::{self, IN_BROWSER},
    puzzle::{Draft, Level, format, limits::fit_window},
};

/// A level's share code, or in a browser a link to it. Refused for what a friend could not play.
pub fn share_code(draft: &Draft) -> Result<CopyText, String> {
    draft.to_level().map_err(|flaws| format!("Cannot share it yet: {}", flaws[0]))?;
    let code = format::to_code(draft).map_err(|error| sentence(&error.to_string()))?;
    let what = if IN_BROWSER { "a link to the level" } else { "the share code" };
    Ok(CopyText { text: platform::link_to(&code), what: what.into() })
}

pub fn daily_result(date: NaiveDate, score: Score, par: Option<u32>) -> CopyText {
    let text = format!("Ember Brothers Daily {date}: {}", score.describe(par));
    CopyText { what: format!("“{text}”"), text }
}

/// Reads a code, a link or a level's text. Whoever pasted it did not write it, so an error is a
/// sentence rather than a place in a file.
pub fn read_shared_draft(text: &str) -> Result<format::Document, String> {
    let read = format::read_draft("<shared level>", text.as_bytes());
    let document = read.map_err(|error| match () {
        _ if text.trim().is_empty() => "There is nothing to paste".into(),
        _ if format::is_code(text) => {
            format!("{}. {}.", sentence(&error.message), sentence(&error.help))
        }
        _ if text.trim().lines().count() > 1 || text.contains("map:") => {
            format!("That is not a level: {}, in line {}.", error.message, error.location.line)
        }
        _ => "That is not a share code or a level.".into(),
    })?;
    fit_window(&document.draft.map)
        .map_err(|error| format!("That level is too large: {error}."))?;
    Ok(document)
}

pub fn read_shared(text: &str) -> Result<Level, String> {
    read_shared_draft(text)?.draft.to_level().map_err(|flaws| {
        format!("That level is not finished: {}. The editor can open it.", flaws[0])
    })
}
