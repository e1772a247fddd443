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

/// They get a clearer error than a map of that name would.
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

/// A problem, after the word of the line that it is about.
type Blamed = (String, Problem);

/// Files are found in `folder`. One that an earlier scene has read is not read again.
pub fn scene(
    command: &Command,
    folder: Option<&Path>,
    earlier: &[LessonScene],
) -> Result<LessonScene, Blamed> {
    let args = parse(&command.line)?;
    let name = args.map.as_deref().ok_or((String::new(), Problem::NoMap))?;
    let map = find_map(name, args.flags.read_options(), folder, earlier)
        .map_err(|problem| (name.to_string_lossy().into_owned(), problem))?;
    let mut run_flags = args.flags.run_flags(args.vs.clone());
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
    try_out(&scene, &args)?;
    Ok(scene)
}

fn parse(line: &str) -> Result<ViewArgs, Blamed> {
    let words = shlex::split(line).ok_or((String::new(), Problem::Unquoted))?;
    if let Some(command) = words
        .get(1)
        .filter(|word| OTHER_COMMANDS.contains(&word.as_str()))
    {
        return Err((command.clone(), Problem::OtherCommand(command.clone())));
    }
    SceneArgs::try_parse_from(words)
        .map(|args| args.view)
        .map_err(|error| {
            // Clap names a flag together with its value, as in `--at <STEP|end>`.
            let flag = error
                .get(ContextKind::InvalidArg)
                .map(ToString::to_string)
                .unwrap_or_default();
            let word = flag.split(' ').next().unwrap_or_default().to_owned();
            (word, Problem::Flags(error))
        })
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
fn find_logs(run_flags: &mut RunFlags, folder: Option<&Path>) -> Result<(), Blamed> {
    for name in [&mut run_flags.algorithm, &mut run_flags.rival]
        .into_iter()
        .flatten()
    {
        let path = folder.unwrap_or(Path::new("")).join(&name);
        if is_log(Path::new(name)) {
            *name = path.to_string_lossy().into_owned();
        } else if is_program(Path::new(name)) {
            return Err((name.clone(), Problem::Program));
        }
    }
    Ok(())
}

fn try_out(scene: &LessonScene, args: &ViewArgs) -> Result<(), Blamed> {
    let Opening { map, run_flags, .. } = &scene.opening;
    let as_written = args.flags.run_flags(args.vs.clone());
    let first_name = |is_to_blame: &dyn Fn(&str) -> bool| {
        let mut names = [&as_written.algorithm, &as_written.rival]
            .into_iter()
            .flatten();
        names
            .find(|name| is_to_blame(name))
            .cloned()
            .unwrap_or_default()
    };
    let is_unknown = |name: &str| !is_log(Path::new(name)) && map.spec().algorithm(name).is_err();
    let mut viewer = Viewer::open(map.clone(), run_flags).map_err(|error| match error {
        OpenError::Map(error) => (String::new(), Problem::Map(error)),
        OpenError::Flags(RunFlagError::NoOrder(_)) => ("--order".to_owned(), Problem::Open(error)),
        OpenError::Flags(RunFlagError::Unknown(_)) => {
            (first_name(&is_unknown), Problem::Open(error))
        }
    })?;
    while let Some(job) = viewer.next_job().filter(|job| is_log(&job.path)).cloned() {
        let audited =
            follow::follow(&job.path, job.judge, &job.draft, Observer::NONE).map_err(|error| {
                (
                    first_name(&|name| job.path.ends_with(name)),
                    Problem::Log(error),
                )
            })?;
        viewer.receive_program(&job, Ok(audited));
    }
    viewer.look_at(&scene.look).map_err(|error| {
        let flag = match error {
            LookError::NoLayers | LookError::NoSuchLayer(..) => "--layer",
            LookError::CursorOutside(..) => "--cursor",
        };
        (flag.to_owned(), Problem::Look(error))
    })?;
    Ok(())
}
