//! A screen as pixels, drawn with a built-in font. Each pixel is an index into the terminal's
//! 256 colours, so neither PNG nor GIF needs any quantising.

use std::collections::HashMap;
use std::io::{self, Write};

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::prelude::{OriginDimensions, Point};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

pub const CELL_WIDTH: usize = 9;
pub const CELL_HEIGHT: usize = 18;

type Glyph = [[bool; CELL_WIDTH]; CELL_HEIGHT];

pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Raster {
    pub fn of(buffer: &Buffer) -> Self {
        let (width, height) = (
            usize::from(buffer.area.width) * CELL_WIDTH,
            usize::from(buffer.area.height) * CELL_HEIGHT,
        );
        let mut pixels = vec![0; width * height];
        let mut glyphs: HashMap<(char, bool), Glyph> = HashMap::new();
        for (at, cell) in buffer.area.positions().zip(&buffer.content) {
            let key = (
                cell.symbol().chars().next().unwrap_or(' '),
                cell.modifier.contains(Modifier::BOLD),
            );
            let glyph = glyphs.entry(key).or_insert_with(|| glyph(key.0, key.1));
            let colours = [index(cell.bg, 233), index(cell.fg, 252)];
            for (y, row) in glyph.iter().enumerate() {
                let start =
                    (usize::from(at.y) * CELL_HEIGHT + y) * width + usize::from(at.x) * CELL_WIDTH;
                pixels[start..][..CELL_WIDTH]
                    .copy_from_slice(&row.map(|is_ink| colours[usize::from(is_ink)]));
            }
        }
        Self {
            width,
            height,
            pixels,
        }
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

fn index(colour: Color, usual: u8) -> u8 {
    if let Color::Indexed(index) = colour {
        index
    } else {
        usual
    }
}

/// The bold font has few symbols, so only ASCII is set in it.
fn glyph(c: char, bold: bool) -> Glyph {
    let font: &MonoFont<'_> = if bold && c.is_ascii() {
        &MONO_9X18_BOLD
    } else {
        &MONO_9X18
    };
    let (number, per_row) = (
        font.glyph_mapping.index(c),
        font.image.size().width as usize / CELL_WIDTH,
    );
    let point = |x: usize, y: usize| {
        Point::new(
            (number % per_row * CELL_WIDTH + x) as i32,
            (number / per_row * CELL_HEIGHT + y) as i32,
        )
    };
    std::array::from_fn(|y| {
        std::array::from_fn(|x| {
            font.image
                .pixel(point(x, y))
                .is_some_and(|pixel| pixel.is_on())
        })
    })
}

/// Red, green and blue for each of the 256 colours. The first 16 differ between terminals, so
/// the theme never uses them, and here they are black.
pub fn palette() -> Vec<u8> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let colour = |index: u8| match index {
        0..16 => [0; 3],
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        232.. => [8 + 10 * (index - 232); 3],
    };
    (0..=u8::MAX).flat_map(colour).collect()
}
