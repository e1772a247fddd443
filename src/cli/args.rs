//! The commands and their flags. Their help is in `messages`, since clap would print a doc comment
//! here as it stands.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, FromArgMatches, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use ratatui::layout::Size as ScreenSize;

use crate::app::{GENERATED_SIZE, Target};
use crate::flags::{
    LookFlags, MapFlags, ReadFlags, StepRange, ThemeFlags, ViewArgs, number_in, parse_screen,
    parse_seconds, parse_steps, parse_target,
};
use crate::format::{Format, ReadOptions};
use crate::grid::Size;
use crate::map::RunFlags;
use crate::messages::{Language, Message, cli as words};
use crate::program::{NATIVE_TESTS, USUAL_MEMORY, USUAL_TESTS};
use crate::puzzle::{Judge, PUZZLES, UnknownJudge};

#[derive(Debug, Parser)]
#[command(name = "gridscope", version, args_conflicts_with_subcommands = true)]
#[command(about = words::ABOUT, after_help = words::EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub view: ViewArgs,

    // `language.rs` has taken a good value off before these are parsed.
    #[arg(long, global = true, value_name = "en|ko", help = words::LANG)]
    #[arg(value_parser = Language::ALL.map(Language::code), hide_possible_values = true)]
    #[arg(help_heading = None)]
    lang: Option<String>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = words::LEARN)]
    Learn(LearnArgs),
    #[command(about = words::SOLVE)]
    Solve(SolveArgs),
    #[command(about = words::TRACE)]
    Trace(SolveArgs),
    #[command(about = words::EDIT)]
    Edit(EditArgs),
    #[command(about = words::GEN)]
    Gen(GenArgs),
    #[command(about = words::CHECK, after_help = words::NO_SANDBOX)]
    Check(CheckArgs),
    #[command(about = words::EXPORT)]
    Export(ExportArgs),
    #[command(about = words::LIST)]
    List,
    #[command(about = words::COMPLETIONS)]
    Completions { shell: Shell },
}

#[derive(Debug, Args)]
pub struct LearnArgs {
    #[arg(value_name = "PUZZLE|FILE.md", value_hint = ValueHint::FilePath)]
    #[arg(help = words::lesson(&PUZZLES.map(|spec| spec.name)))]
    pub lesson: Option<PathBuf>,

    #[command(flatten)]
    pub theme: ThemeFlags,
}

#[derive(Debug, Args)]
pub struct SolveArgs {
    #[arg(default_value = "-", value_hint = ValueHint::FilePath, help = words::MAP)]
    pub map: PathBuf,

    #[command(flatten)]
    pub flags: MapFlags,
}

/// What `solve` and `trace` are asked.
#[derive(Debug)]
pub struct SolveRequest {
    pub map: PathBuf,
    pub options: ReadOptions,
    pub flags: RunFlags,
}

impl From<SolveArgs> for SolveRequest {
    fn from(args: SolveArgs) -> Self {
        Self {
            map: args.map,
            options: args.flags.read_options(),
            flags: args.flags.run_flags(None),
        }
    }
}

impl SolveRequest {
    /// Scripts call `solve` thousands of times, and to build the parsers of all the commands takes
    /// longer than a small map does. Errors and the help are left to those.
    pub fn parse_if_valid(arguments: &[OsString]) -> Option<Self> {
        let call = arguments.get(1..)?;
        match call {
            [command] if command == "solve" => Some(Self {
                map: PathBuf::from("-"),
                options: ReadOptions::default(),
                flags: RunFlags::default(),
            }),
            [command, ..] if command == "solve" => {
                let parser = SolveArgs::augment_args(clap::Command::new("solve"));
                let matches = parser.try_get_matches_from(call).ok()?;
                Some(SolveArgs::from_arg_matches(&matches).ok()?.into())
            }
            _ => None,
        }
    }
}

#[derive(Debug, Args)]
pub struct EditArgs {
    #[arg(value_hint = ValueHint::FilePath, help = words::FILE_TO_EDIT)]
    pub file: PathBuf,

    #[arg(long, value_parser = PuzzleChoice::named, help = new_puzzle_help())]
    pub puzzle: Option<PuzzleChoice>,

    #[arg(long, value_name = "ROWSxCOLS", help = words::EDIT_SIZE)]
    #[arg(value_parser = Size::parse)]
    pub size: Option<Size>,

    #[command(flatten)]
    pub theme: ThemeFlags,

    #[command(flatten)]
    pub flags: MapFlags,
}

#[derive(Debug, Args)]
pub struct GenArgs {
    #[arg(value_parser = PuzzleChoice::named, help = puzzle_help())]
    pub puzzle: PuzzleChoice,

    #[arg(long, value_name = "ROWSxCOLS", help = words::gen_size(GENERATED_SIZE))]
    #[arg(value_parser = Size::parse)]
    pub size: Option<Size>,

    #[arg(long, value_name = "N", default_value_t = 0, help = words::GEN_SEED)]
    #[arg(value_parser = number_in(0..=u64::MAX))]
    pub seed: u64,

    #[arg(long, value_name = "NAME", help = words::STYLE)]
    pub style: Option<String>,
}

#[derive(Debug, Args)]
pub struct CheckArgs {
    #[arg(value_parser = Judge::named, help = puzzle_help())]
    pub puzzle: &'static Judge,

    #[arg(value_hint = ValueHint::FilePath, help = words::SOURCE)]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub source: Option<PathBuf>,

    #[arg(last = true, help = words::COMMAND)]
    pub command: Vec<OsString>,

    #[arg(long = "map", value_name = "FILE", help = words::OWN_MAP)]
    pub maps: Vec<PathBuf>,

    #[arg(long, value_name = "FILE", help = words::SAVE)]
    pub save: Option<PathBuf>,

    #[arg(long, help = words::PYPY, conflicts_with = "command")]
    pub pypy: bool,

    #[arg(long, help = words::JSON)]
    pub json: bool,

    #[arg(long, value_name = "N", default_value_t = 0, help = words::CHECK_SEED)]
    #[arg(value_parser = number_in(0..=u64::MAX))]
    pub seed: u64,

    #[arg(long, value_name = "N", help = words::tests(NATIVE_TESTS, USUAL_TESTS))]
    #[arg(value_parser = number_in(1..=u32::MAX.into()))]
    pub tests: Option<u64>,

    #[arg(long, value_name = "SECONDS", help = words::TIME_LIMIT)]
    #[arg(value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,

    #[arg(long, value_name = "MIB", help = words::MEMORY_LIMIT)]
    #[arg(default_value_t = USUAL_MEMORY, value_parser = number_in(16..=1 << 20))]
    pub memory_limit: u64,

    #[arg(long, value_name = "SECONDS", help = words::SHRINK_TIME)]
    #[arg(default_value = "10", value_parser = parse_seconds)]
    pub shrink_time: Duration,

    #[command(flatten)]
    pub reading: ReadFlags,
}

#[derive(Debug, Args)]
pub struct ExportArgs {
    #[arg(value_hint = ValueHint::FilePath, help = words::MAP)]
    pub map: PathBuf,

    #[arg(short, long, value_name = "FILE", help = words::OUTPUT)]
    pub output: PathBuf,

    #[arg(long, value_name = "STEP|end", help = words::EXPORT_AT)]
    #[arg(value_parser = parse_target, conflicts_with = "steps")]
    pub at: Option<Target>,

    #[command(flatten)]
    pub look: LookFlags,

    #[arg(long, value_name = "A..B", value_parser = parse_steps, help = words::STEPS)]
    pub steps: Option<StepRange>,

    #[arg(long, value_name = "NAME", help = words::VS)]
    pub vs: Option<String>,

    #[arg(long, value_name = "COLSxROWS", help = words::SCREEN)]
    #[arg(default_value = "100x30", value_parser = parse_screen)]
    pub screen: ScreenSize,

    #[arg(long, value_name = "TEXT", help = words::TITLE)]
    pub title: Option<String>,

    #[arg(long, help = words::HINTS, conflicts_with = "map_only")]
    pub hints: bool,

    #[arg(long, help = words::MAP_ONLY)]
    pub map_only: bool,

    #[command(flatten)]
    pub theme: ThemeFlags,

    #[command(flatten)]
    pub flags: MapFlags,
}

/// What a new map is to be. A judge's number asks for that judge's format and limits, and a
/// puzzle's name for the format that holds any map of it.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleChoice {
    pub judge: Option<&'static Judge>,
    pub format: &'static Format,
}

impl PuzzleChoice {
    fn named(name: &str) -> Result<Self, UnknownJudge> {
        let found = Judge::named(name)?;
        let judge = Some(found).filter(|judge| judge.spec.name != name);
        let format = judge.map_or(Format::of_puzzle(found.spec), Format::sent_by);
        Ok(Self { judge, format })
    }
}

fn puzzle_help() -> Message {
    let judges: Vec<&str> = Judge::all().map(|judge| judge.number).collect();
    words::puzzle(&PUZZLES.map(|spec| spec.name), &judges)
}

fn new_puzzle_help() -> Message {
    let [default, others @ ..] = PUZZLES.map(|spec| spec.name);
    words::new_puzzle(default, &others)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solve_alone_asks_what_the_parser_would_make_of_it() {
        let request = |call: &str| {
            let arguments: Vec<OsString> = call.split(' ').map(Into::into).collect();
            format!("{:?}", SolveRequest::parse_if_valid(&arguments).unwrap())
        };
        assert_eq!(request("gridscope solve"), request("gridscope solve --"));
    }
}
