//! Makes room for a box that lies over other text.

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
