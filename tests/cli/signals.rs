//! Starts a child that hears signals. A test run in the background ignores some, and its children would inherit that.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

pub(crate) fn spawn_interruptible(command: &mut Command) -> Child {
    let restore_defaults = || {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGTERM] {
            // SAFETY: the default action is valid for every signal, and installs no code of ours.
            unsafe { libc::signal(signal, libc::SIG_DFL) };
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure only calls `signal`, which POSIX lists as async-signal-safe.
    unsafe { command.pre_exec(restore_defaults) };
    command.spawn().unwrap()
}
