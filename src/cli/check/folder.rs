//! The levels in a folder.

use std::{collections::HashSet, path::Path};

use walkdir::{DirEntry, WalkDir};

use crate::cli::{outcome::Error, source::Source};

/// A folder's `.ron` files at any depth, sorted by path. Any other source stands for itself.
pub fn expand(source: &Source) -> Vec<Result<Source, Error>> {
    // By its spelling, since a folder may be named like a campaign number.
    let typed = source.as_typed();
    let folder = match source {
        Source::File(path) => path.as_path(),
        Source::Campaign(_) => Path::new(&*typed),
        Source::Stdin | Source::Code(_) => return vec![Ok(source.clone())],
    };
    if !folder.is_dir() {
        return vec![Ok(source.clone())];
    }
    let mut found = walk(folder);
    if found.is_empty() {
        // Most likely the wrong folder, and a check of nothing must not pass.
        found.push(Err(Error::about(source, "the folder has no .ron files")));
    }
    found
}

fn walk(folder: &Path) -> Vec<Result<Source, Error>> {
    // Links may lead to one folder by many routes; it is entered by the first alone.
    let mut entered = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        let path = entry.path();
        (entry.depth() == 0 || !is_hidden(path))
            && (!entry.file_type().is_dir()
                || entered.insert(path.canonicalize().unwrap_or_else(|_| path.into())))
    };
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let found = entries.filter_entry(is_wanted).filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_level(entry.path()) => {
            Some(Ok(Source::File(entry.into_path())))
        }
        Ok(_) => None,
        // A loop has no `io_error`. A broken link matters only if it was meant to be a level.
        Err(error) => {
            let (path, cause) = (error.path().unwrap_or(folder), error.io_error()?);
            let matters = !is_hidden(path) && (is_level(path) || path.is_dir());
            (matters || path == folder).then(|| Err(Error::about(path.display(), cause)))
        }
    });
    found.collect()
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Version control, editors' lock files and macOS's `._` files all begin with a dot.
fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
