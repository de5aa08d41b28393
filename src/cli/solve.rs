//! `emberbros solve`: par, in the article's words or as JSON.

use std::time::{Duration, Instant};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::{
    outcome::{Error, Outcome, Status},
    output,
    parallel::{self, Budget},
    source::{self, Source},
};
use crate::{
    puzzle::{Board, Brother, Solution, Turns},
    solver::{self, Engine, SolveError},
};

/// The article's line for a maze that can be won, up to the number.
pub const PAR_LINE: &str = "The minimum time for both brothers to reach the exit is: ";
pub const IMPOSSIBLE_LINE: &str = "Not possible for both Brothers to reach the exit";

/// What the levels that are solved at the same time may use together.
pub const MEMORY: usize = 512 << 20;

/// Bounds on the solver's memory, for sharing out [`MEMORY`].
const BYTES_A_CELL: usize = 32;
const BYTES_A_POSITION: usize = 5;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  emberbros solve < maze.txt
  emberbros solve 1-3 --moves
  emberbros solve --json mazes/*.txt")]
pub struct Args {
    /// Paths, `-`, share codes or campaign numbers [default: standard input]
    #[arg(value_name = "LEVEL", value_hint = clap::ValueHint::FilePath)]
    levels: Vec<Source>,
    /// Add a shortest solution on a second line
    #[arg(long)]
    moves: bool,
    /// Print an object a line: level, name, par, solution
    #[arg(long)]
    json: bool,
    /// Give the engine, positions visited and time on standard error
    #[arg(long)]
    stats: bool,
    /// How to search; every engine is exact
    #[arg(long, default_value_t, value_parser = engine_parser())]
    engine: Engine,
}

fn engine_parser() -> impl TypedValueParser<Value = Engine> {
    let describe = |engine: Engine| {
        PossibleValue::new(engine.name()).help(match engine {
            Engine::Auto => "the faster engine that applies",
            Engine::Pairs => "any rules; searches every pair of cells",
            Engine::Fields => "classic levels only; linear in the size of the map",
        })
    };
    PossibleValuesParser::new(Engine::ALL.map(describe)).try_map(|name| name.parse::<Engine>())
}

#[derive(Serialize)]
struct Answer {
    level: String,
    name: String,
    par: Option<u32>,
    solution: Option<Solution>,
}

struct Stats {
    engine: Engine,
    visited: u64,
    time: Duration,
}

pub fn run(args: &Args) -> Outcome {
    let sources = if args.levels.is_empty() { &[Source::Stdin] } else { &args.levels[..] };
    source::refuse_second_stdin(sources)?;
    let (budget, mut status) = (Budget::new(MEMORY), Status::Done);
    let bar = source::progress_bar(sources);
    parallel::in_order(
        sources,
        async |source| solve(source, args, &budget).await,
        |source, solved| {
            bar.inc(1);
            bar.suspend(|| match solved {
                Ok(Some((answer, stats))) => print(source, &answer, &stats, args),
                Ok(None) => Ok(()),
                Err(error) => {
                    status = output::report(&error);
                    Ok(())
                }
            })
        },
    )?;
    Ok(status)
}

/// `None` if nobody is left to read the answer. Bad input still counts towards the status.
async fn solve(
    source: &Source,
    args: &Args,
    budget: &Budget,
) -> Result<Option<(Answer, Stats)>, Error> {
    let share = budget.reserve(memory_to_read(source));
    let level = source.level()?;
    let refused = |why| refusal(source, &level.board, why);
    let engine = args.engine.resolve(&level.board).map_err(refused)?;
    let _share = share.at_least(memory_to_solve(&level.board, engine));

    let started = Instant::now();
    let solved = parallel::unless(output::is_closed, solver::solve(&level.board, engine)).await;
    let Some(table) = solved.transpose().map_err(refused)? else { return Ok(None) };
    let stats = Stats { time: started.elapsed(), engine: table.engine(), visited: table.visited() };

    let plan = || solver::plan(&level.board, &table, level.start, Brother::M);
    let solution = (args.moves || args.json).then(plan).flatten();
    let par = table.remaining(level.start);
    let answer = Answer { level: source.as_typed().into(), name: level.about.name, par, solution };
    Ok(Some((answer, stats)))
}

fn refusal(source: &Source, board: &Board, why: SolveError) -> Error {
    let advice = match why {
        SolveError::TooLarge { .. } if board.is_classic() => {
            " with `--engine pairs`; leave that option out to solve it"
        }
        _ => "",
    };
    Error::about(source.name(), format_args!("{why}{advice}"))
}

/// A file has no more cells than bytes. A pipe may hold anything.
pub fn memory_to_read(source: &Source) -> usize {
    match source {
        Source::File(path) => match path.metadata() {
            Ok(file) if file.is_file() => (file.len() as usize).saturating_mul(BYTES_A_CELL),
            _ => MEMORY,
        },
        Source::Stdin => MEMORY,
        Source::Code(_) | Source::Campaign(_) => 0,
    }
}

/// `engine` is the one that will run, not `Auto`.
pub fn memory_to_solve(board: &Board, engine: Engine) -> usize {
    let map = board.tiles().values().len() * BYTES_A_CELL;
    if engine == Engine::Fields {
        return map;
    }
    let turns = if board.turns == Turns::Alternate { 2 } else { 1 };
    map + board.open_cells().min(solver::PAIRS_LIMIT).pow(2) * turns * BYTES_A_POSITION
}

fn print(source: &Source, answer: &Answer, stats: &Stats, args: &Args) -> Result<(), Error> {
    let label = if args.levels.len() > 1 { format!("{source}: ") } else { String::new() };
    match answer {
        _ if args.json => output::json(answer)?,
        Answer { par: None, .. } => output::line(format_args!("{label}{IMPOSSIBLE_LINE}"))?,
        Answer { par: Some(par), solution, .. } => {
            output::line(format_args!("{label}{PAR_LINE}{par}"))?;
            if let Some(solution) = solution {
                output::line(format_args!("{label}{solution}"))?;
            }
        }
    }
    if args.stats && !output::is_closed() {
        let Stats { engine, visited, time } = stats;
        let milliseconds = time.as_secs_f64() * 1000.0;
        output::note(format!(
            "{label}engine {engine}, {visited} positions visited, {milliseconds:.3} ms"
        ));
    }
    Ok(())
}
