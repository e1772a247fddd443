//! The commands that take over the terminal: the gallery, the viewer, lessons and the editor.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::args::{EditArgs, LearnArgs};
use super::input::prompt_if_typed;
use crate::app::{App, Look, NEW_MAP_SIZE, Outcome};
use crate::files::{Fingerprint, display_path};
use crate::flags::ViewArgs;
use crate::follow::{self, FollowError, Observer};
use crate::format::{Format, ReadOptions};
use crate::gallery;
use crate::lesson;
use crate::map::{Map, Origin};
use crate::messages::{Language, Message, terminal as words};
use crate::program::is_log;
use crate::puzzle::{Draft, Judge, PUZZLES, PuzzleSpec};
use crate::search::DEFAULT_MEMORY;
use crate::terminal::{self, Settings};

/// Flags that do not fit the map, or each other.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum FlagError {
    NoMap,
    ProgramInEditor,
    NoFileToWatch(Origin),
    PuzzleMisfitsFile(PathBuf, &'static PuzzleSpec),
    FormatMisfitsPuzzle(&'static Format, &'static PuzzleSpec),
}

impl FlagError {
    pub fn message(&self) -> Message {
        match self {
            Self::NoMap => words::FLAGS_NEED_A_MAP,
            Self::ProgramInEditor => words::PROGRAM_IN_EDITOR,
            Self::NoFileToWatch(origin) => words::watch_needs_a_file(&origin.label()),
            Self::PuzzleMisfitsFile(file, spec) => {
                words::puzzle_misfits_file(&display_path(file), spec.name)
            }
            Self::FormatMisfitsPuzzle(format, spec) => {
                words::format_misfits_puzzle(format.name, spec.name)
            }
        }
    }
}

pub fn view(args: ViewArgs, language: Language) -> Result<()> {
    terminal::require_terminal()?;
    let piped = (!io::stdin().is_terminal()).then_some(Path::new("-"));
    let app = match args.map.as_deref().or(piped) {
        Some(name) => match puzzle_named(name) {
            Some(spec) => gallery(spec, &args)?,
            None => viewer(name, &args, language)?,
        },
        None => gallery(PUZZLES[0], &args)?,
    };
    let theme = args.theme.for_this_terminal(language);
    let watch = args.watch;
    Ok(terminal::run(app, Settings { theme, watch })?)
}

/// A puzzle's name or a judge's number, unless a file has that name.
fn puzzle_named(name: &Path) -> Option<&'static PuzzleSpec> {
    let is_a_file = name.exists() && !name.is_dir();
    let name = name.to_str().filter(|_| !is_a_file)?;
    Some(Judge::named(name).ok()?.spec)
}

fn gallery(spec: &PuzzleSpec, args: &ViewArgs) -> Result<App, FlagError> {
    let run_flags = args.flags.run_flags(args.vs.clone());
    let is_about_a_map = args.at.is_some()
        || args.look.look() != Look::default()
        || args.play
        || run_flags.algorithm.is_some()
        || run_flags.rival.is_some()
        || run_flags.order.is_some()
        || args.flags.read_options() != ReadOptions::default();
    if is_about_a_map {
        return Err(FlagError::NoMap);
    }
    Ok(App::at_puzzle(spec, run_flags.memory))
}

fn viewer(name: &Path, args: &ViewArgs, language: Language) -> Result<App> {
    prompt_if_typed(name, language);
    let map = Map::open(name, args.flags.read_options())?;
    let run_flags = args.flags.run_flags(args.vs.clone());
    let programs = run_flags.programs();
    if args.watch && map.origin.path().is_none() && programs == [None, None] {
        return Err(FlagError::NoFileToWatch(map.origin).into());
    }
    // A name that is mistyped is better refused here than on the screen.
    for program in programs.into_iter().flatten() {
        fs::metadata(program).map_err(|error| FollowError::Unreadable(program.into(), error))?;
    }
    let mut app = App::viewing(map, &run_flags, args.start())?;
    app.look_at(&args.look.look())?;
    // So is a bad log, which nothing has to be built for; unless the user may yet save a good one.
    while let Some(job) = app
        .next_job()
        .filter(|job| is_log(&job.path) && !args.watch)
        .cloned()
    {
        let audited = follow::follow(&job, Observer::NONE)?;
        app.receive(Outcome::Followed(job, Ok(audited)));
    }
    Ok(app)
}

/// The lesson is read first, so that its author hears of a bad scene even without a terminal.
pub fn learn(args: &LearnArgs, language: Language) -> Result<()> {
    let app = match args.lesson.as_deref() {
        None => App::choosing_a_lesson(DEFAULT_MEMORY),
        Some(name) => {
            let lesson = match puzzle_named(name) {
                Some(spec) => lesson::builtin(spec, language)?,
                None => lesson::open(name)?,
            };
            App::learning(lesson, DEFAULT_MEMORY)
        }
    };
    terminal::require_terminal()?;
    let theme = args.theme.for_this_terminal(language);
    let watch = false;
    Ok(terminal::run(app, Settings { theme, watch })?)
}

pub fn edit(args: &EditArgs, language: Language) -> Result<()> {
    terminal::require_terminal()?;
    let mut map = map_to_edit(args, language)?;
    if let Some(choice) = args.puzzle {
        map = map.preferring(choice.format.spec)?;
    }
    let spec = map.spec();
    if args.puzzle.is_some_and(|choice| choice.format.spec != spec) {
        return Err(FlagError::PuzzleMisfitsFile(args.file.clone(), spec).into());
    }
    let run_flags = args.flags.run_flags(None);
    if run_flags.programs()[0].is_some() {
        return Err(FlagError::ProgramInEditor.into());
    }
    let config = run_flags.config(spec, spec.default_algorithm())?;
    let theme = args.theme.for_this_terminal(language);
    let settings = Settings {
        theme,
        watch: false,
    };
    Ok(terminal::run(
        App::editing(map, config, args.size),
        settings,
    )?)
}

/// A name that stands for nothing yet, or for an empty file, begins a new map.
fn map_to_edit(args: &EditArgs, language: Language) -> Result<Map> {
    let file = &args.file;
    if file
        .metadata()
        .is_ok_and(|found| found.is_file() && found.len() == 0)
    {
        let mut map = new_map(args)?;
        // Saving over the empty file then needs no question.
        map.fingerprint = Some(Fingerprint::of(b""));
        return Ok(map);
    }
    let is_builtin = gallery::find(&file.to_string_lossy()).is_some() && args.puzzle.is_none();
    if !file.exists() && file != Path::new("-") && !is_builtin {
        return new_map(args);
    }
    prompt_if_typed(file, language);
    Ok(Map::open(file, args.flags.read_options())?.beyond_doubt()?)
}

fn new_map(args: &EditArgs) -> Result<Map> {
    let options = args.flags.read_options();
    let named = args.puzzle.map(|choice| choice.format.spec);
    let implied = options.format.map(|format| format.spec);
    let spec = named.or(implied).unwrap_or(PUZZLES[0]);
    let draft = Draft::blank(spec, args.size.unwrap_or(NEW_MAP_SIZE));
    let mut map = Map::new(Origin::File(args.file.clone()), draft);
    if let Some(format) = options.format.or(args.puzzle.map(|choice| choice.format)) {
        if format.spec != spec {
            return Err(FlagError::FormatMisfitsPuzzle(format, spec).into());
        }
        map.document.format = format;
        map.document.draft.objective = format.objective;
    }
    options.overrides.apply_to(&mut map.document.draft)?;
    Ok(map)
}
