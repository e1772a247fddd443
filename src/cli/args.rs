//! The command line's commands and flags.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use ratatui::layout::Size as ScreenSize;

use crate::app::Target;
use crate::format::{Format, ReadOptions};
use crate::grid::{Order, ParseError, Pos, Size};
use crate::map::RunFlags;
use crate::puzzle::{Judge, Numbers, Overrides, bombs, budget, parse_number};
use crate::search::MIB;

const EXAMPLES: &str = "\
Examples:
  gridscope                                 the gallery
  gridscope detour --play                   watch a built-in map
  gridscope map.txt --vs visit-once         a mistake beside the right search
  gridscope solve < map.txt                 the judge's answer
  gridscope edit map.txt --puzzle budget    draw a map
  gridscope check 17267 main.cpp            find a map that breaks a solution
  gridscope export detour -o detour.gif     share a run

Exit status: 0 done, 1 check found a counterexample, 2 a fault in the call or the input.";

/// Watch, scrub and debug three grid puzzles: keys and doors, a budget of sideways moves, and Bomberman.
#[derive(Debug, Parser)]
#[command(name = "gridscope", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub view: ViewArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print the judge's answer, and nothing else
    Solve(SolveArgs),
    /// Print every step, as JSON Lines
    Trace(SolveArgs),
    /// Edit a map, new or existing
    Edit(EditArgs),
    /// Print a random map
    Gen(GenArgs),
    /// Find a small map on which your program is wrong
    Check(CheckArgs),
    /// Write a screen as .txt or .png, or a run as .gif or .cast
    Export(ExportArgs),
    /// List the puzzles, algorithms, mistakes, formats and built-in maps
    List,
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

#[derive(Debug, Args)]
pub struct ViewArgs {
    /// A file, - for standard input, or a built-in map; without it, the gallery
    #[arg(value_hint = ValueHint::FilePath)]
    pub map: Option<PathBuf>,
    /// Open at this step
    #[arg(long, value_name = "STEP|end", value_parser = parse_target)]
    pub at: Option<Target>,
    /// Start playing at once
    #[arg(long)]
    pub play: bool,
    /// Put another algorithm beside it
    #[arg(long, value_name = "NAME")]
    pub vs: Option<String>,
    /// Reload when the file changes
    #[arg(long)]
    pub watch: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub flags: MapFlags,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// A file, - for standard input, or a built-in map
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    pub map: PathBuf,
    #[command(flatten)]
    pub flags: MapFlags,
}

#[derive(Debug, Args)]
pub struct EditArgs {
    /// The file to edit or to make; or a built-in map, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// For a new file: keys (the default), budget, bombs, or a judge's number
    #[arg(long, value_parser = Judge::named)]
    pub puzzle: Option<&'static Judge>,
    /// For a new file, its size; an existing map is resized to it
    #[arg(long, value_name = "ROWSxCOLS")]
    pub size: Option<Size>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub flags: MapFlags,
}

#[derive(Debug, Args)]
pub struct GenArgs {
    /// keys, budget, bombs, or a judge's number: 1194, 17267, 16918, 16919
    #[arg(value_parser = Judge::named)]
    pub puzzle: &'static Judge,
    /// [default: 17x35]
    #[arg(long, value_name = "ROWSxCOLS")]
    pub size: Option<Size>,
    /// The same seed gives the same map
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// One of the puzzle's styles; 'gridscope list' names them
    #[arg(long, value_name = "NAME")]
    pub style: Option<String>,
}

#[derive(Debug, Args)]
#[command(after_help = "Your program runs with your own rights, in no sandbox.")]
pub struct CheckArgs {
    /// keys, budget, bombs, or a judge's number: 1194, 17267, 16918, 16919
    #[arg(value_parser = Judge::named)]
    pub puzzle: &'static Judge,
    /// A .cpp, .c, .rs, .java or .py file
    #[arg(required_unless_present = "command", conflicts_with = "command", value_hint = ValueHint::FilePath)]
    pub source: Option<PathBuf>,
    /// Or, after --, any command; no shell comes between
    #[arg(last = true)]
    pub command: Vec<std::ffi::OsString>,
    /// A map of your own to try first; may be repeated
    #[arg(long = "map", value_name = "FILE")]
    pub maps: Vec<PathBuf>,
    /// Where to save the counterexample
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    pub json: bool,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many maps to try [default: 2000 for C, C++ and Rust sources, else 500]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub tests: Option<u32>,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    pub time_limit: Duration,
    /// How long shrinking may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub shrink_time: Duration,
    #[command(flatten)]
    pub reading: ReadFlags,
}

#[derive(Debug, Args)]
pub struct ExportArgs {
    /// A file, - for standard input, or a built-in map
    #[arg(value_hint = ValueHint::FilePath)]
    pub map: PathBuf,
    /// Its ending picks the format: .txt, .png, .gif or .cast
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The step of a screen [default: 0]; where a film ends
    #[arg(long, value_name = "STEP|end", value_parser = parse_target, conflicts_with = "steps")]
    pub at: Option<Target>,
    /// The steps of a film, both ends included
    #[arg(long, value_name = "A..B", value_parser = parse_steps)]
    pub steps: Option<StepRange>,
    /// Put another algorithm beside it
    #[arg(long, value_name = "NAME")]
    pub vs: Option<String>,
    /// The size of the screen, in characters
    #[arg(long, value_name = "COLSxROWS", default_value = "100x30", value_parser = parse_screen)]
    pub screen: ScreenSize,
    /// The map alone, with no panes, for a blog
    #[arg(long)]
    pub map_only: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub flags: MapFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "The map")]
pub struct ReadFlags {
    /// Its format, if the content does not tell
    #[arg(long, value_name = "NAME", value_parser = Format::named)]
    format: Option<&'static Format>,
    /// The budget of left moves
    #[arg(long, value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    left: Option<u64>,
    /// The budget of right moves
    #[arg(long, value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    right: Option<u64>,
    /// The second whose grid is the answer
    #[arg(long, value_name = "N", value_parser = parse_number, allow_negative_numbers = true)]
    seconds: Option<u64>,
    /// The start, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    from: Option<Pos>,
    /// The exit, counted from 0
    #[arg(long, value_name = "ROW,COL")]
    to: Option<Pos>,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "The algorithm")]
pub struct MapFlags {
    /// Right or wrong; 'gridscope list' names them
    #[arg(long, value_name = "NAME")]
    algorithm: Option<String>,
    /// The order in which a search tries the neighbours
    #[arg(long, value_name = "UDLR", value_parser = parse_order)]
    order: Option<Order>,
    /// The most memory that a search may take
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u64).range(1..))]
    max_memory: u64,
    #[command(flatten)]
    reading: ReadFlags,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        let mut numbers = Numbers::default();
        for (parameter, value) in [
            (&budget::LEFT, self.left),
            (&budget::RIGHT, self.right),
            (&bombs::SECONDS, self.seconds),
        ] {
            if let Some(value) = value {
                numbers.set(parameter, value);
            }
        }
        ReadOptions {
            format: self.format,
            overrides: Overrides {
                numbers,
                from: self.from,
                to: self.to,
            },
        }
    }
}

/// Both ends are included.
#[derive(Clone, Copy, Debug)]
pub struct StepRange {
    pub first: u64,
    pub last: Target,
}

impl MapFlags {
    pub fn read_options(&self) -> ReadOptions {
        self.reading.options()
    }

    pub fn run_flags(&self, rival: Option<String>) -> RunFlags {
        let memory = usize::try_from(self.max_memory)
            .unwrap_or(usize::MAX)
            .saturating_mul(MIB);
        RunFlags {
            algorithm: self.algorithm.clone(),
            rival,
            order: self.order,
            memory,
        }
    }
}

fn parse_order(text: &str) -> Result<Order, ParseError> {
    text.parse()
}

fn parse_target(text: &str) -> Result<Target, String> {
    match text {
        "end" => Ok(Target::End),
        _ => parse_number(text)
            .map(Target::Step)
            .map_err(|why| format!("{why}, or 'end'")),
    }
}

fn parse_steps(text: &str) -> Result<StepRange, String> {
    let (first, last) = text
        .split_once("..")
        .ok_or("expected A..B, such as 3..10 or 3..end")?;
    match (
        parse_number(first).map_err(|why| why.to_string())?,
        parse_target(last)?,
    ) {
        (first, Target::Step(last)) if last < first => {
            Err("expected A..B with A no later than B".to_owned())
        }
        (first, last) => Ok(StepRange { first, last }),
    }
}

fn parse_screen(text: &str) -> Result<ScreenSize, String> {
    let side = |text: &str, range: RangeInclusive<u16>| {
        text.parse().ok().filter(|side| range.contains(side))
    };
    let screen = text
        .split_once(['x', 'X'])
        .and_then(|(cols, rows)| side(cols, 1..=1000).zip(side(rows, 1..=500)));
    screen
        .map(ScreenSize::from)
        .ok_or_else(|| "expected COLSxROWS, from 1x1 to 1000x500, such as 100x30".to_owned())
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds: &f64| *seconds > 0.0 && *seconds <= 86_400.0);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected seconds above 0 and up to 86400, such as 2 or 0.5".to_owned())
}
