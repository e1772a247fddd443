//! `check`: gets the program and the user's maps ready, and saves the counterexample.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use super::args::CheckArgs;
use super::input::read_map;
use super::output::print;
use super::progress::ProgressLine;
use super::report::Telling;
use crate::check::{self, Examiner, Program, Report, Settings, Stage};
use crate::files::display_path;
use crate::files::{self, cause};
use crate::map::{MapError, MapProblem};
use crate::messages::Message;
use crate::os::{Interrupt, Orphans};
use crate::puzzle::Draft;

/// Tells whether the program passed.
pub fn check(args: &CheckArgs) -> Result<bool> {
    let maps = args
        .maps
        .iter()
        .map(|name| own_map(name, args))
        .collect::<Result<_>>()?;
    if let Some(save) = &args.save {
        let mut inputs = args
            .source
            .iter()
            .chain(&args.maps)
            .map(PathBuf::as_path)
            .chain(args.command.iter().map(Path::new));
        ensure!(
            !inputs.any(|input| files::is_same_file(input, save)),
            "--save {} would replace a file that is being checked; expected another name",
            display_path(save)
        );
    }
    // Until the program and its folder are gone, a signal must not end the process.
    let interrupt = Interrupt::catch()?;
    let report = examine(args, maps, &interrupt);
    interrupt.release();
    let report = report?;

    let saved = report
        .failure
        .as_ref()
        .map_or(Ok(None), |failure| save(&failure.trial.input, args));
    let telling = Telling {
        report: &report,
        args,
        saved: saved.as_ref().ok().and_then(Option::as_deref),
    };
    print(|out| {
        writeln!(
            out,
            "{}",
            if args.json {
                telling.json()
            } else {
                telling.text()
            }
        )
    })?;
    saved.map(|_| report.failure.is_none())
}

fn own_map(name: &Path, args: &CheckArgs) -> Result<Draft> {
    let map = read_map(name, args.reading.options())?;
    let mut draft = map.document.draft;
    // It is sent in the judge's format, whose answer counts moves.
    if draft.exit_glyph().is_some() {
        draft.objective = None;
    }
    match args.puzzle.objection(&draft) {
        Some(objection) => {
            Err(MapError::new(&map.origin, MapProblem::NeverSent(args.puzzle, objection)).into())
        }
        None => Ok(draft),
    }
}

fn examine(args: &CheckArgs, maps: Vec<Draft>, interrupt: &Interrupt) -> Result<Report> {
    let (_orphans, mut progress) = (Orphans::adopt(), ProgressLine::after(Duration::ZERO));
    let program = match &args.source {
        Some(source) => {
            progress.show(|| Message::verbatim("building"));
            Program::build(source, interrupt)?
        }
        None => Program::of_command(args.command.clone()),
    };
    let examiner = Examiner {
        judge: args.puzzle,
        program: &program,
        time_limit: args.time_limit,
        interrupt,
    };
    let tests = args.tests.map_or(program.tests, |tests| tests as usize);
    let settings = Settings {
        maps,
        tests,
        seed: args.seed,
        shrink_time: args.shrink_time,
    };
    check::check(&examiner, settings, &mut |stage| match stage {
        Stage::Testing { done, total } => progress.show_bar(done, total, || {
            Message::verbatim(format!("test {done}/{total}"))
        }),
        Stage::Shrinking(size) => progress.show(|| Message::verbatim(format!("shrinking: {size}"))),
        Stage::Naming => progress.show(|| Message::verbatim("looking for the mistake")),
    })
}

/// Unasked, it saves only for someone at a terminal, and replaces nothing.
fn save(map: &str, args: &CheckArgs) -> Result<Option<PathBuf>> {
    match &args.save {
        Some(path) => match files::write_atomically(path, |out| out.write_all(map.as_bytes())) {
            Ok(()) => Ok(Some(path.clone())),
            Err(error) => Err(anyhow!(
                "cannot save {}: {}",
                display_path(path),
                cause(&error)
            )),
        },
        None if io::stdout().is_terminal() => {
            Ok(files::write_new(Path::new(""), "counterexample", map).ok())
        }
        None => Ok(None),
    }
}
