//! `emberbros convert`: a level in another of its forms.

use super::{
    outcome::{Error, Outcome, Status},
    output,
    source::Source,
};
use crate::puzzle::format;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  emberbros convert hall.ron --to code
  emberbros convert 1-3 --to ron > copy.ron")]
pub struct Args {
    /// A path, `-`, a share code or a campaign number
    #[arg(value_hint = clap::ValueHint::FilePath)]
    level: Source,
    /// The form to print
    #[arg(long, value_name = "FORM")]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// A tidy level file, with the comments kept
    Ron,
    /// The size and the rows alone; not for `Alternate` turns or gear
    Classic,
    /// One line to paste anywhere
    Code,
}

pub fn run(args: &Args) -> Outcome {
    let document = args.level.document()?;
    // What is passed on must be playable.
    document.to_level()?;
    let text = match args.to {
        Form::Ron => Ok(format::to_ron(&document.draft, &document.comments)),
        Form::Classic => format::to_classic(&document.draft),
        Form::Code => format::to_code(&document.draft).map(|code| code + "\n"),
    };
    output::text(text.map_err(|why| Error::about(args.level.name(), why))?)?;
    Ok(Status::Done)
}
