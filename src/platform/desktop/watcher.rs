//! Noticing that a file was saved, however the editor goes about it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::files::link_chain;

/// Long enough for an editor to finish "empty the file, then write it".
const SETTLE: Duration = Duration::from_millis(30);

enum Signal {
    Changed,
    Stop,
}

/// Watches one file until it is dropped.
#[derive(Debug)]
pub struct Watcher(Sender<Signal>);

impl Watcher {
    /// Calls `on_change`, from another thread, soon after the file may have changed: the caller
    /// reads it again and compares. The file need not exist.
    pub fn new(path: &Path, on_change: impl Fn() + Send + 'static) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let (sender, signals) = mpsc::channel();
        let mut watch = watch_folders(&path, sender.clone()).map_err(io::Error::other)?;
        let watcher = Self(sender.clone());
        thread::Builder::new().name("watcher".into()).spawn(move || {
            while let Ok(Signal::Changed) = signals.recv() {
                thread::sleep(SETTLE);
                if signals.try_iter().any(|signal| matches!(signal, Signal::Stop)) {
                    break;
                }
                // The change may have pointed a link elsewhere, or replaced the folder.
                if let Ok(fresh) = watch_folders(&path, sender.clone()) {
                    drop(std::mem::replace(&mut watch, fresh));
                }
                on_change();
            }
        })?;
        Ok(watcher)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // An error means that the thread has ended already.
        let _ = self.0.send(Signal::Stop);
    }
}

/// Watches folders, because a watch on the file itself ends when a save replaces it.
fn watch_folders(path: &Path, sender: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let survey = || link_chain(path).filter_map(|link| nearest_folder(&link)).collect::<Vec<_>>();
    let places = survey();
    let watcher = watch_places(places.clone(), sender.clone());
    // A folder that came or went just now may have slipped past the watch: go round again.
    if survey() != places {
        let _ = sender.send(Signal::Changed);
    }
    watcher
}

/// Each place is a folder, and the one entry in it that matters.
fn watch_places(
    places: Vec<(PathBuf, PathBuf)>,
    sender: Sender<Signal>,
) -> notify::Result<RecommendedWatcher> {
    let (folders, mut relevant): (Vec<_>, Vec<_>) = places.into_iter().unzip();
    relevant.extend_from_slice(&folders);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let matters = event.map_or(true, |event| {
            let touched = event.paths.iter().any(|path| relevant.contains(path));
            event.need_rescan() || (touched && !event.kind.is_access())
        });
        if matters {
            let _ = sender.send(Signal::Changed);
        }
    })?;
    for folder in &folders {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

/// The nearest folder above `path` that exists, and its entry on the way to `path`.
fn nearest_folder(path: &Path) -> Option<(PathBuf, PathBuf)> {
    path.ancestors().find_map(|entry| {
        let folder = entry.parent()?.canonicalize().ok()?;
        let entry = folder.join(entry.file_name()?);
        Some((folder, entry))
    })
}
