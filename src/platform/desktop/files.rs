//! Reading with a limit, and writing all or nothing.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    iter,
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::platform::{FILE_LIMIT, check_size};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Reads a file, pipe or device of up to [`FILE_LIMIT`] bytes. The error does not name the path.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_within(path, FILE_LIMIT)
}

/// Reads standard input, up to [`FILE_LIMIT`] bytes.
pub fn read_stdin() -> io::Result<Vec<u8>> {
    drain(io::stdin().lock(), 0, FILE_LIMIT)
}

pub(super) fn read_within(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size, limit)?;
    drain(file, size, limit)
}

fn drain(source: impl Read, expected: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected as usize);
    let mut source = source.take(limit);
    source.read_to_end(&mut bytes)?;
    if source.limit() == 0 {
        // The byte that proves an input too long is not kept: it would double the buffer.
        let beyond = io::copy(&mut source.into_inner().take(1), &mut io::sink())?;
        check_size(limit + beyond, limit)?;
    }
    Ok(bytes)
}

/// Replaces or creates a file so that a crash leaves either the old contents or the new.
/// A symbolic link stays a link, and the file keeps its permissions.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // A rename would replace these without asking the file itself.
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => return Err(io::Error::other("it is not a regular file")),
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let target = link_chain(path).last();
    let mut file = AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// The path, then what it links to, and so on. Unlike `canonicalize`, the last need not exist.
pub(super) fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1)
}
