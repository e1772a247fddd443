//! The flags that every command which reads a map has.
//!
//! The types here have plain comments, because clap would print a doc comment as help.

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgMatches, Args, FromArgMatches};

use super::help::heading;
use super::values::number_in;
use crate::format::{Format, ReadOptions, TileNames};
use crate::grid::{Order, Pos};
use crate::map::RunFlags;
use crate::messages::cli as words;
use crate::puzzle::{Numbers, Overrides, PUZZLES, Parameter, parse_number};
use crate::search::{DEFAULT_MEMORY, MIB};

// How to read a map, and how to solve it.
#[derive(Debug, Args)]
#[command(next_help_heading = heading(words::ALGORITHM_HEADING))]
pub struct MapFlags {
    #[arg(long, value_name = "NAME", help = words::ALGORITHM)]
    algorithm: Option<String>,

    #[arg(long, value_name = "UDLR", help = words::ORDER)]
    order: Option<Order>,

    #[arg(long, value_name = "MIB", help = words::MAX_MEMORY)]
    #[arg(default_value_t = (DEFAULT_MEMORY / MIB) as u64)]
    #[arg(value_parser = number_in(1..=u64::MAX))]
    max_memory: u64,

    #[command(flatten)]
    reading: ReadFlags,
}

impl MapFlags {
    pub fn read_options(&self) -> ReadOptions {
        self.reading.options()
    }

    pub fn run_flags(&self, rival: Option<String>) -> RunFlags {
        let mib = usize::try_from(self.max_memory).unwrap_or(usize::MAX);
        RunFlags {
            algorithm: self.algorithm.clone(),
            rival,
            order: self.order,
            memory: mib.saturating_mul(MIB),
        }
    }
}

// How to read a map.
#[derive(Debug, Args)]
#[command(next_help_heading = heading(words::MAP_HEADING))]
pub struct ReadFlags {
    #[arg(long, value_name = "NAME", value_parser = Format::named, help = words::FORMAT)]
    format: Option<&'static Format>,

    #[command(flatten)]
    numbers: NumberFlags,

    #[arg(long, value_name = "ROW,COL", value_parser = Pos::parse, help = words::FROM)]
    from: Option<Pos>,

    #[arg(long, value_name = "ROW,COL", value_parser = Pos::parse, help = words::TO)]
    to: Option<Pos>,

    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help = words::WALL)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,

    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, help = words::START)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    start: Option<String>,

    #[arg(long, value_name = "CHAR", allow_hyphen_values = true, help = words::EXIT)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    exit: Option<String>,
}

impl ReadFlags {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            format: self.format,
            tiles: TileNames {
                wall: self.wall.clone(),
                start: self.start.clone(),
                exit: self.exit.clone(),
            },
            overrides: Overrides {
                numbers: self.numbers.0.clone(),
                from: self.from,
                to: self.to,
            },
        }
    }
}

// A flag for each number that some puzzle needs. No derive can list them, so this is what it would
// write.
#[derive(Debug, Default)]
struct NumberFlags(Numbers);

impl Args for NumberFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(parameters().into_iter().map(|parameter| {
            Arg::new(parameter.name)
                .long(parameter.name)
                .value_name("N")
                .value_parser(parse_number)
                // A negative number then gets our own error, and is not taken for a flag.
                .allow_negative_numbers(true)
                .help(parameter.help.clone())
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for NumberFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for parameter in parameters() {
            if let Some(&value) = matches.get_one(parameter.name) {
                self.0.set(parameter, value);
            }
        }
        Ok(())
    }
}

/// The numbers of all puzzles. One that several share is there once.
fn parameters() -> Vec<&'static Parameter> {
    let mut parameters = Vec::new();
    for &parameter in PUZZLES.iter().flat_map(|spec| spec.parameters) {
        if !parameters.contains(&parameter) {
            parameters.push(parameter);
        }
    }
    parameters
}
