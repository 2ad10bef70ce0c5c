//! Lets the tables of a large search lie on pages of 2 MB.
//!
//! The first touch of each 4 kB page is a fault, and a search that jumps about misses the processor's cache of pages.
//! Both cost most in a virtual machine. Many Linux systems give huge pages only where a program asks for them. So this
//! grows the heap, asks for them there, and hands that room back to the allocator.
#![allow(unsafe_code)]

/// Only the part that is used takes memory.
const ROOM_BYTES: usize = 30 << 20;
/// The largest bound that glibc takes. Smaller blocks then come from the heap, and freed ones stay in it.
const HEAP_BOUND: libc::c_int = 32 << 20;
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Any step may fail, which only costs the gain.
pub(crate) fn prefer() {
    // SAFETY: these change only where later blocks are put. The caller has started no thread yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, HEAP_BOUND);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 * HEAP_BOUND);
    }
    let mut room = Vec::<u8>::with_capacity(ROOM_BYTES);
    let skipped = room.as_ptr().addr().wrapping_neg() % HUGE_PAGE_BYTES;
    let pages = &mut room.spare_capacity_mut()[skipped..][..ROOM_BYTES - HUGE_PAGE_BYTES];
    // SAFETY: the pages are our own, and this advice changes none of their contents.
    unsafe { libc::madvise(pages.as_mut_ptr().cast(), pages.len(), libc::MADV_HUGEPAGE) };
}
