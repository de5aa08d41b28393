//! The system's Open and Save As dialogs.

use std::{
    io,
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use super::{read_file, write_file};
use crate::platform::{FileKind, PickedFile, SavedFile};

/// Asks for a file and reads it. `None` if the player cancels.
pub async fn open_dialog((kind, extensions): FileKind) -> io::Result<Option<PickedFile>> {
    let dialog =
        AsyncFileDialog::new().add_filter(kind, extensions).add_filter("All files", &["*"]);
    let Some(file) = answer(dialog.pick_file()).await? else { return Ok(None) };
    let bytes = read_file(file.path())?;
    Ok(Some(PickedFile { name: file.file_name(), path: Some(file.path().to_owned()), bytes }))
}

/// Asks where to save, and writes `text` there. `None` if the player cancels.
pub async fn save_dialog(
    (kind, extensions): FileKind,
    suggested_name: String,
    text: String,
) -> io::Result<Option<SavedFile>> {
    let dialog = AsyncFileDialog::new().add_filter(kind, extensions).set_file_name(suggested_name);
    let Some(file) = answer(dialog.save_file()).await? else { return Ok(None) };
    write_file(file.path(), text)?;
    Ok(Some(SavedFile { name: file.file_name(), path: Some(file.path().to_owned()) }))
}

/// Where it has no dialog to show, rfd answers as if cancelled, but sooner than a person can.
async fn answer(
    dialog: impl Future<Output = Option<FileHandle>>,
) -> io::Result<Option<FileHandle>> {
    const QUICKEST_PERSON: Duration = Duration::from_millis(250);
    let asked = Instant::now();
    match dialog.await {
        None if asked.elapsed() < QUICKEST_PERSON => Err(io::Error::new(
            io::ErrorKind::Unsupported,
            "no file dialog opened; on Linux it needs xdg-desktop-portal or zenity",
        )),
        file => Ok(file),
    }
}
