//! An animated GIF. After the first frame, only what changed is stored.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Film;
use super::raster::{CELL_HEIGHT, CELL_WIDTH, Raster, palette};

/// One of the colours that the theme never uses.
const TRANSPARENT: u8 = 0;

pub struct Gif<W: Write> {
    encoder: Encoder<W>,
    previous: Option<Buffer>,
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

fn pixels(characters: u16, per_character: usize) -> io::Result<u16> {
    u16::try_from(usize::from(characters) * per_character)
        .map_err(|_| io::Error::other("the screen is too large for a GIF"))
}

impl<W: Write> Gif<W> {
    pub fn new(out: W, area: Rect) -> io::Result<Self> {
        let mut encoder = Encoder::new(
            out,
            pixels(area.width, CELL_WIDTH)?,
            pixels(area.height, CELL_HEIGHT)?,
            &palette(),
        )
        .map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self {
            encoder,
            previous: None,
        })
    }
}

impl<W: Write> Film for Gif<W> {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()> {
        let has_changed = |x: u16, y: u16| {
            self.previous
                .as_ref()
                .is_none_or(|previous| previous[(x, y)] != frame[(x, y)])
        };
        let changed = frame
            .area
            .positions()
            .filter(|at| has_changed(at.x, at.y))
            .map(|at| Rect::new(at.x, at.y, 1, 1));
        let area = changed.reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let raster = Raster::of(frame);
        let mut buffer = Vec::new();
        for y in usize::from(area.top()) * CELL_HEIGHT..usize::from(area.bottom()) * CELL_HEIGHT {
            for x in area.left()..area.right() {
                let drawn =
                    &raster.pixels[y * raster.width + usize::from(x) * CELL_WIDTH..][..CELL_WIDTH];
                buffer.extend_from_slice(if has_changed(x, (y / CELL_HEIGHT) as u16) {
                    drawn
                } else {
                    &[TRANSPARENT; CELL_WIDTH]
                });
            }
        }
        self.previous = Some(frame.clone());
        let picture = Frame {
            left: pixels(area.x, CELL_WIDTH)?,
            top: pixels(area.y, CELL_HEIGHT)?,
            width: pixels(area.width, CELL_WIDTH)?,
            height: pixels(area.height, CELL_HEIGHT)?,
            delay: (duration.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        };
        self.encoder.write_frame(&picture).map_err(io_error)
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}
