//! Asks the system what a signal does now. Neither the standard library nor `signal-hook` can tell.
#![allow(unsafe_code)]

use std::ffi::c_int;
use std::mem::MaybeUninit;

/// Whether the signal is ignored, as SIGHUP is under `nohup`.
pub(crate) fn is_ignored(signal: c_int) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with a null new action the call changes nothing. It only fills `action`, which has the right type.
    let status = unsafe { libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr()) };
    // SAFETY: all zeros is a valid `sigaction`, and so is whatever the call wrote over them.
    let action = unsafe { action.assume_init() };
    status == 0 && action.sa_sigaction == libc::SIG_IGN
}
