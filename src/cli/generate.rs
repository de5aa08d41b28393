//! `emberbros generate`: a new level, a folder of them, or a random maze.

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{
    batch,
    outcome::{Error, Outcome, Status},
    output,
};
use crate::{
    generator::{self, Difficulty, Options, random},
    puzzle::{Turns, format},
    work::block_on,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  emberbros generate --difficulty hard --ice | emberbros play -
  emberbros generate --size 12x9 --colours 3 --count 20 --out pack/
  emberbros generate --random --size 50x50 --seed 1 | emberbros solve")]
pub struct Args {
    /// Hand-offs needed: 2 to 3, 4 to 7, 8 to 15, or 16 and more
    #[arg(long, default_value_t, value_parser = difficulties(), ignore_case = true)]
    difficulty: Difficulty,
    /// The whole map, border included; at most 32x32, or 5000x5000 with --random
    #[arg(long, value_name = "WxH", default_value = "9x9", value_parser = size)]
    size: (u32, u32),
    /// Colours of button and fire, from 1 to 3
    #[arg(long, alias = "colors", value_name = "N", default_value_t = Options::default().colours)]
    colours: u32,
    /// Use ice
    #[arg(long)]
    ice: bool,
    /// Use one-way floor
    #[arg(long)]
    arrows: bool,
    /// Use vents
    #[arg(long)]
    vents: bool,
    /// The brothers take strict turns
    #[arg(long)]
    alternate: bool,
    /// The same seed and options give the same level [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many different levels to write
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Write files into this folder, and print their paths
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    out: Option<PathBuf>,
    /// Print an untidied classic maze, possibly impossible, for testing other solvers
    #[arg(long, conflicts_with_all = [
        "difficulty", "colours", "ice", "arrows", "vents", "alternate", "count", "out",
    ])]
    random: bool,
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name))
        .try_map(|name| name.parse::<Difficulty>())
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().or(Err("write width and height, as in 12x9"));
    Ok((side(width)?, side(height)?))
}

pub fn run(args: &Args) -> Outcome {
    let Args { difficulty, size: (width, height), colours, ice, arrows, vents, .. } = *args;
    // Nine digits are short enough to retype.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);

    if args.random {
        let maze = random::classic(width, height, seed).map_err(Error::new)?;
        if args.seed.is_none() {
            // Not in the text itself, which other solvers must be able to read.
            output::note(format_args!("seed {seed}"));
        }
        output::text(format::to_classic(&maze).map_err(Error::new)?)?;
        return Ok(Status::Done);
    }

    let turns = if args.alternate { Turns::Alternate } else { Turns::Free };
    let options = Options { difficulty, width, height, colours, ice, arrows, vents, turns, seed };
    options.validate().map_err(Error::new)?;
    match &args.out {
        Some(folder) => batch::write(&options, args.count.unwrap_or(1), folder)?,
        None => {
            let level = block_on(generator::generate(&options)).map_err(Error::new)?;
            output::text(batch::file_text(&level, &options))?;
        }
    }
    Ok(Status::Done)
}
