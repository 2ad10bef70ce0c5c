//! Linux and macOS: a process group for each run, resource limits, and pipes that are polled.

mod capture;
mod limits;
mod queueing;
mod server;
mod supervisor;
mod usage;
mod watch;

pub(crate) use supervisor::Supervisor;
pub use supervisor::serve_as_supervisor;

/// The judge runs programs in the root folder, so there `./dev/stdin` is standard input too.
pub(crate) fn link_standard_input(folder: &std::path::Path) -> std::io::Result<()> {
    std::fs::create_dir(folder.join("dev"))?;
    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))
}
