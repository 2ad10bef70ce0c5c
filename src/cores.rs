//! Starts a helper thread on a core of its own.
//!
//! Linux in a virtual machine often starts a thread on its parent's core although another is idle, and parts the two
//! only some milliseconds later. That is a tenth of a short job. So the helper moves away itself, and is then free to
//! run anywhere again.

use std::thread::{Builder, Scope};

/// If the system refuses the thread, the work is dropped. So other threads must be able to do it.
pub(crate) fn start_helper<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) {
    let parent = Core::current();
    let _ = Builder::new().spawn_scoped(scope, move || {
        parent.leave();
        work();
    });
    // A helper that waits behind us has to run before it can leave.
    std::thread::yield_now();
}

#[cfg(target_os = "linux")]
struct Core(usize);

#[cfg(target_os = "linux")]
impl Core {
    fn current() -> Self {
        Self(rustix::thread::sched_getcpu())
    }

    /// Moves this thread to another of the cores that it may use, if it is on this one.
    fn leave(self) {
        use rustix::thread::{sched_getaffinity, sched_setaffinity};

        if Self::current().0 == self.0
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            // With no other core this fails, and the thread stays.
            let _ = sched_setaffinity(None, &others);
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

/// Other systems are left to place their threads.
#[cfg(not(target_os = "linux"))]
struct Core;

#[cfg(not(target_os = "linux"))]
impl Core {
    fn current() -> Self {
        Self
    }

    fn leave(self) {}
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    use super::*;

    fn cores_after_leaving() -> CpuSet {
        Core::current().leave();
        sched_getaffinity(None).unwrap()
    }

    #[test]
    fn a_thread_keeps_the_cores_that_it_may_use() {
        let all = sched_getaffinity(None).unwrap();
        assert_eq!(cores_after_leaving(), all);
        let mut one = CpuSet::new();
        one.set(Core::current().0);
        let pinned = std::thread::spawn(move || {
            sched_setaffinity(None, &one).unwrap();
            cores_after_leaving()
        });
        assert_eq!(pinned.join().unwrap(), one);
    }
}
