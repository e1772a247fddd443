//! Speed and memory, as ratios from one run. `cargo bench --bench speed -- NAME...` measures only
//! the maps whose names contain one of those words.
//!
//! It needs Python to make the maps, and g++ to build the solutions in `baselines`, beside which
//! `solve` is timed.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/suite/machine.rs"]
mod machine;
mod process;
#[allow(dead_code)]
#[path = "../../tests/suite/pty.rs"]
mod pty;
mod report;
mod solving;
mod viewing;

use std::path::Path;

use anyhow::{Context, Result};
use gridscope::internal::{Map, ReadOptions};

use self::common::{BIG_MAPS, is_wanted, make_map, median};
use self::process::{first_frame, peak_memory};
use self::solving::{Solver, solve_times};
use self::viewing::{SeekTimes, recorded, seek_times};

const RECORDINGS: usize = 5;
const MIB: f64 = (1 << 20) as f64;

/// Their searches outgrow this many MiB.
const MAPS_OVER_THE_LIMIT: [&str; 3] = ["keys-4096", "key-hall-27", "breach-4096"];
const LIMIT: u16 = 256;

/// Times are in milliseconds.
struct Figures {
    name: &'static str,
    solve: f64,
    /// The baseline's, or where there is none, that of the plain search.
    baseline: f64,
    first_frame: f64,
    recording: f64,
    /// Each recording against the baseline's solve just after it.
    recording_ratio: f64,
    alone: Viewing,
    beside_a_rival: Viewing,
}

struct Viewing {
    states: u64,
    seeks: SeekTimes,
    /// In MiB.
    peak: Option<f64>,
    allowance: f64,
}

fn view(map: &Map, path: &Path, rival: Option<&str>) -> Result<Viewing> {
    let (mut driver, _) = recorded(map, rival)?;
    let states = driver
        .app
        .viewer()
        .context("no viewer")?
        .runs
        .progress()
        .states;
    let seeks = seek_times(&mut driver)?;
    drop(driver);
    let size = map.document.draft.size();
    let sides = if rival.is_some() { 2.0 } else { 1.0 };
    let flags = rival.map_or(Vec::new(), |rival| vec!["--vs", rival]);
    Ok(Viewing {
        states,
        seeks,
        peak: peak_memory(path, &flags, " answer "),
        allowance: 10.0 * states as f64 / MIB
            + sides * (8.0 * (size.rows * size.cols) as f64 / MIB + 16.0),
    })
}

fn measure(name: &'static str, folder: &Path) -> Result<Figures> {
    let path = &make_map(name, folder)?;
    let map = Map::open(path, ReadOptions::default())?;
    let spec = map.spec();
    let other = if name.starts_with(spec.name) {
        Solver::baseline(spec.name, folder)?
    } else {
        Solver::ours(&["solve", "--algorithm", "bfs"])
    };
    let [solve, baseline] = solve_times(path, [&Solver::ours(&["solve"]), &other])?;
    let (mut recordings, mut ratios) = (Vec::new(), Vec::new());
    for _ in 0..RECORDINGS {
        let (_driver, recording) = recorded(&map, None)?;
        recordings.push(recording);
        ratios.push(recording / other.time(path)?);
    }
    // Of the wrong simulations, this one is by far the slowest to repeat.
    let rival = spec.algorithm("one-by-one").ok().or(spec.mistakes().next());
    Ok(Figures {
        name,
        solve,
        baseline,
        first_frame: first_frame(path),
        recording: median(recordings),
        recording_ratio: median(ratios),
        alone: view(&map, path, None)?,
        beside_a_rival: view(&map, path, rival.map(|mistake| mistake.name))?,
    })
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut all = Vec::new();
    for name in BIG_MAPS.into_iter().filter(|name| is_wanted(name)) {
        all.push(measure(name, folder.path()).with_context(|| format!("cannot measure {name}"))?);
    }
    report::print(&all);

    println!("\n| Map | Peak ÷ `--max-memory {LIMIT}` | Beside `dijkstra` |");
    for name in MAPS_OVER_THE_LIMIT
        .into_iter()
        .filter(|name| is_wanted(name))
    {
        let path = make_map(name, folder.path())?;
        let limit = LIMIT.to_string();
        let [alone, beside] = [&[][..], &["--vs", "dijkstra"]].map(|rival| {
            let flags = [&["--max-memory", &limit], rival].concat();
            let peak = peak_memory(&path, &flags, "out of memory");
            report::or_dash(peak.map(|peak| peak / f64::from(LIMIT)))
        });
        println!("| `{name}` | {alone} | {beside} |");
    }
    Ok(())
}
