//! Generated levels as files, made on every core.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{outcome::Error, output, parallel};
use crate::{
    generator::{self, GenerateError, Options},
    puzzle::{
        Level, Turns,
        format::{self, Comments, printable},
    },
};

/// The gap between one level's seed and the next's, so that batches from seeds 1 and 2 differ.
const SEED_STEP: u64 = 10_000_000_000;
/// After this many seeds in a row give nothing new, the options are taken to have no more.
const MOST_MISSES: u32 = 40;
/// A failed search takes far longer than one that finds a repeat, so it counts as several misses.
const MISSES_FOR_A_FAILURE: u32 = 10;

/// A level as RON, under a comment with the command that makes it again.
pub fn file_text(level: &Level, options: &Options) -> String {
    let Options { difficulty, width, height, colours, ice, arrows, vents, turns, seed } = *options;
    let alternate = turns == Turns::Alternate;
    let flags =
        [(ice, " --ice"), (arrows, " --arrows"), (vents, " --vents"), (alternate, " --alternate")];
    let flags: String = flags.into_iter().filter_map(|(on, flag)| on.then_some(flag)).collect();
    let command = format!(
        "emberbros generate --difficulty {difficulty} --size {width}x{height} \
         --colours {colours}{flags} --seed {seed}"
    );
    format::to_ron(&level.to_draft(), &Comments::from_plain_text(&command))
}

/// Writes `count` levels, no two alike. Seeds are taken in order, whichever thread finishes
/// first, so the files do not depend on the number of cores.
pub fn write(first: &Options, count: u32, folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|why| {
        Error::about(folder.display(), format_args!("cannot be used as a folder: {why}"))
    })?;
    let (count, digits) = (count as usize, count.to_string().len().max(2));
    let mut seeds = (0..).map(|at: u64| first.seed.wrapping_add(at * SEED_STEP));
    let (mut seen, mut misses) = (HashSet::new(), 0);
    let bar = output::progress_bar(count);

    while seen.len() < count {
        let wanted = seeds.by_ref().take(count - seen.len());
        let round: Vec<Options> = wanted.map(|seed| Options { seed, ..*first }).collect();
        let take = |options: &Options, made: Result<Level, GenerateError>| {
            match made {
                Ok(level) if seen.insert(level.to_draft().canonical().map) => {
                    let name = level.about.name.to_lowercase().replace(' ', "-");
                    let stem = format!("{:0digits$}-{name}", seen.len());
                    let path = save(folder, &stem, &file_text(&level, options))?;
                    bar.suspend(|| output::line(printable(&path.to_string_lossy())))?;
                    bar.inc(1);
                    misses = 0;
                }
                Ok(_) => misses += 1,
                Err(error) if seen.is_empty() => return Err(Error::new(error)),
                Err(_) => misses += MISSES_FOR_A_FAILURE,
            }
            if misses < MOST_MISSES {
                return Ok(());
            }
            Err(Error::new(format_args!(
                "wrote {} of {count} levels, then found no new one; choose a larger size",
                seen.len()
            )))
        };
        parallel::in_order(&round, generator::generate, take)?;
    }
    Ok(())
}

/// Never replaces a file. One that already holds this text is kept, so a batch can be run again
/// after an interruption; for any other, the name gains a number.
fn save(folder: &Path, stem: &str, text: &str) -> Result<PathBuf, Error> {
    let (mut path, mut copy) = (folder.join(format!("{stem}.ron")), 1);
    loop {
        let written = File::create_new(&path).and_then(|mut file| {
            // Half a level is worse than none; if it cannot be removed, the first error says enough.
            file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))
        });
        match written {
            Err(why) if why.kind() != io::ErrorKind::AlreadyExists => {
                return Err(Error::about(path.display(), format_args!("cannot be written: {why}")));
            }
            Err(_) if !holds(&path, text) => {
                copy += 1;
                path = folder.join(format!("{stem}-{copy}.ron"));
            }
            _ => return Ok(path),
        }
    }
}

fn holds(path: &Path, text: &str) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
