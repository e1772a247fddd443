//! A screen as pixels, drawn with a built-in font. Each pixel is an index into the terminal's
//! 256 colours, so neither PNG nor GIF needs any quantising.

use std::array;
use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use embedded_graphics::image::GetPixel;
use embedded_graphics::prelude::{OriginDimensions, Point};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use crate::ui;

pub const CELL_WIDTH: usize = 9;
pub const CELL_HEIGHT: usize = 18;

/// The colours of a cell that has none, such as the one that a wide character covers.
const USUAL_INK: u8 = 252;
const USUAL_PAPER: u8 = 233;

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
        for (at, cell) in buffer.area.positions().zip(&buffer.content) {
            let letter = Letter {
                symbol: cell.symbol().chars().next().unwrap_or(' '),
                is_bold: cell.modifier.contains(Modifier::BOLD),
            };
            let bitmap = bitmaps.entry(letter).or_insert_with(|| letter.bitmap());
            let ink = palette_index(cell.fg).unwrap_or(USUAL_INK);
            let paper = palette_index(cell.bg).unwrap_or(USUAL_PAPER);
            for (line, bits) in bitmap.iter().enumerate() {
                let range = raster.range(at, line);
                let colours = bits.map(|is_ink| if is_ink { ink } else { paper });
                raster.pixels[range].copy_from_slice(&colours);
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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Letter {
    symbol: char,
    is_bold: bool,
}

impl Letter {
    /// Which pixels are ink. The font is one image, with its glyphs in rows.
    fn bitmap(self) -> [[bool; CELL_WIDTH]; CELL_HEIGHT] {
        // The bold font has few symbols, so only ASCII is set in it.
        let font = if self.is_bold && self.symbol.is_ascii() {
            &MONO_9X18_BOLD
        } else {
            &MONO_9X18
        };
        let index = font.glyph_mapping.index(self.symbol);
        let per_row = font.image.size().width as usize / CELL_WIDTH;
        let left = index % per_row * CELL_WIDTH;
        let top = index / per_row * CELL_HEIGHT;
        let is_ink = |x: usize, y: usize| {
            let point = Point::new((left + x) as i32, (top + y) as i32);
            font.image.pixel(point).is_some_and(|pixel| pixel.is_on())
        };
        array::from_fn(|y| array::from_fn(|x| is_ink(x, y)))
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
