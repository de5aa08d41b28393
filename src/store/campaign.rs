//! The built-in levels: `levels/NN-chapter/NN-name.ron`, in the order of their names.

use std::{
    collections::HashMap,
    fmt,
    str::FromStr,
    sync::{Arc, LazyLock},
};

use include_dir::{Dir, File, include_dir};

use super::LevelKey;
use crate::puzzle::{Level, format};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The levels of one folder.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// From the folder's name: `06-taking-turns` is "Taking Turns".
    pub title: String,
    pub levels: Vec<Arc<Level>>,
}

/// A level's place in the campaign, written `1-3`. Both parts count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number {
    pub chapter: usize,
    pub level: usize,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.chapter, self.level)
    }
}

/// Text that does not have the form of a [`Number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a campaign number is a chapter and a level, such as 1-3")]
pub struct NotANumber;

/// Only the form is checked, so the campaign is not read.
impl FromStr for Number {
    type Err = NotANumber;

    fn from_str(text: &str) -> Result<Self, NotANumber> {
        match text.split_once('-').map(|(chapter, level)| (chapter.parse(), level.parse())) {
            Some((Ok(chapter), Ok(level))) => Ok(Self { chapter, level }),
            _ => Err(NotANumber),
        }
    }
}

/// The whole campaign, read at the first call.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| read_chapters(&FILES));
    &CHAPTERS
}

/// Every level, in the order of play.
pub fn levels() -> impl Iterator<Item = (Number, &'static Arc<Level>)> {
    (1..).zip(chapters()).flat_map(|(chapter, Chapter { levels, .. })| {
        (1..).map(move |level| Number { chapter, level }).zip(levels)
    })
}

pub fn level(number: Number) -> Option<&'static Arc<Level>> {
    chapters().get(number.chapter.checked_sub(1)?)?.levels.get(number.level.checked_sub(1)?)
}

/// The level that follows, which may open the next chapter. `None` after the last.
pub fn next(number: Number) -> Option<Number> {
    levels().map(|(later, _)| later).find(|&later| later > number)
}

/// Where the level with this key is in the campaign.
pub fn number_of(key: LevelKey) -> Option<Number> {
    static NUMBERS: LazyLock<HashMap<LevelKey, Number>> =
        LazyLock::new(|| levels().map(|(number, level)| (LevelKey::of(level), number)).collect());
    NUMBERS.get(&key).copied()
}

fn read_chapters(root: &Dir) -> Vec<Chapter> {
    let mut folders: Vec<_> = root.dirs().collect();
    folders.sort_by_key(|folder| folder.path());
    let chapters = folders.into_iter().map(|folder| {
        let mut files: Vec<_> = folder.files().filter(|file| is_level(file)).collect();
        files.sort_by_key(|file| file.path());
        let levels = files.into_iter().map(read_level).collect();
        Chapter { title: title(&folder.path().to_string_lossy()), levels }
    });
    chapters.filter(|chapter| !chapter.levels.is_empty()).collect()
}

/// Leaves out what text editors drop beside the levels.
fn is_level(file: &File) -> bool {
    let name = file.path().file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".ron") && !name.starts_with('.')
}

fn read_level(file: &File) -> Arc<Level> {
    let name = format!("levels/{}", file.path().display());
    // These bytes are fixed when the game is built, and the tests read them all.
    let level = format::read_level(&name, file.contents());
    Arc::new(level.unwrap_or_else(|error| panic!("a built-in level is broken:\n{error}")))
}

fn title(folder: &str) -> String {
    const MINOR: [&str; 8] = ["a", "and", "at", "in", "of", "on", "the", "to"];
    let words = folder.trim_start_matches(|c: char| c.is_ascii_digit()).split('-');
    let words = words.filter(|word| !word.is_empty()).enumerate().map(|(index, word)| {
        if index > 0 && MINOR.contains(&word) {
            return word.to_owned();
        }
        let (first, rest) = word.split_at(word.ceil_char_boundary(1));
        first.to_uppercase() + rest
    });
    words.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    #[test]
    fn folders_become_titled_chapters_in_order() {
        const fn file(path: &'static str, text: &'static str) -> DirEntry<'static> {
            DirEntry::File(File::new(path, text.as_bytes()))
        }
        const MAP: &str = r#"(map: ["MSL"])"#;
        static LATE: [DirEntry; 4] = [
            file("10-the-end-of-it/02-b.ron", MAP),
            file("10-the-end-of-it/01-a.ron", MAP),
            file("10-the-end-of-it/.#01-a.ron", "an editor's lock"),
            file("10-the-end-of-it/notes.md", "not a level"),
        ];
        static EARLY: [DirEntry; 1] = [file("02-élan/01-c.ron", MAP)];
        static FOLDERS: [DirEntry; 3] = [
            DirEntry::Dir(Dir::new("10-the-end-of-it", &LATE)),
            DirEntry::Dir(Dir::new("05-empty", &[])),
            DirEntry::Dir(Dir::new("02-élan", &EARLY)),
        ];
        let chapters = read_chapters(&Dir::new("", &FOLDERS));
        let titles: Vec<_> = chapters.iter().map(|chapter| &chapter.title).collect();
        assert_eq!(titles, ["Élan", "The End of It"]);
        let names: Vec<_> = chapters[1].levels.iter().map(|level| &level.about.name).collect();
        assert_eq!(names, ["01-a", "02-b"]);
    }
}
