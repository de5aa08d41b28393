//! Versioned RON files, each with a spare copy, that are never overwritten unread.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Store;
use crate::platform::{FILE_LIMIT, reason};

/// The version of every stored file. Adding a field that has a default does not change it.
const FORMAT: u32 = 1;

/// The name of the window's settings, which an export includes.
pub const SETTINGS_FILE: &str = "settings.ron";

/// A value that has a file of its own, such as the settings.
pub trait Stored: Serialize + DeserializeOwned + Default {
    /// The file's name, such as `settings.ron`.
    const NAME: &'static str;
}

/// What could be read. Loading never fails.
#[derive(Clone, Debug)]
pub struct Loaded<T> {
    pub value: T,
    /// What was wrong and what was done about it, for the player, one line a file.
    pub notice: Option<String>,
}

impl<T> Loaded<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Loaded<U> {
        Loaded { value: change(self.value), notice: self.notice }
    }
}

impl<T> FromIterator<Loaded<T>> for Loaded<Vec<T>> {
    fn from_iter<I: IntoIterator<Item = Loaded<T>>>(parts: I) -> Self {
        let (value, notices): (_, Vec<_>) =
            parts.into_iter().map(|part| (part.value, part.notice)).unzip();
        Self { value, notice: joined(notices) }
    }
}

pub(super) fn joined(notices: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    notices.into_iter().flatten().reduce(|all, next| all + "\n" + &next)
}

/// A save that failed. What was stored before it is whole.
#[derive(Debug, thiserror::Error)]
#[error("could not save {name}: {}", reason(cause))]
pub struct SaveError {
    pub name: String,
    pub cause: io::Error,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    data: T,
}

/// What a stored file turns out to hold.
pub(super) enum Found<T> {
    Nothing,
    Good(T),
    Newer,
    Damaged { bytes: Vec<u8>, why: String },
}

impl Store {
    /// The stored value, else its last good copy, else the default.
    pub fn load<T: Stored>(&self) -> Loaded<T> {
        self.load_named(T::NAME).map(Option::unwrap_or_default)
    }

    pub fn save<T: Stored>(&self, value: &T) -> Result<(), SaveError> {
        let text = encode(value).map_err(|cause| self.failed(T::NAME, cause))?;
        self.save_document::<T>(T::NAME, text)
    }

    pub(super) fn save_document<T: DeserializeOwned>(
        &self,
        name: &'static str,
        text: String,
    ) -> Result<(), SaveError> {
        self.memory().documents.insert(name, text.clone());
        self.update(name, |_: Option<T>| Ok(text))?;
        self.memory().documents.remove(name);
        Ok(())
    }

    pub(super) fn load_named<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
    ) -> Loaded<Option<T>> {
        let trouble = match self.find(name) {
            Ok(Found::Nothing) => return Loaded { value: None, notice: None },
            Ok(Found::Good(value)) => return Loaded { value: Some(value), notice: None },
            Ok(Found::Newer) => "was made by a newer version, and is left as it is".to_owned(),
            Ok(Found::Damaged { bytes, why }) => match self.mend::<T>(name) {
                Ok(()) => format!("is damaged ({why}), and is kept as {}", aside(name, &bytes)),
                Err(_) => format!("is damaged ({why})"),
            },
            Err(error) => format!("cannot be read ({})", reason(&error)),
        };
        let (value, remedy) = match self.find(&spare(name)) {
            Ok(Found::Good(value)) => (Some(value), "Using the last good copy"),
            _ => (None, "There is no good copy, so the game goes on without it"),
        };
        Loaded { value, notice: Some(format!("{} {trouble}. {remedy}.", self.describe(name))) }
    }

    /// Replaces a file with the text that `change` makes of its present value, under the lock.
    pub(super) fn update<T: DeserializeOwned>(
        &self,
        name: &str,
        change: impl FnOnce(Option<T>) -> io::Result<String>,
    ) -> Result<(), SaveError> {
        let outcome = self.storage.locked(|| {
            let (value, is_ours) = self.take_stock(name)?;
            let text = change(value)?;
            // A newer version's file stays in place for it, and this one lives on its spare copy.
            if is_ours {
                self.storage.write(name, &text)?;
            }
            self.storage.write(&spare(name), &text)
        });
        outcome.map_err(|cause| self.failed(name, cause))
    }

    /// Removes a file and its spare copy if the value `is_spent`. What cannot be read is kept.
    pub(super) fn discard<T: DeserializeOwned>(
        &self,
        name: &str,
        is_spent: impl FnOnce(&T) -> bool,
    ) -> Result<(), SaveError> {
        if matches!(self.storage.read(name, FILE_LIMIT), Ok(None)) {
            return Ok(());
        }
        let outcome = self.storage.locked(|| {
            let (value, is_ours) = self.take_stock(name)?;
            if !value.as_ref().is_none_or(is_spent) {
                return Ok(());
            }
            self.storage.remove(&spare(name))?;
            if is_ours { self.storage.remove(name) } else { Ok(()) }
        });
        outcome.map_err(|cause| self.failed(name, cause))
    }

    pub(super) fn failed(&self, name: &str, cause: io::Error) -> SaveError {
        SaveError { name: self.describe(name), cause }
    }

    /// Puts the spare copy in a damaged file's place, so that the player is told only once.
    fn mend<T: Serialize + DeserializeOwned>(&self, name: &str) -> io::Result<()> {
        self.storage.locked(|| match self.take_stock::<T>(name)? {
            (Some(value), true) => self.storage.write(name, encode(&value)?),
            (None, true) => self.storage.remove(name),
            (_, false) => Ok(()),
        })
    }

    /// The value to build on, and whether the file may be replaced. Whatever is damaged is copied
    /// aside first. The caller holds the lock.
    fn take_stock<T: DeserializeOwned>(&self, name: &str) -> io::Result<(Option<T>, bool)> {
        let is_ours = match self.find_and_preserve(name)? {
            Found::Nothing => return Ok((None, true)),
            Found::Good(value) => return Ok((Some(value), true)),
            Found::Newer => false,
            Found::Damaged { .. } => true,
        };
        match self.find_and_preserve(&spare(name))? {
            Found::Good(value) => Ok((Some(value), is_ours)),
            Found::Newer => Err(io::Error::other("it was made by a newer version")),
            Found::Nothing | Found::Damaged { .. } => Ok((None, is_ours)),
        }
    }

    fn find_and_preserve<T: DeserializeOwned>(&self, name: &str) -> io::Result<Found<T>> {
        let found = self.find(name)?;
        if let Found::Damaged { bytes, .. } = &found {
            self.storage.write(&aside(name, bytes), bytes)?;
        }
        Ok(found)
    }

    fn find<T: DeserializeOwned>(&self, name: &str) -> io::Result<Found<T>> {
        Ok(self.storage.read(name, FILE_LIMIT)?.map_or(Found::Nothing, decode))
    }
}

pub(super) fn encode(data: &impl Serialize) -> io::Result<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(3).indentor("  ").new_line("\n");
    let text = ron::ser::to_string_pretty(&Envelope { format: FORMAT, data }, style);
    Ok(text.map_err(io::Error::other)? + "\n")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: Vec<u8>) -> Found<T> {
    #[derive(Deserialize)]
    struct FormatOnly {
        format: u64,
    }

    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    let why = match ron::from_str::<Envelope<T>>(&text) {
        _ if malformed => "it is not text".to_owned(),
        _ if text.is_empty() => "it is empty".to_owned(),
        Ok(Envelope { format, .. }) if format > FORMAT => return Found::Newer,
        Ok(Envelope { data, .. }) => return Found::Good(data),
        Err(_) if ron::from_str(&text).is_ok_and(|it: FormatOnly| it.format > FORMAT.into()) => {
            return Found::Newer;
        }
        // ron's own words would quote the file, control codes and all.
        Err(error) => format!("at line {}", error.span.end.line),
    };
    Found::Damaged { bytes, why }
}

/// The format is in the name, so that a newer version leaves this one's copy alone.
fn spare(name: &str) -> String {
    format!("{name}.v{FORMAT}.bak")
}

/// Named by content, so that one damaged file never replaces another.
fn aside(name: &str, bytes: &[u8]) -> String {
    format!("{name}.damaged-{}", &blake3::hash(bytes).to_hex()[..12])
}
