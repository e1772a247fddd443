//! A screen as plain text.

use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

/// The characters of each row, without trailing blanks.
pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(usize::from(buffer.area.width).max(1)) {
        let mut line = String::new();
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            line += cell.symbol();
            // A wide character covers the cell after it.
            x += cell.symbol().width().max(1);
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_character_is_written_once() {
        assert_eq!(text_of(&Buffer::with_lines(["한a ", "b   "])), "한a\nb\n");
    }
}
