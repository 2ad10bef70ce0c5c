//! Linux and macOS: a process group for each run, resource limits, and pipes that are polled.

mod capture;
mod limits;
mod supervisor;
mod usage;
mod watch;

pub(crate) use supervisor::Supervisor;
pub use supervisor::serve_as_supervisor;
