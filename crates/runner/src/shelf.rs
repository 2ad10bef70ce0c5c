//! Compiled files that are kept from run to run, under a name made from all that went into them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use crate::languages::EXECUTABLE;

/// The place in the cache for one source.
#[derive(Clone)]
pub(crate) struct Shelf(PathBuf);

impl Shelf {
    pub(crate) fn new(cache: &Path, ingredients: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        // Another release may use other flags, and a home folder may serve several machines.
        let machine = (std::env::consts::OS, std::env::consts::ARCH);
        (env!("CARGO_PKG_VERSION"), machine, ingredients).hash(&mut hasher);
        Self(cache.join(format!("{:016x}", hasher.finish())))
    }

    /// Fails if nothing has been stored.
    pub(crate) fn restore(&self, build_folder: &Path) -> io::Result<()> {
        match copy_compiled(&self.0, build_folder)? {
            0 => Err(io::ErrorKind::NotFound.into()),
            _ => Ok(()),
        }
    }

    /// Another process sees either all the files or none.
    pub(crate) fn store(&self, build_folder: &Path) -> io::Result<()> {
        let cache = self.0.parent().ok_or(io::ErrorKind::NotFound)?;
        std::fs::create_dir_all(cache)?;
        let draft = tempfile::tempdir_in(cache)?;
        copy_compiled(build_folder, draft.path())?;
        std::fs::rename(draft.path(), &self.0)
    }
}

/// Copies the executable and the classes, at any depth. Returns how many files that is.
fn copy_compiled(from: &Path, to: &Path) -> io::Result<usize> {
    let mut count = 0;
    for entry in from.read_dir()? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        let is_class = source
            .extension()
            .is_some_and(|extension| extension == "class");
        if entry.file_type()?.is_dir() {
            count += copy_compiled(&source, &target)?;
        } else if is_class || entry.file_name() == EXECUTABLE {
            std::fs::create_dir_all(to)?;
            std::fs::copy(source, target)?;
            count += 1;
        }
    }
    Ok(count)
}
