//! Flags to a call, and errors to an exit status.

mod args;
mod check;
mod export;
mod interactive;
mod list;
mod progress;
mod report;
mod solve;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Error, Result, ensure};
use clap::{CommandFactory, Parser};

use self::args::{Cli, Command, Gen};
use crate::app::GENERATED_SIZE;
use crate::files;
use crate::format::{Format, ReadOptions};
use crate::map::Map;
use crate::random::Random;
use crate::text::{escaped, escaped_lines};

const COUNTEREXAMPLE: u8 = 1;
const FAULT: u8 = 2;

/// A message that begins with the name of the map that it is about, and so needs no other prefix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct MapFault(String);

pub fn main() -> ExitCode {
    let result = match Cli::try_parse() {
        Ok(cli) => run(cli),
        Err(error) if error.use_stderr() => {
            // The message quotes the arguments, which may hold anything.
            tell(&escaped_lines(&error.render().to_string()));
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
        tell(&if error.is::<MapFault>() {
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

fn generate(args: &Gen) -> Result<()> {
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

/// Reads a map for a command that prints, and passes on what the reader has to say.
fn read_map(name: &Path, options: ReadOptions) -> Result<Map> {
    hint_at_typing(name);
    let (origin, bytes) = files::fetch(name).map_err(MapFault)?;
    let map = Map::read(origin, &bytes, options).map_err(MapFault)?;
    map.notes().for_each(|note| tell(&note));
    Ok(map)
}

fn hint_at_typing(name: &Path) {
    if name == Path::new("-") && io::stdin().is_terminal() {
        tell("Type or paste a map, then press Ctrl-D.");
    }
}

/// Writes results to standard output, in large pieces.
fn print<T, E: From<io::Error>>(
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = write(&mut out);
    out.flush()?;
    result
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
