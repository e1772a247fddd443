//! Small helpers for the text that people read.

use std::ffi::OsStr;
use std::path::Path;

use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

const UNBREAKABLE: char = '\u{a0}';

/// `text` with everything that a terminal would act on, or hide, written out as an escape.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' | '\n' | '\r' => safe.extend(c.escape_default()),
            c if c.is_ascii_control() => safe.push_str(&format!("\\x{:02x}", c as u32)),
            c if needs_escape(c) => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// Like [`escaped`], but lines stay lines.
pub fn escaped_lines(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("\n")
}

/// At most that many characters of the text, [`escaped`].
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

/// Lines of at most `width` columns. A name with a hyphen in it, such as a flag, stays whole.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    // Two columns hold any character.
    let options = Options::new(width.max(2)).word_splitter(WordSplitter::NoHyphenation);
    keep_cells_whole(text)
        .lines()
        .flat_map(|line| textwrap::wrap(line, &options))
        .map(|line| line.replace(UNBREAKABLE, " "))
        .collect()
}

/// A cell such as `(3, 4)` is never broken at its blank.
fn keep_cells_whole(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for c in text.chars() {
        let is_after_a_row = |before: &str| {
            let row = before.strip_suffix(',').unwrap_or_default();
            row.trim_end_matches(|c: char| c.is_ascii_digit())
                .ends_with('(')
        };
        kept.push(if c == ' ' && is_after_a_row(&kept) {
            UNBREAKABLE
        } else {
            c
        });
    }
    kept
}

/// Pads by columns, where `format!` would count characters.
pub fn pad(text: String, width: usize) -> String {
    let blanks = width.saturating_sub(text.width());
    text + &" ".repeat(blanks)
}

/// On a terminal of that many columns, which breaks a long line by itself.
pub fn rows_taken(line: &str, cols: usize) -> usize {
    line.width().div_ceil(cols).max(1)
}

/// JSON lets some characters stand as they are that a terminal would act on.
pub fn terminal_safe_json(value: &serde_json::Value) -> String {
    let mut safe = String::new();
    for c in value.to_string().chars() {
        if needs_escape(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Whether a terminal would act on it, or hide it.
pub fn needs_escape(c: char) -> bool {
    c.is_control() || reorders_or_hides(c)
}

fn reorders_or_hides(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// A large number in a few characters: `950`, `12k`, `3.4M`.
pub fn compact(n: f64) -> String {
    let units = [
        (1e18, "E"),
        (1e15, "P"),
        (1e12, "T"),
        (1e9, "G"),
        (1e6, "M"),
        (1e3, "k"),
    ];
    let (scale, unit) = units
        .into_iter()
        .find(|&(scale, _)| n >= scale)
        .unwrap_or((1.0, ""));
    let precision = if n / scale < 10.0 { 10.0 } else { 1.0 };
    format!("{}{unit}", (n / scale * precision).round() / precision)
}

/// The word as a shell must be given it. It has nothing that a terminal would act on.
pub fn shell_word(word: impl AsRef<OsStr>) -> String {
    let bytes = word.as_ref().as_encoded_bytes();
    let is_plain = |c: char| c.is_alphanumeric() || "-_./,:=+@".contains(c);
    match str::from_utf8(bytes) {
        // To zsh, `=name` is the path of a command.
        Ok(text) if text.chars().all(is_plain) && !text.is_empty() && !text.starts_with('=') => {
            text.to_owned()
        }
        Ok(text) if !text.contains(needs_escape) => quoted(text),
        // Not every shell has `$'\t'`.
        _ => format!("\"$(printf {})\"", quoted(&printf_format(bytes))),
    }
}

/// The path as a command must be given it: no flag, and no name of a command.
pub fn shell_path(path: &Path) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let is_a_word = bytes.iter().all(u8::is_ascii_lowercase);
    if is_a_word || bytes.starts_with(b"-") {
        shell_word(Path::new(".").join(path))
    } else {
        shell_word(path)
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn printf_format(bytes: &[u8]) -> String {
    let spelled = |&byte: &u8| match byte {
        b' '..=b'~' if !b"%\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    bytes.iter().map(spelled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_written_out() {
        assert_eq!(
            escaped("a\x1b[2J\u{9b}\u{202e}\t한"),
            r"a\x1b[2J\u{9b}\u{202e}\t한"
        );
    }

    #[test]
    fn large_numbers_read_well() {
        assert_eq!(
            [0.5, 8.0, 12_000.0, 3_400_000.0].map(compact),
            ["0.5", "8", "12k", "3.4M"]
        );
    }

    #[test]
    fn shell_words_are_quoted_only_when_needed() {
        assert_eq!(
            ["a/b.txt", "my map's", "-x", "=a.txt"].map(|name| shell_path(name.as_ref())),
            ["a/b.txt", r"'my map'\''s'", "./-x", "'=a.txt'"]
        );
    }
}
