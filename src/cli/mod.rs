//! The command line: from flags to a call, and from errors to an exit status.
//!
//! `args` declares the flags, and each command has a file.

mod args;
mod check;
mod counterexample;
mod errors;
mod export;
mod follow;
mod generate;
mod input;
mod interactive;
mod language;
mod list;
mod output;
mod progress;
mod report;
mod solve;

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, io};

use anyhow::Result;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use self::args::{Cli, Command, SolveRequest};
use self::errors::{explain, is_closed_pipe};
use self::language::take_language;
use self::output::{print, print_note};
use crate::flags::{self, translated};
use crate::messages::Language;
use crate::terminal;

/// The exit status for anything wrong with the call or the input.
const FAULT: u8 = 2;

pub fn main() -> ExitCode {
    let mut arguments = env::args_os().collect();
    let language = take_language(&mut arguments);
    match run(&arguments, language) {
        Ok(status) => status,
        // Whoever reads our output has all that they want, as `head` does.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_note(explain(&error), language);
            ExitCode::from(FAULT)
        }
    }
}

fn run(arguments: &[OsString], language: Language) -> Result<ExitCode> {
    if let Some(request) = SolveRequest::parse_if_valid(arguments) {
        solve::solve(request, language)?;
        return Ok(ExitCode::SUCCESS);
    }
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return Err(error.into()),
        // To clap, `--help` and `--version` are errors too.
        Err(_) => {
            print_help(arguments, language)?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    match cli.command {
        None => interactive::view(cli.view, language)?,
        Some(Command::Learn(args)) => interactive::learn(&args, language)?,
        Some(Command::Edit(args)) => interactive::edit(&args, language)?,
        Some(Command::Solve(args)) => solve::solve(args.into(), language)?,
        Some(Command::Trace(args)) => solve::trace(args.into(), language)?,
        Some(Command::Gen(args)) => generate::generate(&args)?,
        Some(Command::Check(args)) => return check::check(&args, language),
        Some(Command::Export(args)) => export::export(args, language)?,
        Some(Command::List) => print(|out| list::write(out, language))?,
        Some(Command::Completions { shell }) => print_completions(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_help(arguments: &[OsString], language: Language) -> io::Result<()> {
    let asked_again = translated(Cli::command(), language).try_get_matches_from(arguments);
    // Left to itself, clap colours even a dumb terminal where `CI` or `CLICOLOR` is set.
    let print = |help| flags::print_help(&help, language, terminal::is_dumb());
    asked_again.err().map_or(Ok(()), print)
}

fn print_completions(shell: Shell) -> io::Result<()> {
    let mut command = translated(Cli::command(), Language::English);
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "gridscope", &mut script);
    print(|out| out.write_all(&script))
}
