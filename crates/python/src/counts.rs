//! Counts, by shard. Each gives its sum, and what the sum of all shards must be divided by.
//!
//! A shard calls its `poll` now and then, which may stop it by raising an exception.

use gridwright_engine::split::Count;
use gridwright_engine::{Control, tile};
use pyo3::prelude::*;

use crate::boards::{piece_set, tiling_job};
use crate::call::{Refusal, call, call_polling};

/// A shard's number from 1, and how many there are.
type Shard = (usize, usize);

fn sum(count: &Count, (number, total): Shard, control: &Control) -> Result<(u128, u128), Refusal> {
    let shard = gridwright_records::Shard::new(number, total)
        .ok_or("there can be a billion shards at most")?;
    let units: Vec<usize> = shard.units(count.units()).collect();
    Ok((count.sum(&units, control, |_, _| ())?, count.divisor()))
}

#[pyfunction]
#[pyo3(signature = (side, unique, shard, threads, poll = None))]
pub(crate) fn queens_shard(
    py: Python<'_>,
    side: usize,
    unique: bool,
    shard: Shard,
    threads: usize,
    poll: Option<Py<PyAny>>,
) -> PyResult<(u128, u128)> {
    call_polling(py, threads, poll, |control| {
        sum(&Count::queens(side, unique)?, shard, control)
    })
}

#[pyfunction]
#[pyo3(signature = (region, pieces, flips, unique, shard, threads, poll = None))]
#[expect(
    clippy::too_many_arguments,
    reason = "they are the arguments that Python passes"
)]
pub(crate) fn tilings_shard(
    py: Python<'_>,
    region: &str,
    pieces: &str,
    flips: bool,
    unique: bool,
    shard: Shard,
    threads: usize,
    poll: Option<Py<PyAny>>,
) -> PyResult<(u128, u128)> {
    call_polling(py, threads, poll, |control| {
        let (region, pieces) = tiling_job(region, &piece_set(pieces)?, false, flips)?;
        sum(&Count::tilings(&region, &pieces, unique)?, shard, control)
    })
}

/// Gives the count's bytes, the lowest first: Python refuses to parse a very long decimal number.
#[pyfunction]
pub(crate) fn repeated_tilings(
    py: Python<'_>,
    region: &str,
    pieces: &str,
    flips: bool,
) -> PyResult<Vec<u8>> {
    call(py, 0, |control| {
        let (region, pieces) = tiling_job(region, &piece_set(pieces)?, true, flips)?;
        Ok(tile::count(&region, &pieces, control)?.to_bytes_le())
    })
}
