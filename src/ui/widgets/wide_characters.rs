//! What characters of two columns, such as Hangul, need beyond what ratatui does for them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

/// A character of two columns that lies across a side of `area` becomes two blanks. Left alone, it
/// would hide the box's border, or leave a hole in the colours beside it.
pub fn clear_over_text(area: Rect, buf: &mut Buffer) {
    let before_the_sides = [area.left(), area.right()].map(|side| side.checked_sub(1));
    for y in area.top()..area.bottom() {
        for x in before_the_sides.into_iter().flatten() {
            let Some(wide) = buf
                .cell_mut((x, y))
                .filter(|cell| cell.symbol().width() > 1)
            else {
                continue;
            };
            let blank = wide.set_char(' ').clone();
            if let Some(covered) = buf.cell_mut((x + 1, y)) {
                *covered = blank;
            }
        }
    }
    Clear.render(area, buf);
}

/// Some widgets leave the cell that a wide character covers as it was. A later frame that has the
/// same blank there would not send it, and the terminal would keep a hole in its colours.
pub fn reset_covered_cells(buf: &mut Buffer) {
    let mut is_covered = false;
    for cell in &mut buf.content {
        if is_covered {
            cell.reset();
        }
        is_covered = !cell.symbol().is_ascii() && cell.symbol().width() > 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_half_of_a_character_is_left() {
        let mut buffer = Buffer::with_lines(["가나다라"]);
        clear_over_text(Rect::new(3, 0, 2, 1), &mut buffer);
        assert_eq!(buffer, Buffer::with_lines(["가    라"]));
    }
}
