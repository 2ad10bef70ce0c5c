//! Ends with an error and an exit code when the system refuses memory. Rust would abort with a signal.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridwright_text::Lang;

struct Checked;

#[global_allocator]
static ALLOCATOR: Checked = Checked;

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

/// Chooses the language of the error. Until this is called it is English.
pub(crate) fn set_language(lang: Lang) {
    IS_KOREAN.store(lang == Lang::Ko, Relaxed);
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // A message from an `.ftl` file would need memory.
        let line = if IS_KOREAN.load(Relaxed) {
            "오류: 메모리가 부족합니다\n"
        } else {
            "error: out of memory\n"
        };
        // Standard error has no buffer, so writing needs none either.
        let _ = std::io::stderr().write_all(line.as_bytes());
        // Unlike the standard `exit`, this runs no destructor, which might allocate or unwind.
        signal_hook::low_level::exit(crate::failure::ENVIRONMENT_CODE.into());
    }
    block
}

// SAFETY: each method hands its arguments, and so its caller's contract, to `System`. None unwinds.
unsafe impl GlobalAlloc for Checked {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
