//! Files from the viewer's own drawing, made on an off-screen buffer.

mod cast;
mod gif;
mod raster;

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use self::raster::Raster;
use crate::app::{Viewer, Way};
use crate::files;
use crate::files::display_path;
use crate::scene::Moment;
use crate::ui::{self, Theme};

/// A longer run is sampled.
pub const MOST_FRAMES: u64 = 80;
/// How long a film of any length takes to play, within what a frame may last.
const RUN_TIME: Duration = Duration::from_secs(10);
const SHORTEST_FRAME: Duration = Duration::from_millis(100);
const LONGEST_FRAME: Duration = Duration::from_millis(600);
/// How long it rests on its last frame.
const REST: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Text,
    Png,
    Gif,
    Cast,
}

impl Medium {
    pub fn of(path: &Path) -> Result<Self> {
        Ok(
            match path
                .extension()
                .map(|ending| ending.to_string_lossy().to_lowercase())
                .as_deref()
            {
                Some("txt") => Self::Text,
                Some("png") => Self::Png,
                Some("gif") => Self::Gif,
                Some("cast") => Self::Cast,
                _ => bail!(
                    "{}: cannot tell what to write; expected a name that ends in .txt, .png, .gif or .cast",
                    display_path(path)
                ),
            },
        )
    }

    pub fn is_film(self) -> bool {
        matches!(self, Self::Gif | Self::Cast)
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    path: PathBuf,
    medium: Medium,
    screen: Rect,
    ascii: bool,
    pub map_only: bool,
    /// For a film. They must be recorded.
    pub steps: RangeInclusive<u64>,
}

impl Request {
    /// The viewer's moment, or as much of its run as is recorded.
    pub fn of_screen(path: &Path, viewer: &Viewer, screen: Rect, theme: Theme) -> Result<Self> {
        let is_the_map = viewer
            .map
            .origin
            .path()
            .is_some_and(|map| files::is_same_file(map, path));
        ensure!(
            !is_the_map,
            "{}: this is the map itself; expected another name",
            display_path(path)
        );
        ensure!(!screen.is_empty(), "the screen has no size");
        let progress = viewer.runs.progress();
        let steps = 0..=progress.end().min(progress.recorded);
        Ok(Self {
            path: path.to_owned(),
            medium: Medium::of(path)?,
            screen,
            ascii: theme.ascii,
            map_only: false,
            steps,
        })
    }

    fn frame(&self, viewer: &Viewer) -> Buffer {
        // Text has no colour to tell states by; the others have, whatever the terminal does.
        let theme = Theme {
            colour: self.medium != Medium::Text,
            ascii: self.ascii,
        };
        if self.map_only {
            return ui::draw_map_alone(viewer, theme, self.screen);
        }
        let mut buffer = Buffer::empty(self.screen);
        ui::draw_viewer(viewer, theme, &mut buffer);
        buffer
    }
}

/// Takes frames one at a time, so memory does not grow with their number.
trait Film {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

/// `progress` hears how many frames are done, of how many, and says whether to go on. Gives a
/// note for the user if the run had to be sampled.
pub fn write(
    viewer: &mut Viewer,
    request: &Request,
    progress: &mut dyn FnMut(usize, usize) -> bool,
) -> Result<Option<String>> {
    viewer.prepare();
    let playback = viewer.playback;
    let steps = sample(request.steps.clone(), viewer.runs.progress().period);
    let written = files::write_atomically(&request.path, |out| match request.medium {
        Medium::Text => out.write_all(text_of(&request.frame(viewer)).as_bytes()),
        Medium::Png => Raster::of(&request.frame(viewer)).write_png(out),
        Medium::Gif | Medium::Cast => {
            let area = request.frame(viewer).area;
            let film: Box<dyn Film> = if request.medium == Medium::Gif {
                Box::new(gif::Gif::new(out, area)?)
            } else {
                Box::new(cast::Cast::new(out, area)?)
            };
            shoot(film, viewer, request, &steps, progress)
        }
    });
    viewer.playback = playback;
    written
        .map_err(|error| anyhow!(files::cause(&error)))
        .with_context(|| format!("cannot write {}", display_path(&request.path)))?;
    let length = request.steps.end() - request.steps.start() + 1;
    Ok((request.medium.is_film() && length > MOST_FRAMES).then(|| {
        format!(
            "The run was sampled: {} frames stand for its {length} steps.",
            steps.len()
        )
    }))
}

fn shoot(
    mut film: Box<dyn Film + '_>,
    viewer: &mut Viewer,
    request: &Request,
    steps: &[u64],
    progress: &mut dyn FnMut(usize, usize) -> bool,
) -> io::Result<()> {
    // Pictures that come round again flash, so they are never hurried.
    let shortest = if viewer.runs.progress().period.is_some() {
        LONGEST_FRAME / 2
    } else {
        SHORTEST_FRAME
    };
    let duration = (RUN_TIME / steps.len() as u32).clamp(shortest, LONGEST_FRAME);
    for (n, &step) in steps.iter().enumerate() {
        let is_last = n + 1 == steps.len();
        (
            viewer.playback.at,
            viewer.playback.playing,
            viewer.playback.way,
        ) = (Moment::at(step), !is_last, Way::On);
        film.add(
            &request.frame(viewer),
            if is_last { REST } else { duration },
        )?;
        if !progress(n + 1, steps.len()) {
            return Err(io::Error::other("interrupted"));
        }
    }
    film.finish()
}

/// Evenly spaced steps, with both ends. Where pictures have a period, each frame is one step
/// further round it than the last, or every frame might show the same one.
fn sample(steps: RangeInclusive<u64>, period: Option<u64>) -> Vec<u64> {
    let (first, span) = (*steps.start(), steps.end() - steps.start());
    if span < MOST_FRAMES {
        return steps.collect();
    }
    let gaps = if period.is_some() {
        MOST_FRAMES / 4
    } else {
        MOST_FRAMES - 1
    };
    let offset = |n: u64| {
        let even = (u128::from(span) * u128::from(n) / u128::from(gaps)) as u64;
        period.map_or(even, |period| n + (even - n) / period * period)
    };
    (0..gaps)
        .map(offset)
        .chain([span])
        .map(|offset| first + offset)
        .collect()
}

/// The characters of a screen, without trailing blanks.
pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(usize::from(buffer.area.width).max(1)) {
        let mut cells = row.iter();
        let mut line = String::new();
        while let Some(cell) = cells.next() {
            line += cell.symbol();
            // A wide character covers the cell after it.
            cells
                .by_ref()
                .take(cell.symbol().width().saturating_sub(1))
                .for_each(drop);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_is_bounded_rising_and_keeps_both_ends() {
        for period in [None, Some(4), Some(12)] {
            for last in [5, 84, 85, 200, 999_999_997, 1_000_000_000_000_000_000] {
                let steps = sample(5..=last, period);
                assert!(
                    steps.len() as u64 <= MOST_FRAMES && steps.is_sorted_by(|a, b| a < b),
                    "{steps:?}"
                );
                assert_eq!((steps[0], steps[steps.len() - 1]), (5, last));
            }
        }
        assert!(
            sample(0..=999_999_997, Some(4))
                .iter()
                .take(8)
                .map(|step| step % 4)
                .eq([0, 1, 2, 3, 0, 1, 2, 3])
        );
    }
}
