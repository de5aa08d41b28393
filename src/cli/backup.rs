//! `emberbros export` and `import`: the player's saved data as one file.

use std::path::Path;

use super::{
    outcome::{Error, Outcome, Status},
    output,
};
use crate::{
    platform::{self, reason},
    store::{Backup, Loaded, Store},
};

pub fn export(file: &Path) -> Outcome {
    let failed = |why: &dyn std::fmt::Display| Error::about(file.display(), why);
    if file.symlink_metadata().is_ok() {
        return Err(failed(&"it exists already; choose another name"));
    }
    let Loaded { value: backup, notice } = Store::usual().export();
    notice.iter().flat_map(|notice| notice.lines()).for_each(output::note);
    let text = backup.to_text().map_err(Error::new)?;
    platform::write_file(file, text).map_err(|error| failed(&reason(&error)))?;
    output::line(format_args!("Exported {}", backup.tally()))?;
    Ok(Status::Done)
}

pub fn import(file: &Path) -> Outcome {
    let failed = |why: &dyn std::fmt::Display| Error::about(file.display(), why);
    let bytes = platform::read_file(file).map_err(|error| failed(&reason(&error)))?;
    let backup = Backup::read(bytes).map_err(|why| failed(&why))?;
    let added = Store::usual().import(&backup).map_err(Error::new)?;
    output::line(format_args!("Added {added}"))?;
    Ok(Status::Done)
}
