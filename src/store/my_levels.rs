//! The player's own levels: one folder, with sub-folders as packs.

use std::{
    collections::{BTreeMap, HashSet},
    io,
    path::PathBuf,
    sync::Arc,
};

use super::{Place, SaveError, Store};
use crate::puzzle::{Level, format};

const FOLDER: &str = "levels";

/// Over ten times the file of the largest map that the window plays.
const SIZE_LIMIT: u64 = 1 << 20;

/// The longest stem of a new file, in bytes: well within every file system's 255.
const LONGEST_STEM: usize = 60;

/// How many folders deep a listing is sure to look.
const DEEPEST_PACK: usize = 4;

/// The levels of one folder, in the order of their file names.
#[derive(Clone, Debug)]
pub struct Pack {
    /// The folder's path within My levels; empty for the levels that are in no pack.
    pub name: String,
    pub entries: Vec<Entry>,
}

/// One file of My levels.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its path within My levels, such as `pack/first-try.ron`.
    pub name: String,
    /// The level, or the whole report of what is wrong with the file.
    pub level: Result<Arc<Level>, String>,
}

impl Entry {
    pub fn place(&self) -> Place {
        Place::MyLevel(self.name.clone())
    }
}

/// Reads a level that the window can show; the error is the whole report.
pub fn read_playable(source_name: &str, bytes: &[u8]) -> Result<Level, String> {
    let level = format::read_level(source_name, bytes).map_err(|error| error.to_string())?;
    crate::puzzle::limits::fit_window(level.board.tiles())
        .map_err(|error| format!("{}: {error}", format::printable(source_name)))?;
    Ok(level)
}

impl Store {
    /// Reads every `.ron` and `.txt` file. Loose levels come first, then the packs by name.
    pub fn my_levels(&self) -> Vec<Pack> {
        let mut packs = BTreeMap::<String, Vec<Entry>>::new();
        for name in self.my_level_names() {
            let level = match self.read_my_level(&name) {
                Ok(bytes) => read_playable(&name, &bytes),
                Err(error) => Err(Place::MyLevel(name.clone()).unreadable(&error)),
            };
            let pack = name.rsplit_once('/').map_or("", |(pack, _)| pack).to_owned();
            packs.entry(pack).or_default().push(Entry { name, level: level.map(Arc::new) });
        }
        packs.into_iter().map(|(name, entries)| Pack { name, entries }).collect()
    }

    /// Where to put files for My levels, if the platform has files. It may not exist yet.
    pub fn my_levels_folder(&self) -> Option<PathBuf> {
        self.storage.path(FOLDER)
    }

    /// Saves `text` as a new entry, named after the level and replacing no other.
    pub fn add_my_level(&self, level_name: &str, text: &str) -> Result<Place, SaveError> {
        self.add_entry(&file_name_for(level_name), text).map(Place::MyLevel)
    }

    /// Saves `text` under the name that is `wanted` or, if that is taken, with a number added.
    pub(super) fn add_entry(&self, wanted: &str, text: &str) -> Result<String, SaveError> {
        let (stem, extension) = wanted.rsplit_once('.').unwrap_or((wanted, "ron"));
        let added = self.storage.locked(|| {
            // Many file systems ignore case.
            let taken: HashSet<_> =
                self.storage.list(FOLDER).iter().map(|name| name.to_lowercase()).collect();
            let (mut name, mut number) = (wanted.to_owned(), 1);
            // The path finds what a listing does not: a folder, or another spelling of an accent.
            while taken.contains(&name.to_lowercase())
                || self.storage.path(&stored_name(&name)).is_some_and(|path| path.exists())
            {
                number += 1;
                name = format!("{stem}-{number}.{extension}");
            }
            self.storage.write(&stored_name(&name), text)?;
            Ok(name)
        });
        added.map_err(|cause| self.failed(&stored_name(wanted), cause))
    }

    pub(super) fn my_level_names(&self) -> impl Iterator<Item = String> {
        self.storage.list(FOLDER).into_iter().filter(|name| is_level_file(name))
    }

    pub(super) fn read_my_level(&self, entry: &str) -> io::Result<Vec<u8>> {
        let bytes = self.storage.read(&stored_name(entry), SIZE_LIMIT)?;
        bytes.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such file"))
    }
}

pub(super) fn stored_name(entry: &str) -> String {
    format!("{FOLDER}/{entry}")
}

fn is_level_file(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["ron", "txt"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A file name for a level that is safe on every platform: `First Spark!` gives `first-spark.ron`.
pub fn file_name_for(level_name: &str) -> String {
    safe_stem(level_name) + ".ron"
}

/// An entry's name from another machine, changed only as far as it must be to be listed here and
/// to stay inside My levels on every platform.
pub(super) fn safe_entry(name: &str) -> String {
    let safe_part = |part: &str| {
        let device = part.split('.').next().unwrap_or_default().trim_end().to_lowercase();
        let is_plain = (1..=2 * LONGEST_STEM).contains(&part.len())
            && !part.starts_with('.')
            && !part.ends_with(['.', ' '])
            && !part.contains(|c: char| c.is_control() || r#"\:*?"<>|"#.contains(c))
            && !is_windows_device(&device);
        if is_plain { part.to_owned() } else { safe_stem(part) }
    };
    let (stem, extension) =
        name.rsplit_once('.').filter(|_| is_level_file(name)).unwrap_or((name, "ron"));
    let mut parts: Vec<_> = stem.rsplit('/').take(DEEPEST_PACK + 1).map(safe_part).collect();
    parts.reverse();
    format!("{}.{extension}", parts.join("/"))
}

/// Letters and digits of any script, with a hyphen for each run of anything else.
fn safe_stem(level_name: &str) -> String {
    let lower = level_name.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = words.join("-");
    match joined[..joined.floor_char_boundary(LONGEST_STEM)].trim_end_matches('-') {
        "" => "untitled".to_owned(),
        stem if is_windows_device(stem) => format!("{stem}-level"),
        stem => stem.to_owned(),
    }
}

/// Windows reserves these names whatever extension follows.
fn is_windows_device(stem: &str) -> bool {
    let port = stem.strip_suffix(char::is_numeric);
    matches!(stem, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}
