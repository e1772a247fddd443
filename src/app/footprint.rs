//! Keeps the runs of several screens from adding up to several times the memory limit.
//!
//! A run that is out of sight or out of date is kept only while it is small. A large one is dropped,
//! and recorded again when it is wanted.

use crate::scene::Run;

const BYTES_A_STATE: u64 = 10;
const BYTES_A_CELL: u64 = 8;
/// A small run takes at most one part in this many of the limit.
const PARTS: u64 = 16;

pub fn is_large(run: &dyn Run, limit: usize) -> bool {
    let bytes = run.progress().states * BYTES_A_STATE + run.size().cells() as u64 * BYTES_A_CELL;
    bytes > limit as u64 / PARTS
}
