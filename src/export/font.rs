//! The built-in fonts: one for characters a column wide, and one with Hangul for the wide ones.

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::prelude::{OriginDimensions, Point};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD, MONO_18X18_KO};
use unicode_width::UnicodeWidthChar;

pub const CELL_WIDTH: usize = 9;
pub const CELL_HEIGHT: usize = 18;

/// Which pixels of one column of the screen are ink.
pub type Bitmap = [[bool; CELL_WIDTH]; CELL_HEIGHT];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Letter {
    symbol: char,
    is_bold: bool,
}

impl Letter {
    /// `text` is what one character of the screen holds.
    pub fn new(text: &str, is_bold: bool) -> Self {
        let symbol = compose_hangul(text).or(text.chars().next()).unwrap_or(' ');
        Self { symbol, is_bold }
    }

    /// One bitmap for each column that it takes.
    pub fn bitmaps(self) -> Vec<Bitmap> {
        let font = self.font();
        let width = font.character_size.width as usize;
        // A font is one image, with its glyphs in rows.
        let index = font.glyph_mapping.index(self.symbol);
        let per_row = font.image.size().width as usize / width;
        let left = index % per_row * width;
        let top = index / per_row * CELL_HEIGHT;
        let is_ink = |x: usize, y: usize| {
            let point = Point::new((left + x) as i32, (top + y) as i32);
            font.image.pixel(point).is_some_and(|pixel| pixel.is_on())
        };
        let column = |first| std::array::from_fn(|y| std::array::from_fn(|x| is_ink(first + x, y)));
        (0..width).step_by(CELL_WIDTH).map(column).collect()
    }

    fn font(self) -> &'static MonoFont<'static> {
        match self.symbol.width() {
            Some(2) => &MONO_18X18_KO,
            // The bold font has few symbols, so only ASCII is set in it.
            _ if self.is_bold && self.symbol.is_ascii() => &MONO_9X18_BOLD,
            _ => &MONO_9X18,
        }
    }
}

/// macOS spells a syllable of a file's name as its two or three letters. Unicode numbers the
/// syllables by those: 19 first consonants, 21 vowels, and 28 endings of which the first is none.
fn compose_hangul(text: &str) -> Option<char> {
    let mut letters = text.chars().map(u32::from);
    let mut next = |first: u32, count: u32| {
        letters
            .next()?
            .checked_sub(first)
            .filter(|&place| place < count)
    };
    let consonant = next(0x1100, 19)?;
    let vowel = next(0x1161, 21)?;
    let ending = next(0x11a7, 28).unwrap_or(0);
    char::from_u32(0xac00 + (consonant * 21 + vowel) * 28 + ending)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bitmaps(text: &str) -> Vec<Bitmap> {
        Letter::new(text, false).bitmaps()
    }

    #[test]
    fn hangul_takes_two_columns_however_it_is_spelt() {
        assert_eq!(bitmaps("한").len(), 2);
        assert!(bitmaps("한") != bitmaps("글"));
        assert!(bitmaps("한") == bitmaps("\u{1112}\u{1161}\u{11ab}"));
        assert!(bitmaps("미") == bitmaps("\u{1106}\u{1175}"));
    }

    #[test]
    fn every_syllable_of_the_messages_has_a_glyph() {
        let missing = bitmaps("\u{3fffd}");
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/src/messages");
        let mut syllables = std::collections::BTreeSet::new();
        for file in std::fs::read_dir(folder).unwrap() {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
            syllables.extend(source.chars().filter(|c| ('가'..='힣').contains(c)));
        }
        assert!(syllables.len() > 300 && missing.len() == 2);
        for syllable in syllables {
            assert!(bitmaps(&syllable.to_string()) != missing, "{syllable}");
        }
    }

    #[test]
    fn every_symbol_of_ours_has_a_glyph() {
        let missing = bitmaps("\u{e9999}");
        for symbol in crate::ui::our_symbols() {
            assert!(bitmaps(&symbol.to_string()) != missing, "{symbol}");
        }
    }
}
