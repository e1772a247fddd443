//! Flags to a call, and errors to an exit status.

mod args;
mod check;
mod export;
mod input;
mod interactive;
mod list;
mod output;
mod progress;
mod report;
mod solve;

use std::io::{self};
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use clap::{CommandFactory, Parser};

use self::args::{Cli, Command, GenArgs};
use self::output::{print, print_note};
use crate::app::GENERATED_SIZE;
use crate::format::Format;
use crate::map::MapError;
use crate::random::Random;
use crate::text::{escaped, escaped_lines};

const COUNTEREXAMPLE: u8 = 1;
const FAULT: u8 = 2;

pub fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => {
            // The message quotes the arguments, which may hold anything.
            print_note(escaped_lines(&error.render().to_string()));
            return ExitCode::from(FAULT);
        }
        Err(help) => help
            .print()
            .map(|()| ExitCode::SUCCESS)
            .map_err(Error::from),
    };
    result.unwrap_or_else(|error| {
        if error
            .chain()
            .filter_map(|cause| cause.downcast_ref::<io::Error>())
            .any(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        print_note(if error.is::<MapError>() {
            error.to_string()
        } else if error.is::<crate::search::OutOfMemory>() {
            format!("gridscope: {error}; allow more with --max-memory MIB")
        } else {
            format!("gridscope: {error:#}")
        });
        ExitCode::from(FAULT)
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => interactive::view(cli.view)?,
        Some(Command::Edit(args)) => interactive::edit(&args)?,
        Some(Command::Solve(args)) => solve::solve(&args)?,
        Some(Command::Trace(args)) => solve::trace(&args)?,
        Some(Command::Gen(args)) => generate(&args)?,
        Some(Command::Check(args)) => {
            return Ok(if check::check(&args)? {
                ExitCode::SUCCESS
            } else {
                ExitCode::from(COUNTEREXAMPLE)
            });
        }
        Some(Command::Export(args)) => export::export(args)?,
        Some(Command::List) => print(list::write)?,
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridscope", &mut script);
            print(|out| out.write_all(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn generate(args: &GenArgs) -> Result<()> {
    let (spec, size) = (args.puzzle.spec, args.size.unwrap_or(GENERATED_SIZE));
    let style = args
        .style
        .as_deref()
        .map_or(Ok(&spec.generators[0]), |name| {
            spec.generator(&escaped(name))
        })
        .map_err(Error::msg)?;
    let draft = (style.generate)(size, &mut Random::new(args.seed));
    ensure!(
        size.cells() > 1 || spec.exit.is_none(),
        "a {} map needs room for a start and an exit; expected a --size of 1x2 or more",
        spec.name
    );
    Ok(print(|out| {
        out.write_all(Format::of_judge(spec).write(&draft).as_bytes())
    })?)
}
