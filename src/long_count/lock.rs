//! Keeps a second run away from a checkpoint that is in use.
//!
//! Each save replaces the checkpoint by a new file, so a lock on the checkpoint itself would not last.
//! The lock is on an empty `FILE.lock` beside it. The system frees it however the process ends.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use gridwright_text::{printable, say};
use same_file::Handle;

use crate::console::Console;
use crate::failure::Failure;
use crate::{TEXTS, atomic_file};

/// The sole use of a checkpoint, until this is dropped.
pub(super) struct Lock {
    path: PathBuf,
    handle: Handle,
}

impl Lock {
    /// Fails at once if another run has the lock.
    pub(super) fn take(checkpoint: &Path, console: &Console) -> Result<Self, Failure> {
        let file = printable(&checkpoint.to_string_lossy());
        let cannot_write = |error| Failure::cannot_write(checkpoint, &error);
        // Links are followed, so that every name of the checkpoint leads to the same lock.
        let path = atomic_file::resolve(checkpoint)
            .map_err(cannot_write)?
            .with_added_extension("lock");
        loop {
            let handle = open(&path).map_err(cannot_write)?;
            match handle.as_file().try_lock() {
                Ok(()) if is_at(&path, &handle).map_err(cannot_write)? => {}
                // The last holder removed this file after we opened it, so its lock keeps nobody out.
                Ok(()) => continue,
                Err(TryLockError::WouldBlock) => {
                    return Err(Failure::Usage(say!(TEXTS, "checkpoint-in-use", file)));
                }
                // Some cluster file systems have no locks, and long counts are run just there.
                Err(TryLockError::Error(error)) => {
                    console.note(&say!(
                        TEXTS,
                        "checkpoint-not-locked",
                        file,
                        cause = error.to_string()
                    ));
                }
            }
            return Ok(Self { path, handle });
        }
    }
}

impl Drop for Lock {
    /// Removes the file while it is still locked, so that it cannot be another run's by then.
    fn drop(&mut self) {
        // A file with contents is the user's, and only happens to have this name.
        if self
            .handle
            .as_file()
            .metadata()
            .is_ok_and(|metadata| metadata.len() == 0)
        {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

fn open(path: &Path) -> io::Result<Handle> {
    let for_writing = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path);
    // One that another user's run left behind may be read-only. That is enough for a lock on a local disk.
    let file = for_writing.or_else(|error| File::open(path).map_err(|_| error))?;
    Handle::from_file(file)
}

/// Whether the path still leads to the open file.
fn is_at(path: &Path, handle: &Handle) -> io::Result<bool> {
    match Handle::from_path(path) {
        Ok(found) => Ok(found == *handle),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}
