//! `emberbros progress`: the player's records.

use serde::Serialize;

use super::{
    outcome::{Outcome, Status},
    output,
};
use crate::{
    puzzle::format::printable,
    store::{Store, campaign},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print an object for each level won: name, best, best_helped, campaign
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct RecordLine<'a> {
    name: &'a str,
    best: Option<u32>,
    best_helped: Option<u32>,
    /// The level's number, if it is in the campaign.
    campaign: Option<String>,
}

pub fn run(args: &Args) -> Outcome {
    let loaded = Store::usual().load_records();
    loaded.notice.iter().flat_map(|notice| notice.lines()).for_each(output::note);

    let mut won: Vec<_> =
        loaded.value.iter().map(|(key, record)| (campaign::number_of(key), record)).collect();
    won.sort_by_key(|&(number, record)| (number.is_none(), number, &record.name));
    let mut lines = won.iter().map(|(number, record)| RecordLine {
        name: &record.name,
        best: record.best(),
        best_helped: record.best_helped(),
        campaign: number.map(|number| number.to_string()),
    });

    if args.json {
        lines.try_for_each(|line| output::json(&line))?;
        return Ok(Status::Done);
    }
    if !won.is_empty() {
        output::line(row("level", "best", "helped", "name"))?;
    }
    for RecordLine { name, best, best_helped, campaign } in lines {
        let [best, helped] =
            [best, best_helped].map(|best| best.map_or("-".into(), |n| n.to_string()));
        output::line(row(campaign.as_deref().unwrap_or("-"), &best, &helped, name))?;
    }
    let in_campaign = won.iter().filter(|(number, _)| number.is_some()).count();
    let (total, others) = (campaign::levels().count(), won.len() - in_campaign);
    output::line(format_args!(
        "Won: {in_campaign} of {total} in the campaign, {others} outside it"
    ))?;
    Ok(Status::Done)
}

/// The name comes last, so that no script or length upsets the columns.
fn row(level: &str, best: &str, helped: &str, name: &str) -> String {
    format!("{level:<5} {best:>6} {helped:>6}  {}", printable(name))
}
