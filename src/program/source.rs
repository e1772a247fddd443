//! A source file's lines, ready to be shown.

use std::path::Path;

use crate::files::display_path;
use crate::scene::SourceFile;
use crate::text::excerpt;

/// No pane is wider than this.
const LONGEST_SHOWN_LINE: usize = 1000;
const TAB: &str = "    ";

/// A line that is blamed for something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    pub file: String,
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl SourceLine {
    pub fn of(file: &SourceFile, number: usize) -> Option<Self> {
        Some(Self {
            file: file.name.clone(),
            number,
            text: file.lines.get(number.checked_sub(1)?)?.trim().to_owned(),
        })
    }
}

pub fn without_byte_order_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

pub fn source_file(path: &Path, text: &[u8]) -> SourceFile {
    let text = String::from_utf8_lossy(without_byte_order_mark(text));
    let shown = |line: &str| excerpt(&line.trim_end().replace('\t', TAB), LONGEST_SHOWN_LINE);
    SourceFile {
        name: display_path(path.file_name().map_or(path, Path::new)),
        lines: text.lines().map(shown).collect(),
    }
}
