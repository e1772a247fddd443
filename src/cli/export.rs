//! `export`: records as much of a run as is asked for, and writes it.

use std::time::Duration;

use anyhow::{Error, Result, bail, ensure};
use ratatui::layout::Rect;

use super::args::Export;
use super::progress::Progress;
use super::{MapFault, read_map, tell};
use crate::app::{Target, Viewer};
use crate::export::{self, Medium, Request};
use crate::interrupt::Interrupt;
use crate::map::{Origin, shown};
use crate::scene::RecordingStatus;
use crate::ui::Theme;

pub fn export(args: Export) -> Result<()> {
    let medium = Medium::of(&args.output)?;
    ensure!(
        medium.is_film() || args.steps.is_none(),
        "--steps is for .gif and .cast; for one screen use --at"
    );
    let map = read_map(&args.map, args.flags.reading.options())?;
    // Standard input may be the very file that is about to be written.
    let is_input = matches!(map.origin, Origin::Stdin)
        && crate::files::is_same_file("/dev/stdin".as_ref(), &args.output);
    ensure!(
        !is_input,
        "{}: this is the map itself; expected another name",
        shown(&args.output)
    );
    map.build().map_err(MapFault)?;
    let mut viewer = Viewer::open(map, &args.flags.run_flags(args.vs)).map_err(Error::msg)?;
    let screen = Rect::new(0, 0, args.screen.0, args.screen.1);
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
        .for_each(|warning| tell(&warning.to_string()));

    // The whole run is recorded even for an early step, since every screen shows its length.
    let mut progress = Progress::after(Duration::from_millis(200));
    while viewer.is_recording() {
        viewer.record(1 << 18);
        progress.say(|| format!("recording: {} states", viewer.runs.progress().states));
    }
    drop(progress);
    let (first, target) = args.steps.unwrap_or((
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
    past_the_end.inspect(|notice| tell(&notice.text));
    (request.steps, request.map_only) = (first..=last, args.map_only);

    // From here a signal must not end the process at once, or a temporary file would stay.
    let interrupt = Interrupt::catch()?;
    let mut progress = Progress::after(Duration::ZERO);
    let written = export::write(&mut viewer, &request, &mut |done, total| {
        progress.bar("frame", done, total);
        !interrupt.has_come()
    });
    drop(progress);
    interrupt.release();
    written?.inspect(|note| tell(note));
    Ok(())
}
