//! `export`: records as much of a run as is asked for, and writes it.

use std::time::Duration;

use anyhow::{Error, Result, bail, ensure};
use ratatui::layout::Rect;

use super::args::ExportArgs;
use super::input::read_map;
use super::output::print_note;
use super::progress::ProgressLine;
use crate::app::{Target, Viewer};
use crate::export::{self, Medium, Request};
use crate::files::display_path;
use crate::map::Origin;
use crate::messages::Message;
use crate::os::Interrupt;
use crate::scene::RecordingStatus;
use crate::ui::Theme;

pub fn export(args: ExportArgs) -> Result<()> {
    let medium = Medium::of(&args.output)?;
    ensure!(
        medium.is_film() || args.steps.is_none(),
        "--steps is for .gif and .cast; for one screen use --at"
    );
    let map = read_map(&args.map, args.flags.read_options())?;
    // Standard input may be the very file that is about to be written.
    let is_input = matches!(map.origin, Origin::Stdin) && crate::files::is_stdin(&args.output);
    ensure!(
        !is_input,
        "{}: this is the map itself; expected another name",
        display_path(&args.output)
    );
    map.build()?;
    let mut viewer = Viewer::open(map, &args.flags.run_flags(args.vs)).map_err(Error::msg)?;
    let screen = Rect::new(0, 0, args.screen.width, args.screen.height);
    let mut request = Request::of_screen(
        &args.output,
        &viewer,
        screen,
        Theme {
            ascii: args.ascii,
            ..Theme::COLOUR
        },
    )?;
    viewer
        .runs
        .runs()
        .iter()
        .filter_map(|run| run.info().warning())
        .for_each(print_note);

    // The whole run is recorded even for an early step, since every screen shows its length.
    let mut progress = ProgressLine::after(Duration::from_millis(200));
    while viewer.is_recording() {
        viewer.record(1 << 18);
        progress.show(|| {
            Message::verbatim(format!(
                "recording: {} states",
                viewer.runs.progress().states
            ))
        });
    }
    drop(progress);
    let (first, target) = args
        .steps
        .map(|steps| (steps.first, steps.last))
        .unwrap_or((
            0,
            args.at.unwrap_or(if medium.is_film() {
                Target::End
            } else {
                Target::Step(0)
            }),
        ));
    let past_the_end = viewer.head_for(target);
    let last = viewer.playback.at.step;
    if let RecordingStatus::Stopped(error) = viewer.runs.progress().status
        && target != Target::Step(last)
        && viewer.runs.progress().last != Some(last)
    {
        bail!(error);
    }
    ensure!(
        first <= last,
        "--steps begins at {first}, but the run ends at {last}"
    );
    past_the_end.inspect(|notice| print_note(&notice.text));
    (request.steps, request.map_only) = (first..=last, args.map_only);

    // From here a signal must not end the process at once, or a temporary file would stay.
    let interrupt = Interrupt::catch()?;
    let mut progress = ProgressLine::after(Duration::ZERO);
    let written = export::write(&mut viewer, &request, &mut |done, total| {
        progress.show_bar(done, total, || {
            Message::verbatim(format!("frame {done}/{total}"))
        });
        !interrupt.has_come()
    });
    drop(progress);
    interrupt.release();
    written?.inspect(|note| print_note(note));
    Ok(())
}
