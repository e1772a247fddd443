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
            Some(encoding) => Cow::Owned(without_lookalikes(encoding.decode(bytes).chars())),
            None => match str::from_utf8(bytes) {
                Ok(text) if text.is_ascii() => Cow::Borrowed(text),
                _ => Cow::Owned(without_lookalikes(lenient_utf8(bytes))),
            },
        };
        match memchr::memchr(0, text.as_bytes()) {
            Some(nul) => Err(Problem::Binary.at(Place::new(&text, nul))),
            None => Ok(Self(text)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text as it is, if it begins with the byte-order mark of UTF-16 or UTF-32.
pub fn decode_wide(bytes: &[u8]) -> Option<String> {
    Some(WideEncoding::of_mark(bytes)?.decode(bytes))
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
        let mut unmarked = [Self::Little16, Self::Big16].into_iter();
        Self::of_mark(bytes).or_else(|| unmarked.find(|encoding| encoding.is_likely(bytes)))
    }

    fn of_mark(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xff, 0xfe, 0, 0, ..] => Some(Self::Little32),
            [0, 0, 0xfe, 0xff, ..] => Some(Self::Big32),
            [0xff, 0xfe, ..] => Some(Self::Little16),
            [0xfe, 0xff, ..] => Some(Self::Big16),
            _ => None,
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

    fn decode(self, bytes: &[u8]) -> String {
        let units = self.units(bytes);
        let or_replacement = |c: Option<char>| c.unwrap_or(char::REPLACEMENT_CHARACTER);
        match self {
            Self::Little16 | Self::Big16 => {
                let chars = char::decode_utf16(units.map(|unit| unit as u16));
                chars.map(|c| or_replacement(c.ok())).collect()
            }
            Self::Little32 | Self::Big32 => units.map(char::from_u32).map(or_replacement).collect(),
        }
    }
}

/// Tiles are ASCII in every legacy encoding, so only titles are lost.
fn lenient_utf8(bytes: &[u8]) -> impl Iterator<Item = char> {
    let stand_in = |byte: &u8| match byte {
        // These are the no-break space and the curly quotes of Windows-1252.
        0xa0 => ' ',
        0x91..=0x94 => '"',
        _ => char::REPLACEMENT_CHARACTER,
    };
    bytes.utf8_chunks().flat_map(move |chunk| {
        chunk
            .valid()
            .chars()
            .chain(chunk.invalid().iter().map(stand_in))
    })
}

fn without_lookalikes(text: impl Iterator<Item = char>) -> String {
    let mut plain = String::new();
    for c in text {
        match c {
            c if c.is_ascii() => plain.push(c),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // These take no room on a screen.
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            // These only say whether the emoji before them is drawn in colour.
            '\u{fe0e}' | '\u{fe0f}' => {}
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
