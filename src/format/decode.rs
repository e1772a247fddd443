//! Bytes to text: encodings, byte-order marks, and the look-alikes that word processors, web
//! pages and input methods put in place of plain characters.

use std::borrow::Cow;

use super::{MAX_INPUT, ReadError};

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(ReadError::at_start(format!(
            "the input is too large; expected at most {} MiB",
            MAX_INPUT >> 20
        )));
    }
    // DOS editors end a file with Ctrl-Z.
    let bytes = if is_wide(bytes) {
        bytes
    } else {
        bytes.strip_suffix(b"\x1a").unwrap_or(bytes)
    };
    let text = match wide_text(bytes) {
        Some(text) => Cow::Owned(plain(&text)),
        None => match std::str::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => Cow::Borrowed(text),
            _ => Cow::Owned(plain(&lenient_utf8(bytes))),
        },
    };
    match memchr::memchr(0, text.as_bytes()) {
        None => Ok(text),
        Some(nul) => {
            let line_start = text[..nul].rfind('\n').map_or(0, |newline| newline + 1);
            let line = text[line_start..].lines().next().unwrap_or_default();
            let number = text[..nul].matches('\n').count() + 1;
            Err(ReadError::new(
                number,
                line,
                nul - line_start,
                "this is binary data; expected a map as text",
            ))
        }
    }
}

/// The width of a code unit, and whether it is big-endian, if the text is UTF-16 or UTF-32.
fn wide_encoding(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        // Without a mark, UTF-16 gives itself away by the zero half of each ASCII character.
        _ => [false, true].into_iter().find_map(|big| {
            let units = bytes.as_chunks::<2>().0.iter().take(256);
            let ascii = units
                .clone()
                .filter(|unit| unit[usize::from(!big)] == 0 && unit[usize::from(big)] != 0)
                .count();
            (ascii >= 2 && 2 * ascii > units.len()).then_some((2, big))
        }),
    }
}

fn is_wide(bytes: &[u8]) -> bool {
    wide_encoding(bytes).is_some()
}

fn wide_text(bytes: &[u8]) -> Option<String> {
    let (width, big) = wide_encoding(bytes)?;
    let units = bytes.chunks_exact(width).map(|unit| match big {
        true => unit
            .iter()
            .fold(0, |value, &byte| value << 8 | u32::from(byte)),
        false => unit
            .iter()
            .rfold(0, |value, &byte| value << 8 | u32::from(byte)),
    });
    // Characters that need two units are no tiles, and at most part of a title.
    Some(
        units
            .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect(),
    )
}

/// Tiles are ASCII in every legacy encoding, so only titles are lost, and Windows' punctuation.
fn lenient_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| match byte {
            0xa0 => ' ',
            0x91..=0x94 => '"',
            _ => char::REPLACEMENT_CHARACTER,
        }));
    }
    text
}

fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            c if c.is_ascii() => plain.push(c),
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            c if c.is_whitespace() => plain.push(' '),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '…' => plain.push_str("..."),
            '−' => plain.push('-'),
            '！'..='～' => plain.push(char::from((c as u32 - '！' as u32) as u8 + b'!')),
            c => plain.push(c),
        }
    }
    plain
}
