//! The command line: from flags to a call, and from errors to an exit status.
//!
//! `args` declares the flags, and each command has a file.

mod args;
mod check;
mod counterexample;
mod export;
mod follow;
mod generate;
mod input;
mod interactive;
mod list;
mod look_flags;
mod map_flags;
mod output;
mod progress;
mod report;
mod solve;
mod theme_flags;
mod values;

use std::io;
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use self::args::{Cli, Command};
use self::output::{print, print_note};
use crate::follow::FollowError;
use crate::map::MapError;
use crate::messages::{Message, cli as words};
use crate::search::OutOfMemory;
use crate::terminal;
use crate::text::escaped_lines;

/// The exit status for anything wrong with the call or the input.
const FAULT: u8 = 2;

pub fn main() -> ExitCode {
    match run() {
        Ok(status) => status,
        // Whoever reads our output has all that they want, as `head` does.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_note(explain(&error));
            ExitCode::from(FAULT)
        }
    }
}

fn run() -> Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(error.into()),
        // To clap, `--help` and `--version` are errors too.
        Err(help) => {
            print_help(&help)?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    match cli.command {
        None => interactive::view(cli.view)?,
        Some(Command::Edit(args)) => interactive::edit(&args)?,
        Some(Command::Solve(args)) => solve::solve(&args)?,
        Some(Command::Trace(args)) => solve::trace(&args)?,
        Some(Command::Gen(args)) => generate::generate(&args)?,
        Some(Command::Check(args)) => return check::check(&args),
        Some(Command::Export(args)) => export::export(args)?,
        Some(Command::List) => print(list::write)?,
        Some(Command::Completions { shell }) => print_completions(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_help(help: &clap::Error) -> io::Result<()> {
    if terminal::is_dumb() {
        // Left to itself, clap colours even a dumb terminal where `CI` or `CLICOLOR` is set.
        print(|out| write!(out, "{}", help.render()))
    } else {
        help.print()
    }
}

fn print_completions(shell: Shell) -> io::Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridscope", &mut script);
    print(|out| out.write_all(&script))
}

fn is_closed_pipe(error: &Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn explain(error: &Error) -> Message {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        // It quotes the arguments, which may hold anything.
        Message::verbatim(escaped_lines(&usage.render().to_string()))
    } else if let Some(error) = error.downcast_ref::<MapError>() {
        error.message()
    } else if let Some(error @ FollowError::BadLog(..)) = error.downcast_ref() {
        error.message()
    } else if error.is::<OutOfMemory>() {
        words::error(words::allow_more_memory(error))
    } else {
        words::error(format_args!("{error:#}"))
    }
}
