//! Checkpoints, as `queens count 13 --unique` resumes them.
#![no_main]

use std::sync::LazyLock;

use gridwright_engine::split::Count;
use gridwright_fuzz::{as_it_is_and_signed, show};
use gridwright_records::{Record, Shard};

static FRESH: LazyLock<Record> =
    LazyLock::new(|| Record::start(&Count::queens(13, true).unwrap(), Shard::WHOLE));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in as_it_is_and_signed(bytes) {
        let Ok(mut record) = FRESH.resumed(&text).map_err(|cause| show(&cause)) else {
            continue;
        };
        assert_eq!(
            FRESH.resumed(&record.to_line()).ok().as_ref(),
            Some(&record)
        );
        record
            .units_left()
            .into_iter()
            .for_each(|unit| record.add(unit, u64::MAX.into()));
        assert!(record.units_left().is_empty());
    }
});
