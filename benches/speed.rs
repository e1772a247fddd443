//! Speed and memory, as ratios from one run. `cargo bench --bench speed -- NAME...` measures only
//! the maps whose names contain one of those words.
//!
//! It needs Python to make the maps, and g++ to build the solutions in `baselines`, beside which
//! `solve` is timed.

mod common;
#[allow(dead_code)]
#[path = "../tests/suite/pty.rs"]
mod pty;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{array, io};

use anyhow::{Context, Error, Result, ensure};
use gridscope::internal::{
    App, Driver, Map, Origin, Random, ReadOptions, RunFlags, Start, SynchronizedBackend, Theme,
    ViewerAction, ZoomStep,
};

use self::common::{BIG_MAPS, SCREEN, bench_file, is_wanted, make_map, median, timed};
use self::pty::{BINARY, FRAME_END, Terminal};

const REPEATS: usize = 21;
const SEEKS: usize = 60;
const MIB: f64 = (1 << 20) as f64;

/// Times are in milliseconds.
struct Figures {
    name: &'static str,
    solve: f64,
    baseline: Option<f64>,
    first_frame: f64,
    recording: f64,
    /// For a single run, and for a comparison: the median, and the slowest, at the slowest zoom.
    seeks: [(f64, f64); 2],
    states: u64,
    cells: usize,
    /// In MiB, where the system tells.
    peak: Option<f64>,
}

/// Whole processes, taking turns, so that a noisy machine slows them alike.
fn solve_times(map: &Path, baseline: Option<PathBuf>) -> Result<(f64, Option<f64>)> {
    let programs: Vec<(PathBuf, &[&str])> = [(BINARY.into(), &["solve"][..])]
        .into_iter()
        .chain(baseline.map(|path| (path, &[][..])))
        .collect();
    let (mut times, mut answers) = (vec![Vec::new(); programs.len()], Vec::new());
    for round in 0..=REPEATS {
        for ((program, args), times) in programs.iter().zip(&mut times) {
            let mut command = Command::new(program);
            command
                .args(*args)
                .stdin(File::open(map)?)
                .stderr(Stdio::null());
            match round {
                0 => answers.push(command.output()?.stdout),
                _ => times.push(timed(|| {
                    assert!(
                        command
                            .stdout(Stdio::null())
                            .status()
                            .is_ok_and(|s| s.success())
                    )
                })),
            }
        }
    }
    ensure!(
        answers.iter().all(|answer| *answer == answers[0]),
        "the baseline gives another answer"
    );
    let mut medians = times.into_iter().map(median);
    Ok((medians.next().context("no times")?, medians.next()))
}

fn viewer(map: &Path, flags: &[&str]) -> Terminal {
    Terminal::run(
        &[&[BINARY, &map.to_string_lossy()], flags].concat(),
        Path::new("."),
        SCREEN,
    )
}

/// From starting the process to the last byte of its first frame.
fn first_frame(map: &Path) -> f64 {
    let has_frame =
        |terminal: &Terminal| memchr::memmem::find(&terminal.bytes, FRAME_END).is_some();
    let once = |_| {
        let mut terminal = None;
        timed(|| _ = terminal.insert(viewer(map, &[])).wait_until(has_frame))
    };
    median((0..REPEATS).map(once).collect())
}

fn peak_memory(map: &Path) -> Option<f64> {
    let mut terminal = viewer(map, &["--at", "end"]);
    terminal.wait_for(" answer ");
    let status = fs::read_to_string(format!("/proc/{}/status", terminal.id())).ok()?;
    let kib: f64 = status
        .split("VmHWM:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kib / 1024.0)
}

/// The whole run, recorded; and how long that took.
fn recorded(map: &Map, rival: Option<&str>) -> Result<(Driver, f64)> {
    let run_flags = RunFlags {
        rival: rival.map(str::to_owned),
        ..RunFlags::default()
    };
    let mut app = App::viewing(map.clone(), &run_flags, Start::default()).map_err(Error::msg)?;
    let time = timed(|| {
        while app.is_busy() {
            app.work(1 << 14);
        }
    });
    Ok((Driver::new(app, Theme::COLOUR), time))
}

/// From the action to the bytes for the terminal, for random steps and the last, at each zoom.
fn seek_times(driver: &mut Driver) -> Result<(f64, f64)> {
    let last = driver
        .app
        .viewer_mut()
        .context("no viewer")?
        .runs
        .progress()
        .end();
    let mut terminal = ratatui::Terminal::new(SynchronizedBackend::new(io::sink(), SCREEN.into()))?;
    let mut frame = |driver: &mut Driver, action: ViewerAction| {
        timed(|| {
            driver.act(action);
            terminal
                .draw(|frame| driver.draw(frame))
                .expect("a sink takes any write");
        })
    };
    frame(driver, ViewerAction::Fit);
    let mut random = Random::new(0);
    let mut typical = 0.0;
    let mut slowest = 0.0;
    for _zoom in 0..14 {
        let steps = array::from_fn::<_, SEEKS, _>(|n| {
            if n == 0 {
                last
            } else {
                random.below(last as usize) as u64
            }
        });
        // The best of three for each step, since the slowest would otherwise be the machine's noise.
        let rounds = [(); 3].map(|()| steps.map(|step| frame(driver, ViewerAction::Seek(step))));
        let times: Vec<f64> = (0..SEEKS)
            .map(|n| rounds.iter().map(|round| round[n]).fold(f64::MAX, f64::min))
            .collect();
        slowest = times.iter().copied().fold(slowest, f64::max);
        typical = median(times).max(typical);
        frame(driver, ViewerAction::Seek(last / 2));
        frame(driver, ViewerAction::Zoom(ZoomStep::In));
    }
    Ok((typical, slowest))
}

/// Builds the puzzle's C++ solution in `folder`.
fn baseline_of(puzzle: &str, folder: &Path) -> Result<PathBuf> {
    let source = bench_file(&format!("baselines/{puzzle}.cpp"));
    let program = folder.join(puzzle);
    let built = Command::new("g++")
        .args(["-O2", "-o"])
        .args([&program, &source])
        .status();
    ensure!(
        built.context("cannot run g++")?.success(),
        "the baseline does not build"
    );
    Ok(program)
}

fn measure(name: &'static str, path: &Path, folder: &Path) -> Result<Figures> {
    let map =
        Map::read(Origin::Stdin, &fs::read(path)?, ReadOptions::default()).map_err(Error::msg)?;
    let spec = map.spec();
    let size = map.document.draft.size();
    let baseline = name
        .starts_with(spec.name)
        .then(|| baseline_of(spec.name, folder))
        .transpose()?;
    let (solve, baseline) = solve_times(path, baseline)?;
    let (mut driver, recording) = recorded(&map, None)?;
    let states = driver
        .app
        .viewer_mut()
        .context("no viewer")?
        .runs
        .progress()
        .states;
    let alone = seek_times(&mut driver)?;
    drop(driver);
    // Of the wrong simulations, this one is by far the slowest to repeat.
    let rival = spec
        .algorithm("one-by-one")
        .ok()
        .or(spec.mistakes().next())
        .map(|mistake| mistake.name);
    let seeks = [alone, seek_times(&mut recorded(&map, rival)?.0)?];
    let first_frame = first_frame(path);
    let peak = peak_memory(path);
    let cells = size.rows * size.cols;
    Ok(Figures {
        name,
        solve,
        baseline,
        first_frame,
        recording,
        seeks,
        states,
        cells,
        peak,
    })
}

fn report(all: &[Figures]) {
    let or_dash =
        |figure: Option<f64>| figure.map_or("-".to_owned(), |figure| format!("{figure:.2}"));
    let against_baseline = |figures: &Figures| Some(figures.solve / figures.baseline?);
    println!(
        "| Map | States | `solve` ms | ÷ baseline | First frame ms | Recording ms | Peak MiB | ÷ allowance |"
    );
    for figures @ Figures {
        name,
        states,
        solve,
        first_frame,
        recording,
        peak,
        ..
    } in all
    {
        let allowance = (24.0 * *states as f64 + 16.0 * figures.cells as f64) / MIB + 16.0;
        let [ratio, share] =
            [against_baseline(figures), peak.map(|peak| peak / allowance)].map(or_dash);
        let peak = peak.unwrap_or(f64::NAN);
        println!(
            "| `{name}` | {states} | {solve:.1} | {ratio} | {first_frame:.0} | {recording:.0} | {peak:.0} | {share} |"
        );
    }
    println!(
        "\n| Map | Seek ms | ÷ first map | Slowest ms | ÷ first map | Comparing ms | Slowest ms |"
    );
    for Figures {
        name,
        seeks: [(typical, slowest), (comparison, slowest_comparison)],
        ..
    } in all
    {
        let a = typical / all[0].seeks[0].0;
        let b = slowest / all[0].seeks[0].1;
        println!(
            "| `{name}` | {typical:.1} | {a:.1} | {slowest:.1} | {b:.1} | {comparison:.1} | {slowest_comparison:.1} |"
        );
    }

    let logs: Vec<f64> = all
        .iter()
        .filter_map(against_baseline)
        .map(f64::ln)
        .collect();
    let mean = (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp());
    println!("\nsolve ÷ baseline, geometric mean: {}", or_dash(mean));
    let [Some(small), Some(large), Some(refill)] =
        ["budget-1000", "budget-3200", "budget-refill-1000"]
            .map(|name| all.iter().find(|figures| figures.name == name))
    else {
        return;
    };
    println!(
        "First frame ÷ the baseline's solve, budget-3200: {}",
        or_dash(large.baseline.map(|ms| large.first_frame / ms))
    );
    println!(
        "First frame, budget-refill-1000 ÷ budget-1000: {:.2}",
        refill.first_frame / small.first_frame
    );
    let solve = large.solve / small.solve;
    let recording = large.recording / small.recording;
    let memory = or_dash(
        large
            .peak
            .zip(small.peak)
            .map(|(large, small)| large / small),
    );
    println!(
        "budget-3200 ÷ budget-1000: solve {solve:.1}, recording {recording:.1}, peak memory {memory}"
    );
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut all = Vec::new();
    for name in BIG_MAPS.into_iter().filter(|name| is_wanted(name)) {
        let path = make_map(name, folder.path())?;
        let figures = measure(name, &path, folder.path());
        all.push(figures.with_context(|| format!("cannot measure {name}"))?);
    }
    report(&all);
    Ok(())
}
