//! Small helpers for areas. The screen counts in `u16` and maps in `usize`; the two meet here.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Position, Rect};

use crate::grid::{Pos, Size};

/// From this height up, a screen can spare all the rows that its captions want, and a gap.
pub const TALL: u16 = 32;
/// From this width up, what stands beside a map is worth a smaller map.
pub const WIDE: u16 = 110;
/// From this width up, a legend or a step's narration takes one row, and panes always find room.
pub const VERY_WIDE: u16 = 140;

/// A length on the screen. One that is too large for any screen becomes the largest.
pub fn saturate(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
}

pub fn size_of(area: Rect) -> Size {
    Size::new(area.height.into(), area.width.into())
}

/// The place on the screen of a character that is counted from the top left of `area`.
pub fn position_in(area: Rect, character: Pos) -> Position {
    let x = area.x.saturating_add(saturate(character.col));
    let y = area.y.saturating_add(saturate(character.row));
    Position::new(x, y)
}

/// An area without its border.
pub fn inside(area: Rect) -> Rect {
    area.inner(Margin::new(1, 1))
}

/// An area without its first and last column.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// It is empty if the area is.
pub fn first_row(area: Rect) -> Rect {
    area.rows().next().unwrap_or_default()
}

/// It is empty if the area is.
pub fn last_row(area: Rect) -> Rect {
    area.rows().next_back().unwrap_or_default()
}

/// An area of that size, or as much of it as fits, in the middle of `area`. Unlike
/// [`Rect::centered`], it leaves an odd row below and an odd column on the right.
pub fn centred(area: Rect, size: Size) -> Rect {
    let width = saturate(size.cols).min(area.width);
    let height = saturate(size.rows).min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// Two halves of exactly one size, so that two maps in them show the same cells.
pub fn halves(area: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(area.width / 2); 2])
        .flex(Flex::SpaceBetween)
        .areas(area)
}

/// All but the last `rows` of an area, and those. Plain sums, since a layout tries many of these.
pub fn split_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    let height = area.height.saturating_sub(rows);
    let bottom = Rect::new(area.x, area.y + height, area.width, area.height - height);
    [Rect { height, ..area }, bottom]
}

/// The parts that every screen has.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub footer: Rect,
}

impl Page {
    pub fn new(screen: Rect) -> Self {
        let header_rows = u16::from(screen.height >= 10);
        let gap_rows = u16::from(screen.height >= TALL);
        let rows = [Length(header_rows), Fill(1), Length(gap_rows), Length(1)];
        let [header, body, _gap, footer] = Layout::vertical(rows).areas(screen);
        Self {
            header,
            body,
            footer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_are_equal_and_reach_both_edges() {
        for width in 0..12 {
            let area = Rect::new(3, 1, width, 5);
            let [left, right] = halves(area);
            assert_eq!(left.as_size(), right.as_size());
            assert_eq!([left.left(), right.right()], [area.left(), area.right()]);
        }
    }

    #[test]
    fn the_footer_is_the_last_row_however_low_the_screen() {
        for height in 1..40 {
            let screen = Rect::new(0, 0, 80, height);
            assert_eq!(Page::new(screen).footer, last_row(screen));
        }
    }
}
