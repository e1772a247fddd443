//! An animated GIF. After the first frame, only what has changed is stored.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use unicode_width::UnicodeWidthStr;

use super::animation::AnimationEncoder;
use super::error::Abandoned;
use super::font::{CELL_HEIGHT, CELL_WIDTH};
use super::raster::{Raster, palette};

/// One of the colours that the theme never uses.
const TRANSPARENT: u8 = 0;

pub struct GifEncoder<W: Write> {
    encoder: Encoder<W>,
    previous: Option<Buffer>,
}

impl<W: Write> GifEncoder<W> {
    pub fn new(out: W, area: Rect) -> io::Result<Self> {
        let width = pixels(area.width, CELL_WIDTH)?;
        let height = pixels(area.height, CELL_HEIGHT)?;
        let mut encoder = Encoder::new(out, width, height, &palette()).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self {
            encoder,
            previous: None,
        })
    }

    fn has_changed(&self, frame: &Buffer, at: Position) -> bool {
        let previous = self.previous.as_ref();
        previous.is_none_or(|previous| {
            let left = Position::new(at.x.saturating_sub(1), at.y);
            let is_covered = frame[left].symbol().width() > 1;
            previous[at] != frame[at] || (is_covered && previous[left] != frame[left])
        })
    }

    /// The smallest area that holds every change. A GIF has no empty frame, so it is never empty.
    fn changed_area(&self, frame: &Buffer) -> Rect {
        let changed = frame
            .area
            .positions()
            .filter(|&at| self.has_changed(frame, at));
        let cells = changed.map(|at| Rect::new(at.x, at.y, 1, 1));
        cells.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1))
    }

    /// The pixels of `area`, in which a character that has not changed is transparent.
    fn changed_pixels(&self, frame: &Buffer, area: Rect) -> Vec<u8> {
        let raster = Raster::of(frame);
        let mut pixels = Vec::new();
        for row in area.rows() {
            for line in 0..CELL_HEIGHT {
                for at in row.positions() {
                    if self.has_changed(frame, at) {
                        pixels.extend_from_slice(raster.line_of_cell(at, line));
                    } else {
                        pixels.extend_from_slice(&[TRANSPARENT; CELL_WIDTH]);
                    }
                }
            }
        }
        pixels
    }
}

impl<W: Write> AnimationEncoder for GifEncoder<W> {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()> {
        let area = self.changed_area(frame);
        let picture = Frame {
            left: pixels(area.x, CELL_WIDTH)?,
            top: pixels(area.y, CELL_HEIGHT)?,
            width: pixels(area.width, CELL_WIDTH)?,
            height: pixels(area.height, CELL_HEIGHT)?,
            // A GIF counts in hundredths of a second.
            delay: (duration.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: Cow::Owned(self.changed_pixels(frame, area)),
            ..Frame::default()
        };
        self.previous = Some(frame.clone());
        self.encoder.write_frame(&picture).map_err(io_error)
    }

    fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}

fn pixels(characters: u16, per_character: usize) -> Result<u16, Abandoned> {
    let pixels = usize::from(characters) * per_character;
    u16::try_from(pixels).map_err(|_| Abandoned::TooLargeForGif)
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
