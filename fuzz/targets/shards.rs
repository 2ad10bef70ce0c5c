//! The files of `merge`.
#![no_main]

use gridwright_fuzz::{as_it_is_and_signed, show};
use gridwright_records::Merger;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in as_it_is_and_signed(bytes) {
        let mut merger = Merger::default();
        match merger.add("first", &text) {
            Ok(()) => show(
                &merger
                    .add("second", &text)
                    .expect_err("each shard is doubled"),
            ),
            Err(cause) => show(&cause),
        }
        let _ = merger.finish().map_err(|cause| show(&cause));
    }
});
