//! The first stage, from bytes to text: encodings, byte-order marks, and the look-alikes that word
//! processors, web pages and input methods put in place of plain characters.

use std::borrow::Cow;

use super::error::ReadError;
use super::place::Place;
use super::problem::Problem;

/// The largest input, in bytes.
pub const MAX_INPUT: usize = 64 << 20;
/// DOS editors end a file with it.
const CTRL_Z: &[u8] = b"\x1a";
/// How many code units are enough to know UTF-16 by.
const SAMPLE: usize = 256;

/// The input in plain characters. If it was plain already, it is not copied.
pub struct Text<'a>(Cow<'a, str>);

impl<'a> Text<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_INPUT {
            let most_mib = MAX_INPUT >> 20;
            return Err(Problem::TooLarge { most_mib }.at(Place::start()));
        }
        let bytes = match bytes.strip_suffix(CTRL_Z) {
            Some(before) if WideEncoding::of(bytes).is_none() => before,
            _ => bytes,
        };
        let text = match WideEncoding::of(bytes) {
            Some(encoding) => Cow::Owned(without_lookalikes(&encoding.decode(bytes))),
            None => match str::from_utf8(bytes) {
                Ok(text) if text.is_ascii() => Cow::Borrowed(text),
                _ => Cow::Owned(without_lookalikes(&lenient_utf8(bytes))),
            },
        };
        match memchr::memchr(0, text.as_bytes()) {
            Some(nul) => Err(Problem::Binary.at(place_of(&text, nul))),
            None => Ok(Self(text)),
        }
    }

    /// Splits at LF, CRLF or a lone CR.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        let mut rest = Some(&*self.0);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
                return Some(text);
            };
            let ending = match text.as_bytes()[end..] {
                // Writing CRLF through a Windows text stream doubles the CR.
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            rest = Some(&text[end + ending..]);
            Some(&text[..end])
        })
    }
}

fn place_of(text: &str, offset: usize) -> Place {
    let before = &text[..offset];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    Place::new(before.matches('\n').count() + 1, line, offset - line_start)
}

/// UTF-16 or UTF-32.
#[derive(Clone, Copy)]
enum WideEncoding {
    Little16,
    Big16,
    Little32,
    Big32,
}

impl WideEncoding {
    fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xff, 0xfe, 0, 0, ..] => Some(Self::Little32),
            [0, 0, 0xfe, 0xff, ..] => Some(Self::Big32),
            [0xff, 0xfe, ..] => Some(Self::Little16),
            [0xfe, 0xff, ..] => Some(Self::Big16),
            _ => [Self::Little16, Self::Big16]
                .into_iter()
                .find(|encoding| encoding.is_likely(bytes)),
        }
    }

    /// Without a mark, UTF-16 shows itself by the zero half of each ASCII character.
    fn is_likely(self, bytes: &[u8]) -> bool {
        let units = self.units(bytes).take(SAMPLE);
        let total = units.len();
        let narrow = units.filter(|unit| (1..=0xff).contains(unit)).count();
        narrow >= 2 && 2 * narrow > total
    }

    fn units(self, bytes: &[u8]) -> impl ExactSizeIterator<Item = u32> {
        let width = match self {
            Self::Little16 | Self::Big16 => 2,
            Self::Little32 | Self::Big32 => 4,
        };
        let append = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
        bytes.chunks_exact(width).map(move |unit| match self {
            Self::Big16 | Self::Big32 => unit.iter().fold(0, append),
            Self::Little16 | Self::Little32 => unit.iter().rfold(0, append),
        })
    }

    /// A character that needs two units is lost. It is not a tile, and at most part of a title.
    fn decode(self, bytes: &[u8]) -> String {
        self.units(bytes)
            .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    }
}

/// Tiles are ASCII in every legacy encoding, so only titles are lost.
fn lenient_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            text.push(match byte {
                // These are the no-break space and the curly quotes of Windows-1252.
                0xa0 => ' ',
                0x91..=0x94 => '"',
                _ => char::REPLACEMENT_CHARACTER,
            });
        }
    }
    text
}

fn without_lookalikes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            c if c.is_ascii() => plain.push(c),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // These take no room on a screen.
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            c if c.is_whitespace() => plain.push(' '),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '…' => plain.push_str("..."),
            '−' => plain.push('-'),
            // The full-width forms are in the same order as ASCII.
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            c => plain.push(c),
        }
    }
    plain
}
