//! What the benchmarks share: their maps, and the taking of times.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// The columns and rows of the screen on which frames are timed.
pub const SCREEN: (u16, u16) = (200, 50);

/// The maps that are timed beside a baseline. Frames are compared with those of the first.
pub const BIG_MAPS: [&str; 15] = [
    "keys-50",
    "keys-500",
    "vault-81",
    "budget-1000",
    "budget-snake-1000",
    "budget-refill-1000",
    "budget-3200",
    "bombs-200",
    "bombs-2000",
    "breach-1000",
    "breach-1000-k10",
    "breach-dense-k10",
    "spread-1000",
    "spread-open-1000",
    "terrain-1000",
];

/// A file in the folder of the benchmarks.
pub fn bench_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("benches")
        .join(name)
}

/// Whether the command line asks for that map, by a part of its name or by naming none.
pub fn is_wanted(name: &str) -> bool {
    let words: Vec<String> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}

/// Has `maps.py` write a map into the folder, and gives its path.
pub fn make_map(name: &str, folder: &Path) -> Result<PathBuf> {
    let status = Command::new("python3")
        .arg(bench_file("maps.py"))
        .arg(folder)
        .arg(name)
        .status();
    ensure!(
        status.context("cannot run python3")?.success(),
        "cannot make {name}"
    );
    Ok(folder.join(format!("{name}.txt")))
}

/// In milliseconds.
pub fn timed(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
