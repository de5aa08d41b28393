//! The commands, one a file. `docs/commands.md` is their manual.
//!
//! Each has its clap `Args` and a `run` that gives an [`Outcome`](outcome::Outcome).

mod backup;
mod batch;
mod check;
mod convert;
mod generate;
mod outcome;
mod output;
mod parallel;
mod progress;
mod replay;
mod solve;
mod source;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use outcome::{Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  emberbros                              open the game
  emberbros play hall.ron                play a file, reloading it when it is saved
  emberbros solve maze.txt --moves       par and a shortest solution
  emberbros check levels/                examine a folder of levels
  emberbros convert hall.ron --to code   make a share code

A LEVEL is a path, `-` for standard input, a share code, or a campaign number such as 1-3.
Exit status: 0 done, 1 `replay` or `check` found a fault, 2 bad input or usage.";

/// Ember Brothers: a two-character maze puzzle. With no command, opens the game.
#[derive(Parser)]
#[command(name = "emberbros", bin_name = "emberbros", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game straight onto a level
    Play {
        /// A path, `-`, a share code or a campaign number
        #[arg(value_hint = clap::ValueHint::FilePath)]
        level: source::Source,
    },
    /// Open the editor
    Edit {
        /// The level to open, or where a new one will be saved
        file: Option<PathBuf>,
    },
    /// Print the fewest moves that win each level
    Solve(solve::Args),
    /// Check that a solution is legal and wins
    Replay(replay::Args),
    /// Give par, hand-offs, depth and problems for levels and folders
    Check(check::Args),
    /// Print a level as RON, classic text or a share code
    Convert(convert::Args),
    /// Make a new level, a folder of them, or a random maze
    Generate(generate::Args),
    /// Print the player's records
    Progress(progress::Args),
    /// Write all saved data to one new file
    #[command(after_help = "Example:\n  emberbros export saved.emberbros")]
    Export { file: PathBuf },
    /// Merge an exported file into the saved data, replacing nothing
    #[command(after_help = "Example:\n  emberbros import saved.emberbros")]
    Import { file: PathBuf },
    /// Open the window and measure its frames
    #[command(hide = !cfg!(feature = "benchmark"))]
    Benchmark {
        /// The part of the benchmark that this process is
        #[arg(long, hide = true)]
        scene: Option<String>,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(emberbros completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let outcome = Cli::try_parse().map_or_else(usage, |cli| dispatch(cli.command));
    ExitCode::from(outcome.unwrap_or_else(|error| output::report(&error)) as u8)
}

fn dispatch(command: Option<Command>) -> Outcome {
    let Some(command) = command else { return window::title() };
    match command {
        Command::Play { level } => window::play(&level),
        Command::Edit { file } => window::edit(file),
        Command::Solve(args) => solve::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Progress(args) => progress::run(&args),
        Command::Export { file } => backup::export(&file),
        Command::Import { file } => backup::import(&file),
        Command::Benchmark { scene } => window::benchmark(scene.as_deref()),
        Command::Completions { shell } => completions(shell),
    }
}

/// Prints help, the version, or a mistake in the arguments.
fn usage(error: clap::Error) -> Outcome {
    if !error.use_stderr() {
        error.print().map_err(outcome::Error::Output)?;
        return Ok(Status::Done);
    }
    // clap quotes the argument, which may be a file name with control codes in it.
    error.to_string().lines().for_each(output::note);
    Ok(Status::BadInput)
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    // Into memory first: clap_complete panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "emberbros", &mut script);
    output::text(String::from_utf8_lossy(&script))?;
    Ok(Status::Done)
}
