//! Replaces a file in one step, so that it is always either its old self or its new self.
//!
//! The contents go into a draft in the same folder, and the draft is then renamed over the file.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// Linux gives up after as many, so a circle of links ends here too.
const MOST_LINKS: usize = 40;

/// What the written file must outlive.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Survives {
    /// The end of this process. Enough for files that are quickly made again.
    Crash,
    /// The end of the machine, which means waiting for the disk.
    PowerCut,
}

/// Gives the file these contents. A link is written through, and an old file's mode is kept.
pub(crate) fn write(path: &Path, contents: &[u8], survives: Survives) -> io::Result<()> {
    let old = match path.metadata() {
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if let Some(old) = &old {
        if !old.is_file() {
            return write_directly(path, contents);
        }
        // A rename asks only the folder for permission. Opening the file refuses one that is read-only.
        let file = File::options().write(true).open(path)?;
        if is_own_stream(file) {
            return write_directly(path, contents);
        }
    }

    let target = resolve(path)?;
    let folder = folder_of(&target);
    // `tempfile` would make the draft private. Made like any new file, it follows the umask.
    let mut draft = tempfile::Builder::new()
        .prefix(".gridwright-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = &old {
        copy_rights(old, draft.as_file())?;
    }
    draft.as_file_mut().write_all(contents)?;
    if survives == Survives::PowerCut {
        draft.as_file().sync_all()?;
    }
    draft.persist(&target)?;
    if survives == Survives::PowerCut {
        sync_folder(folder)?;
    }
    Ok(())
}

/// Where a write to `path` lands, with every link followed. The folder must exist, but the file need not.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = target.read_link() else { break };
        target = folder_of(&target).join(next);
    }
    match target.file_name() {
        Some(name) => Ok(folder_of(&target).canonicalize()?.join(name)),
        None => target.canonicalize(),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|&folder| folder != "")
        .unwrap_or(Path::new("."))
}

/// Whether standard output or error is redirected to this file. A rename would cut the stream off from it.
fn is_own_stream(file: File) -> bool {
    let Ok(file) = Handle::from_file(file) else {
        return false;
    };
    [Handle::stdout(), Handle::stderr()]
        .into_iter()
        .flatten()
        .any(|stream| stream == file)
}

/// For pipes and devices, which must stay what they are.
fn write_directly(path: &Path, contents: &[u8]) -> io::Result<()> {
    match std::fs::write(path, contents) {
        // As on standard output, a reader that has left is no fault.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn copy_rights(old: &Metadata, draft: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only a member may choose the group, and only root the owner. For others the file becomes their own.
        let _ = fchown(draft, None, Some(old.gid()));
        let _ = fchown(draft, Some(old.uid()), None);
    }
    // File systems without modes, such as FAT, may refuse to set one.
    if draft.metadata()?.permissions() == old.permissions() {
        return Ok(());
    }
    draft.set_permissions(old.permissions())
}

/// A rename is on the disk only once its folder is.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows and some network file systems cannot sync a folder. The file itself is written.
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        result => result,
    }
}
