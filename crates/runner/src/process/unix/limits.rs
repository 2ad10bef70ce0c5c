//! The limits that the kernel keeps for us.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::Limits;

/// The C library gives each thread a stack of this limit too, so it must not be huge.
const MOST_STACK: u64 = 1 << 30;

/// Gives the program a stack as large as its memory, no core dump, and a last bound on its time.
pub(super) fn impose(command: &mut Command, limits: Limits) {
    let wanted = [
        (Resource::Stack, limits.memory.min(MOST_STACK)),
        (Resource::Core, 0),
        (Resource::Cpu, limits.time.as_secs() + 2),
    ];
    let allowed = wanted.map(|(resource, value)| {
        let maximum = getrlimit(resource).maximum;
        (
            resource,
            Rlimit {
                current: Some(value.min(maximum.unwrap_or(u64::MAX))),
                maximum,
            },
        )
    });
    let set_limits = move || {
        // A limit that the system refuses stays as it was; the supervisor still measures.
        allowed
            .iter()
            .for_each(|&(resource, limit)| _ = setrlimit(resource, limit));
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls. It takes no lock and allocates nothing.
    unsafe { command.pre_exec(set_limits) };
}
