//! `export`: records a run, and writes as much of it as is asked for.

use std::iter;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Rect;

use super::args::ExportArgs;
use super::follow::patiently;
use super::input::read_map;
use super::output::print_note;
use super::progress::ProgressLine;
use crate::app::{ExportType, OpenError, Target, Viewer};
use crate::export::{ExportError, ExportJob, FrameCount, Frames};
use crate::files;
use crate::follow;
use crate::map::Origin;
use crate::messages::{Language, Message, export as words};
use crate::os::Interrupt;
use crate::text::escaped;
use crate::ui::Trim;

/// The states that are recorded between two looks at the clock.
const SLICE: usize = 1 << 18;

pub fn export(args: ExportArgs, language: Language) -> Result<()> {
    let file_type = ExportJob::type_of(&args.output)?;
    if args.steps.is_some() && !file_type.is_animation() {
        return Err(ExportError::StepsOfAStill.into());
    }
    let mut viewer = open(&args, language)?;
    let interrupt = Interrupt::catch()?;
    while let Some(job) = viewer.next_job().cloned() {
        let audited = patiently(&job.path, &interrupt, language, |it| {
            follow::follow(&job, it)
        })?;
        viewer.receive_program(&job, Ok(audited));
    }
    let screen = Rect::new(0, 0, args.screen.width, args.screen.height);
    let theme = args.theme.in_colour(language);
    let mut job = ExportJob::new(&args.output, &viewer, screen, theme)?;
    for warning in viewer.runs.iter().filter_map(|run| run.info().warning()) {
        print_note(warning, language);
    }
    record(&mut viewer, language);
    job.steps = go_to_last_step(&mut viewer, &args, file_type, language)?;
    if let Some(notice) = viewer.look_at(&args.look.look())? {
        print_note(notice.text, language);
    }
    // To predict beside a program is to begin again without it.
    record(&mut viewer, language);
    job.map_only = args.map_only;
    job.trim = Trim {
        title: args
            .title
            .as_deref()
            .map(|title| Message::verbatim(escaped(title))),
        has_hints: args.hints,
    };
    // A signal must not end the process at once, or a temporary file would stay.
    if let Some(note) = interrupt.held_back(|| write(&job, &mut viewer, &interrupt, language))? {
        print_note(note, language);
    }
    Ok(())
}

fn open(args: &ExportArgs, language: Language) -> Result<Viewer> {
    let map = read_map(&args.map, args.flags.read_options(), language)?;
    // Standard input may be the very file that is about to be written.
    if matches!(map.origin, Origin::Stdin) && files::is_stdin(&args.output) {
        return Err(ExportError::IsTheMap(args.output.clone()).into());
    }
    // The two errors are printed in different ways, so each keeps its own type.
    Viewer::open(map, &args.flags.run_flags(args.vs.clone())).map_err(|error| match error {
        OpenError::Map(error) => error.into(),
        OpenError::Flags(error) => error.into(),
    })
}

/// The whole run is recorded even for an early step, since every screen shows its length.
fn record(viewer: &mut Viewer, language: Language) {
    let mut progress = ProgressLine::after(Duration::from_millis(200), language);
    while viewer.is_recording() {
        viewer.record(SLICE);
        progress.show(|| words::recording(viewer.runs.progress().states));
    }
}

/// Gives the steps of an animation. A still shows the last of them.
fn go_to_last_step(
    viewer: &mut Viewer,
    args: &ExportArgs,
    file_type: ExportType,
    language: Language,
) -> Result<RangeInclusive<u64>> {
    let first = args.steps.map_or(0, |steps| steps.first);
    let target = match args.steps.map(|steps| steps.last).or(args.at) {
        Some(target) => target,
        None if file_type.is_animation() => Target::End,
        None => Target::Step(0),
    };
    let past_the_end = viewer.head_for(target);
    let last = viewer.playback.at.step;
    let progress = viewer.runs.progress();
    let has_arrived = target == Target::Step(last) || progress.last == Some(last);
    if let Some(error) = viewer.out_of_memory()
        && !has_arrived
    {
        return Err(error.into());
    }
    if first > last {
        return Err(ExportError::StepsAfterTheEnd { first, last }.into());
    }
    if let Some(notice) = past_the_end {
        print_note(notice.text, language);
    }
    Ok(first..=last)
}

fn write(
    job: &ExportJob,
    viewer: &mut Viewer,
    interrupt: &Interrupt,
    language: Language,
) -> Result<Option<Message>, ExportError> {
    let mut progress = ProgressLine::after(Duration::ZERO, language);
    let mut frames = Frames::new(job, viewer);
    let drawn = iter::from_fn(|| {
        let frame = frames.draw_next(viewer);
        let FrameCount { done, total } = frames.count();
        if total > 1 {
            progress.show_bar(done, total, || words::frame(done, total));
        }
        frame
    });
    job.write(drawn.take_while(|_| !interrupt.has_come()))
}
