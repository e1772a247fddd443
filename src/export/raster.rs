//! A screen as pixels, drawn with a built-in font. Each pixel is an index into the terminal's
//! 256 colours, so neither PNG nor GIF needs any quantising.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::font::{CELL_HEIGHT, CELL_WIDTH, Letter};
use crate::ui;

/// The colours of a cell that has none.
const USUAL_INK: u8 = 252;
const USUAL_PAPER: u8 = 232;

pub struct Raster {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Raster {
    pub fn of(buffer: &Buffer) -> Self {
        let width = usize::from(buffer.area.width) * CELL_WIDTH;
        let height = usize::from(buffer.area.height) * CELL_HEIGHT;
        let mut raster = Self {
            width,
            height,
            pixels: vec![0; width * height],
        };
        let mut bitmaps = HashMap::new();
        for y in 0..buffer.area.height {
            let mut x = 0;
            while let Some(cell) = buffer.cell((x, y)) {
                let letter = Letter::new(cell.symbol(), cell.modifier.contains(Modifier::BOLD));
                let ink = palette_index(cell.fg).unwrap_or(USUAL_INK);
                let paper = palette_index(cell.bg).unwrap_or(USUAL_PAPER);
                // A wide character covers the cell after it.
                let columns = bitmaps.entry(letter).or_insert_with(|| letter.bitmaps());
                for bitmap in columns.iter().take(usize::from(buffer.area.width - x)) {
                    for (line, bits) in bitmap.iter().enumerate() {
                        let range = raster.range(Position::new(x, y), line);
                        let colours = bits.map(|is_ink| if is_ink { ink } else { paper });
                        raster.pixels[range].copy_from_slice(&colours);
                    }
                    x += 1;
                }
            }
        }
        raster
    }

    /// One line of the pixels of one character.
    pub fn line_of_cell(&self, cell: Position, line: usize) -> &[u8] {
        &self.pixels[self.range(cell, line)]
    }

    fn range(&self, cell: Position, line: usize) -> Range<usize> {
        let y = usize::from(cell.y) * CELL_HEIGHT + line;
        let start = y * self.width + usize::from(cell.x) * CELL_WIDTH;
        start..start + CELL_WIDTH
    }

    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        Ok(writer.finish()?)
    }
}

fn palette_index(colour: Color) -> Option<u8> {
    match colour {
        Color::Indexed(index) => Some(index),
        _ => None,
    }
}

/// Red, green and blue for each of the 256 colours.
pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(ui::rgb).collect()
}
