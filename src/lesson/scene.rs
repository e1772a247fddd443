//! From one `gridscope MAP FLAGS` line to a scene.

use std::path::Path;

use clap::Parser;
use clap::error::ContextKind;

use super::error::Problem;
use crate::app::{LessonScene, LookError, OpenError, Opening, Viewer};
use crate::flags::ViewArgs;
use crate::follow::{self, Observer};
use crate::format::ReadOptions;
use crate::gallery;
use crate::map::{Map, MapError, MapProblem, Origin, RunFlagError, RunFlags};
use crate::markdown::Command;
use crate::program::{is_log, is_program};

/// They get a clearer error than a map of that name would. `cli` declares them, and cannot be
/// imported here, so a test holds this list to `--help`.
const OTHER_COMMANDS: [&str; 10] = [
    "learn",
    "solve",
    "trace",
    "edit",
    "gen",
    "check",
    "export",
    "list",
    "completions",
    "help",
];

#[derive(Parser)]
#[command(disable_help_flag = true)]
struct SceneArgs {
    #[command(flatten)]
    view: ViewArgs,

    // Like `--theme`, it is left to whoever plays the lesson.
    #[arg(long)]
    lang: Option<String>,
}

pub struct BadScene {
    /// The word of the line that the problem is about. It is empty if that is the whole line.
    pub word: String,
    pub problem: Problem,
}

impl Problem {
    fn in_word(self, word: impl Into<String>) -> BadScene {
        BadScene {
            word: word.into(),
            problem: self,
        }
    }

    fn in_line(self) -> BadScene {
        self.in_word("")
    }
}

/// Files are found in `folder`. One that an earlier scene has read is not read again.
pub fn scene(
    command: &Command,
    folder: Option<&Path>,
    earlier: &[LessonScene],
) -> Result<LessonScene, BadScene> {
    let args = parse(&command.line)?;
    let name = args.map.as_deref().ok_or(Problem::NoMap.in_line())?;
    let map = find_map(name, args.flags.read_options(), folder, earlier)
        .map_err(|problem| problem.in_word(name.to_string_lossy()))?;
    let as_written = args.flags.run_flags(args.vs.clone());
    let mut run_flags = as_written.clone();
    find_logs(&mut run_flags, folder)?;
    let scene = LessonScene {
        prose: command.prose.clone(),
        opening: Opening {
            map,
            run_flags,
            start: args.start(),
        },
        look: args.look.look(),
    };
    try_out(&scene, &as_written)?;
    Ok(scene)
}

fn parse(line: &str) -> Result<ViewArgs, BadScene> {
    let words = shlex::split(line).ok_or(Problem::Unquoted.in_line())?;
    if let Some(command) = words.get(1)
        && OTHER_COMMANDS.contains(&command.as_str())
    {
        return Err(Problem::OtherCommand(command.clone()).in_word(command));
    }
    let args = SceneArgs::try_parse_from(words).map_err(|error| {
        // Clap names a flag together with its value, as in `--at <STEP|end>`.
        let named = error.get(ContextKind::InvalidArg);
        let named = named.map(ToString::to_string).unwrap_or_default();
        Problem::Flags(error).in_word(named.split(' ').next().unwrap_or_default())
    })?;
    Ok(args.view)
}

/// As on the command line, a file wins over a built-in map of its name.
fn find_map(
    name: &Path,
    options: ReadOptions,
    folder: Option<&Path>,
    earlier: &[LessonScene],
) -> Result<Map, Problem> {
    if name == Path::new("-") {
        return Err(Problem::StandardInput);
    }
    let path = folder.unwrap_or(Path::new("")).join(name);
    let mut known = earlier.iter().map(|scene| &scene.opening.map);
    let map = match gallery::find(&name.to_string_lossy()) {
        Some(builtin) if folder.is_none() || !path.is_file() => {
            Map::read(Origin::BuiltIn(builtin), builtin.text.as_bytes(), options)
        }
        _ if let Some(map) =
            known.find(|map| map.origin.path() == Some(&path) && map.options == options) =>
        {
            Ok(map.clone())
        }
        // Reading a pipe or a terminal could wait for ever.
        _ if path.exists() && !path.is_file() => Err(MapError::new(
            &Origin::File(path),
            MapProblem::NotRegularFile,
        )),
        _ => Map::open_file(&path, options),
    };
    map.and_then(Map::beyond_doubt).map_err(Problem::Map)
}

/// A log is only read. A source file would be built and run, so it is refused.
fn find_logs(run_flags: &mut RunFlags, folder: Option<&Path>) -> Result<(), BadScene> {
    for name in [&mut run_flags.algorithm, &mut run_flags.rival]
        .into_iter()
        .flatten()
    {
        let path = folder.unwrap_or(Path::new("")).join(&name);
        if is_log(Path::new(name)) {
            *name = path.to_string_lossy().into_owned();
        } else if is_program(Path::new(name)) {
            return Err(Problem::Program.in_word(name.as_str()));
        }
    }
    Ok(())
}

/// Opens it as the player will. `as_written` has the names of logs as the line gives them.
fn try_out(scene: &LessonScene, as_written: &RunFlags) -> Result<(), BadScene> {
    let Opening { map, run_flags, .. } = &scene.opening;
    let first_name = |is_to_blame: &dyn Fn(&str) -> bool| {
        let mut names = as_written.algorithm.iter().chain(&as_written.rival);
        let name = names.find(|name| is_to_blame(name));
        name.cloned().unwrap_or_default()
    };
    let is_unknown = |name: &str| !is_log(Path::new(name)) && map.spec().algorithm(name).is_err();
    let mut viewer = Viewer::open(map.clone(), run_flags).map_err(|error| match error {
        OpenError::Map(error) => Problem::Map(error).in_line(),
        OpenError::Flags(RunFlagError::NoOrder(_)) => Problem::Open(error).in_word("--order"),
        OpenError::Flags(RunFlagError::Unknown(_)) => {
            Problem::Open(error).in_word(first_name(&is_unknown))
        }
    })?;
    while let Some(job) = viewer.next_job().filter(|job| is_log(&job.path)).cloned() {
        let name = first_name(&|name| job.path.ends_with(name));
        let audited = follow::follow(&job, Observer::NONE)
            .map_err(|error| Problem::Log(error).in_word(name))?;
        viewer.receive_program(&job, Ok(audited));
    }
    viewer.look_at(&scene.look).map_err(|error| {
        let flag = match error {
            LookError::NoLayers | LookError::NoSuchLayer(..) => "--layer",
            LookError::CursorOutside(..) => "--cursor",
        };
        Problem::Look(error).in_word(flag)
    })?;
    Ok(())
}
