//! Turns Ctrl-C and its kin into a flag, for commands that must tidy up before they end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::signal;

/// From now on the signals no longer end the process. The function tells whether one has come.
///
/// A signal that is ignored stays so: `nohup` and a script's `&` ask for that, so that the work goes on.
pub(crate) fn catch() -> impl Fn() -> bool + Clone + Send + Sync {
    let flag = Arc::new(AtomicBool::new(false));
    let signals = [
        signal::SIGINT,
        signal::SIGTERM,
        #[cfg(unix)]
        signal::SIGHUP,
    ];
    for signal in signals {
        #[cfg(unix)]
        if crate::signal_action::is_ignored(signal) {
            continue;
        }
        // If that fails, the signal ends the process as it did before.
        let _ = signal_hook::flag::register(signal, flag.clone());
    }
    move || flag.load(Relaxed)
}
