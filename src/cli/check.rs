//! `check`: gets the program and the user's maps ready, and saves the counterexample.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use super::args::Check;
use super::progress::Progress;
use super::report::Telling;
use super::{MapFault, print, read_map};
use crate::check::{self, Examiner, Orphans, Program, Report, Settings, Stage};
use crate::files::{self, cause};
use crate::interrupt::Interrupt;
use crate::map::shown;
use crate::puzzle::Draft;

/// Tells whether the program passed.
pub fn check(args: &Check) -> Result<bool> {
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
            shown(save)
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

fn own_map(name: &Path, args: &Check) -> Result<Draft> {
    let map = read_map(name, args.reading.options())?;
    let (mut draft, label) = (map.document.draft, map.origin.label());
    // It is sent in the judge's format, whose answer counts moves.
    if draft.exit_glyph().is_some() {
        draft.objective = None;
    }
    match args.puzzle.objection(&draft) {
        Some(objection) => Err(MapFault(format!(
            "{label}: {:?} would never send this map: {objection}",
            args.puzzle
        ))
        .into()),
        None => Ok(draft),
    }
}

fn examine(args: &Check, maps: Vec<Draft>, interrupt: &Interrupt) -> Result<Report> {
    let (_orphans, mut progress) = (Orphans::adopt(), Progress::after(Duration::ZERO));
    let program = match &args.source {
        Some(source) => {
            progress.say(|| "building".to_owned());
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
        Stage::Testing { done, total } => progress.bar("test", done, total),
        Stage::Shrinking(size) => progress.say(|| format!("shrinking: {size}")),
        Stage::Naming => progress.say(|| "looking for the mistake".to_owned()),
    })
}

/// Unasked, it saves only for someone at a terminal, and replaces nothing.
fn save(map: &str, args: &Check) -> Result<Option<PathBuf>> {
    match &args.save {
        Some(path) => match files::write_atomically(path, |out| out.write_all(map.as_bytes())) {
            Ok(()) => Ok(Some(path.clone())),
            Err(error) => Err(anyhow!("cannot save {}: {}", shown(path), cause(&error))),
        },
        None if io::stdout().is_terminal() => {
            Ok(files::write_new(Path::new(""), "counterexample", map).ok())
        }
        None => Ok(None),
    }
}
