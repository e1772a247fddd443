//! The commands that take over the terminal: the gallery, the viewer and the editor.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};

use super::args::{EditArgs, ViewArgs};
use super::input::prompt_if_typed;
use crate::app::{App, NEW_MAP_SIZE, Start, Target};
use crate::files::display_path;
use crate::format::ReadOptions;
use crate::map::{Map, Origin};
use crate::puzzle::{Draft, PUZZLES};
use crate::ui::Theme;
use crate::{gallery, terminal};

fn theme(ascii: bool) -> Theme {
    Theme {
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        ascii,
    }
}

pub fn view(args: ViewArgs) -> Result<()> {
    let (options, run_flags) = (args.flags.read_options(), args.flags.run_flags(args.vs));
    terminal::require_terminal()?;
    let Some(name) = args
        .map
        .or_else(|| (!io::stdin().is_terminal()).then(|| PathBuf::from("-")))
    else {
        let is_about_a_map = args.at.is_some()
            || args.play
            || run_flags.algorithm.is_some()
            || run_flags.rival.is_some()
            || run_flags.order.is_some();
        ensure!(
            !is_about_a_map && options == ReadOptions::default(),
            "these flags need a map; expected 'gridscope MAP FLAGS', or no flags for the gallery"
        );
        return terminal::run(App::new(run_flags.memory), theme(args.ascii), args.watch);
    };
    prompt_if_typed(&name);
    let map = Map::open(&name, options)?;
    ensure!(
        !args.watch || map.origin.path().is_some(),
        "--watch needs a file; {} is none",
        map.origin.label()
    );
    let app = App::viewing(
        map,
        &run_flags,
        Start {
            at: args.at.unwrap_or(Target::Step(0)),
            is_playing: args.play,
        },
    )
    .map_err(Error::msg)?;
    terminal::run(app, theme(args.ascii), args.watch)
}

pub fn edit(args: &EditArgs) -> Result<()> {
    terminal::require_terminal()?;
    let options = args.flags.read_options();
    let is_empty_file = args
        .file
        .metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.len() == 0);
    let is_named = args.file == Path::new("-")
        || (gallery::find(&args.file.to_string_lossy()).is_some() && args.puzzle.is_none());
    let map = if is_empty_file || !(args.file.exists() || is_named) {
        new_map(args, options, is_empty_file)?
    } else {
        prompt_if_typed(&args.file);
        Map::open(&args.file, options)?
    };
    let spec = map.spec();
    ensure!(
        args.puzzle.is_none_or(|judge| judge.spec == spec),
        "--puzzle does not fit {}, which is a {} map",
        display_path(&args.file),
        spec.name
    );
    let config = args
        .flags
        .run_flags(None)
        .config(spec, spec.default_algorithm())
        .map_err(Error::msg)?;
    terminal::run(
        App::editing(map, config, args.size),
        theme(args.ascii),
        false,
    )
}

fn new_map(args: &EditArgs, options: ReadOptions, is_empty_file: bool) -> Result<Map> {
    let spec = args
        .puzzle
        .map(|judge| judge.spec)
        .or(options.format.map(|format| format.spec))
        .unwrap_or(PUZZLES[0]);
    let mut map = Map::new(
        Origin::File(args.file.clone()),
        Draft::blank(spec, args.size.unwrap_or(NEW_MAP_SIZE)),
    );
    if let Some(format) = options.format {
        ensure!(
            format.spec == spec,
            "--format {} does not fit the {} puzzle",
            format.name,
            spec.name
        );
        (map.document.format, map.document.draft.objective) = (format, format.objective);
    }
    options
        .overrides
        .apply_to(&mut map.document.draft)
        .map_err(Error::msg)?;
    Ok(Map {
        fingerprint: is_empty_file.then(|| crate::files::Fingerprint::of(b"")),
        ..map
    })
}
