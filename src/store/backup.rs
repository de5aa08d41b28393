//! All of a player's saved data as one file, and merging such a file in.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
};

use serde::{Deserialize, Serialize};

use super::{
    DraftId, KeptDraft, Loaded, MOST_OTHER_RUNS, Origin, Place, Records, SETTINGS_FILE, SaveError,
    SavedRun, Store, Stored, campaign,
    document::{Found, decode, encode, joined},
    drafts::WrittenDraft,
    my_levels::safe_entry,
};
use crate::{
    platform::{self, FILE_LIMIT},
    puzzle::format::printable,
};

pub const BACKUP_EXTENSION: &str = "emberbros";

/// Everything that a player has made.
#[derive(Serialize, Deserialize)]
pub struct Backup {
    records: Records,
    runs: Vec<SavedRun>,
    drafts: Vec<WrittenDraft>,
    /// The text of each entry of My levels.
    levels: BTreeMap<String, String>,
    /// The text of the settings' file, which only the window understands.
    settings: Option<String>,
}

/// Why a backup cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a whole export of Ember Brothers' saved data ({0})")]
    Damaged(String),
    #[error("it was made by a newer version of Ember Brothers; update the game")]
    Newer,
    #[error("the saved data is larger than the limit of {} MiB", FILE_LIMIT >> 20)]
    TooLarge,
}

/// How much a backup holds, or how much of it was new. It displays as a list in words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub records: usize,
    pub runs: usize,
    pub levels: usize,
    pub drafts: usize,
    /// Runs that were not imported, because they would have pushed out the player's own.
    pub left_out: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { records, runs, levels, drafts, left_out } = *self;
        let counts = [(records, "record"), (runs, "run"), (levels, "level"), (drafts, "draft")];
        let words: Vec<_> = counts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
            .collect();
        f.write_str(&if words.is_empty() {
            "no records, runs or levels".into()
        } else {
            words.join(", ")
        })?;
        if left_out > 0 {
            write!(f, " (no room for {left_out} more of the runs: {MOST_OTHER_RUNS} are kept)")?;
        }
        Ok(())
    }
}

impl Backup {
    pub fn read(bytes: Vec<u8>) -> Result<Self, BackupError> {
        match decode(bytes) {
            Found::Good(backup) => Ok(backup),
            Found::Newer => Err(BackupError::Newer),
            Found::Damaged { why, .. } => Err(BackupError::Damaged(why)),
            Found::Nothing => Err(BackupError::Damaged("it is empty".into())),
        }
    }

    /// Refused if it could not be read again.
    pub fn to_text(&self) -> Result<String, BackupError> {
        encode(self)
            .ok()
            .filter(|text| text.len() as u64 <= FILE_LIMIT)
            .ok_or(BackupError::TooLarge)
    }

    /// What to call a backup made today.
    pub fn file_name() -> String {
        format!("saved-{}.{BACKUP_EXTENSION}", platform::today())
    }

    pub fn tally(&self) -> Tally {
        Tally {
            records: self.records.iter().len(),
            runs: self.runs.len(),
            levels: self.levels.len(),
            drafts: self.drafts.len(),
            left_out: 0,
        }
    }

    pub fn settings<T: Stored>(&self) -> Option<T> {
        match decode(self.settings.clone()?.into_bytes()) {
            Found::Good(settings) => Some(settings),
            _ => None,
        }
    }
}

impl Store {
    /// The notice names whatever had to be left out.
    pub fn export(&self) -> Loaded<Backup> {
        let (records, runs, drafts) = (self.load_records(), self.runs(), self.drafts());
        let levels: Loaded<Vec<_>> =
            self.my_level_names().map(|name| self.exported_level(name)).collect();
        let stored = self.storage.read(SETTINGS_FILE, FILE_LIMIT).ok().flatten();
        let unsaved = self.memory().documents.get(SETTINGS_FILE).cloned();
        let written = |KeptDraft { kept_at, draft, .. }| WrittenDraft { kept_at, draft };
        let value = Backup {
            records: records.value,
            runs: runs.value.into_iter().filter(SavedRun::is_unfinished).collect(),
            drafts: drafts.value.into_iter().map(written).collect(),
            levels: levels.value.into_iter().flatten().collect(),
            settings: unsaved.or(stored.as_deref().map(Place::decode)),
        };
        Loaded {
            value,
            notice: joined([records.notice, runs.notice, drafts.notice, levels.notice]),
        }
    }

    fn exported_level(&self, name: String) -> Loaded<Option<(String, String)>> {
        let why = match self.read_my_level(&name) {
            Ok(bytes) => match encoding_rs::UTF_8.decode(&bytes) {
                (text, _, false) => {
                    return Loaded { value: Some((name, text.into())), notice: None };
                }
                _ => "it is not text".into(),
            },
            Err(error) => platform::reason(&error),
        };
        Loaded { value: None, notice: Some(format!("{} is left out: {why}.", printable(&name))) }
    }

    /// Adds what the backup has and this store lacks, and replaces nothing. So it is safe to
    /// repeat, also after a failure.
    pub fn import(&self, backup: &Backup) -> Result<Tally, SaveError> {
        let mut better = self.load_records().value.bettered_by(&backup.records);
        better.drop_false_wins();
        let mut added = Tally { records: better.iter().len(), ..Tally::default() };
        self.save_records(better)?;

        let entries = self.import_levels(backup, &mut added)?;
        // A path means another file on this machine, which Save must not write over.
        let entry_here = |place: Option<Place>| match place? {
            Place::MyLevel(entry) => entries.get(&entry).cloned().map(Place::MyLevel),
            Place::File(_) => None,
        };
        let (own, mine) = (self.runs().value, self.my_levels_by_key());
        let is_other =
            |run: &SavedRun| campaign::number_of(run.key).is_none() && !mine.contains_key(&run.key);
        let others = own.iter().filter(|run| run.is_unfinished() && is_other(run)).count();
        let mut room = 0..MOST_OTHER_RUNS.saturating_sub(others);
        for mut run in backup.runs.iter().cloned() {
            if is_other(&run) && own.iter().all(|own| own.key != run.key) && room.next().is_none() {
                added.left_out += 1;
                continue;
            }
            if let Some(place) = run.origin.place() {
                run.origin = entry_here(Some(place)).map_or(Origin::Shared, Origin::from);
            }
            run.earlier_origins.retain(|origin| origin.place().is_none());
            added.runs += usize::from(self.merge_run(&run.whole())?);
        }

        let own = self.drafts().value;
        for WrittenDraft { kept_at, draft } in &backup.drafts {
            if own.iter().all(|kept| kept.draft.text != draft.text) {
                let mut draft = draft.clone();
                draft.place = entry_here(draft.place);
                draft.on_disk.take_if(|_| draft.place.is_none());
                self.write_draft(&KeptDraft { id: DraftId::fresh(), kept_at: *kept_at, draft })?;
                added.drafts += 1;
            }
        }

        if let Some(text) = &backup.settings {
            let written =
                self.storage.locked(|| match self.storage.read(SETTINGS_FILE, FILE_LIMIT)? {
                    None => self.storage.write(SETTINGS_FILE, text),
                    Some(_) => Ok(()),
                });
            written.map_err(|cause| self.failed(SETTINGS_FILE, cause))?;
        }
        Ok(added)
    }

    /// Gives the name that each of the backup's entries has here.
    fn import_levels(
        &self,
        backup: &Backup,
        added: &mut Tally,
    ) -> Result<HashMap<String, String>, SaveError> {
        let pack = |entry: &str| entry.rsplit_once('/').map_or("", |(pack, _)| pack).to_lowercase();
        let mut own = HashMap::<_, Vec<String>>::new();
        for (name, text) in self.my_level_names().filter_map(|name| self.exported_level(name).value)
        {
            own.entry((pack(&name), text)).or_default().push(name);
        }
        let mut entries = HashMap::new();
        for (name, text) in &backup.levels {
            let wanted = safe_entry(name);
            // An earlier import may have had to give it another name.
            let entry = match own.get_mut(&(pack(&wanted), text.clone())).and_then(Vec::pop) {
                Some(entry) => entry,
                None => self.add_entry(&wanted, text).inspect(|_| added.levels += 1)?,
            };
            entries.insert(name.clone(), entry);
        }
        Ok(entries)
    }
}
