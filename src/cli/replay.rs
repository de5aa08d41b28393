//! `emberbros replay`: plays a solution through the rules, without the solver.

use super::{
    outcome::{Error, Outcome, Status},
    output,
    solve::{IMPOSSIBLE_LINE, PAR_LINE},
    source::{self, Source},
};
use crate::puzzle::{Board, Brother, Glyph, Move, Position, Solution, rules};

/// Drawn where the brothers share a cell.
const BOTH: char = '&';

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  emberbros replay maze.txt 'L:s M:nn L:nnn M:ww'
  emberbros solve 1-3 --moves | emberbros replay --show 1-3 -")]
pub struct Args {
    /// Draw the board after each stretch of moves by one brother
    #[arg(long)]
    show: bool,
    /// A path, `-`, a share code or a campaign number
    #[arg(value_hint = clap::ValueHint::FilePath)]
    level: Source,
    /// Moves such as `L:s M:nn`, or `-` for standard input
    #[arg(required = true)]
    solution: Vec<String>,
}

pub fn run(args: &Args) -> Outcome {
    let from_stdin = args.solution == ["-"];
    if from_stdin && args.level == Source::Stdin {
        return Err(Error::new("only one of the level and the solution can be standard input"));
    }
    let level = args.level.level()?;
    let solution = if from_stdin {
        read_solution()?
    } else {
        args.solution.join(" ").parse().map_err(Error::new)?
    };

    let (board, mut position, mut count) = (&level.board, level.start, 0);
    if args.show {
        output::line(format_args!("Start\n{}", draw(board, position)))?;
    }
    for stretch in solution.stretches() {
        for &step in stretch {
            count += 1;
            match rules::apply(board, position, step) {
                Ok(next) => position = next,
                Err(why) => {
                    let step = describe(board, position, step);
                    output::line(format_args!("Move {count} ({step}) is refused: {why}"))?;
                    return Ok(Status::Fault);
                }
            }
        }
        if args.show && !output::is_closed() {
            output::line(format_args!("{}\n{}", Solution(stretch.into()), draw(board, position)))?;
        }
    }

    let moves = format!("{count} {}", if count == 1 { "move" } else { "moves" });
    let away = Brother::BOTH.into_iter().filter(|&brother| position.of(brother) != board.exit());
    let (verdict, status) = match away.collect::<Vec<_>>()[..] {
        [] => (format!("Wins in {moves}"), Status::Done),
        [one] => {
            (format!("No win after {moves}: {} is not on the exit", one.name()), Status::Fault)
        }
        _ => (format!("No win after {moves}: neither brother is on the exit"), Status::Fault),
    };
    output::line(verdict)?;
    Ok(status)
}

/// Also takes all that `solve --moves` prints, so that the two can be piped.
fn read_solution() -> Result<Solution, Error> {
    let bytes = source::read_stdin("a solution such as `L:s M:nn`")?;
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if malformed {
        return Err(Error::new("the solution is not text"));
    }
    if text.starts_with(IMPOSSIBLE_LINE) {
        return Err(Error::new(
            "there is no solution to replay: `solve` found the level impossible",
        ));
    }
    let after_par = text.strip_prefix(PAR_LINE).and_then(|rest| rest.split_once('\n'));
    after_par.map_or(&*text, |(_, moves)| moves).parse().map_err(Error::new)
}

fn describe(board: &Board, position: Position, step: Move) -> String {
    let (x, y) = board.tiles().xy(position.of(step.brother));
    format!("{} at row {}, column {}", Solution(vec![step]), y + 1, x + 1)
}

fn draw(board: &Board, position: Position) -> String {
    let mut picture = board.tiles().map(|&tile| Glyph::Tile(tile).to_char());
    let [m, l] = position.cells;
    for brother in Brother::BOTH {
        picture[position.of(brother)] = if m == l { BOTH } else { brother.letter() };
    }
    picture.rows().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
