//! A buffer that can be drawn on at any place and size: what falls outside is dropped.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::pointer::{Hit, Hits};
use super::theme::{Ink, Theme};
use crate::app::Action;

pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    pub hits: Hits,
}

impl<'a> Surface<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        let mut surface = Self {
            buffer,
            theme,
            hits: Hits::default(),
        };
        surface.clear(surface.area());
        surface
    }

    pub fn finish(self) -> Hits {
        if self.theme.ascii {
            super::ascii::flatten(self.buffer);
        }
        self.hits
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn span(&self, ink: Ink, text: impl Into<String>) -> Span<'static> {
        self.theme.span(ink, text)
    }

    pub fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', self.theme.style(Ink::Text));
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        for at in area.intersection(self.area()).positions() {
            self.put(at.x, at.y, symbol, style);
        }
    }

    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn is_blank(&self, x: u16, y: u16) -> bool {
        self.buffer
            .cell((x, y))
            .is_some_and(|cell| cell.symbol() == " ")
    }

    /// Writes on the first row of `area`, with an ellipsis if it does not fit. Gives the rest of the row.
    pub fn line(&mut self, area: Rect, spans: impl IntoIterator<Item = Span<'static>>) -> Rect {
        let (area, line) = (
            row(area, 0).intersection(self.area()),
            Line::from_iter(spans),
        );
        if area.is_empty() {
            return Rect { width: 0, ..area };
        }
        let (end, _) = self.buffer.set_line(area.x, area.y, &line, area.width);
        if line.width() > usize::from(area.width) {
            self.put(area.right() - 1, area.y, '…', self.theme.style(Ink::Faint));
        }
        Rect {
            x: end,
            width: area.right().saturating_sub(end),
            ..area
        }
    }

    pub fn text(&mut self, area: Rect, ink: Ink, text: impl Into<String>) -> Rect {
        self.line(area, [self.span(ink, text)])
    }

    /// Writes at the right end of the first row of `area`. Gives what is left of it.
    pub fn line_right(&mut self, area: Rect, spans: Vec<Span<'static>>) -> Rect {
        let width = narrow(spans.iter().map(Span::width).sum()).min(area.width);
        self.line(
            Rect {
                x: area.right() - width,
                width,
                ..area
            },
            spans,
        );
        Rect {
            width: area.width - width,
            ..row(area, 0)
        }
    }

    /// Text that does something when clicked. Gives the rest of the row.
    pub fn button(
        &mut self,
        area: Rect,
        spans: impl IntoIterator<Item = Span<'static>>,
        action: impl Into<Action>,
    ) -> Rect {
        let rest = self.line(area, spans);
        self.hits.add(
            Rect {
                width: area.width.saturating_sub(rest.width),
                ..row(area, 0)
            },
            Hit::Button(action.into()),
        );
        rest
    }

    /// Draws a box with a title, and gives its inside.
    pub fn frame(&mut self, area: Rect, title: Vec<Span<'static>>) -> Rect {
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(Ink::Line));
        border.render(area.intersection(self.area()), self.buffer);
        let padding = if title.is_empty() { "" } else { " " };
        let gap = || self.span(Ink::Text, padding);
        let title: Vec<_> = [gap()].into_iter().chain(title).chain([gap()]).collect();
        self.line(row(area, 0).inner(Margin::new(1, 0)), title);
        area.inner(Margin::new(1, 1))
    }
}

/// Row `n` of an area; empty if it has none.
pub fn row(area: Rect, n: usize) -> Rect {
    let n = narrow(n).min(area.height);
    Rect {
        y: area.y + n,
        height: (area.height - n).min(1),
        ..area
    }
}

/// An area without its first and last column.
pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// A box of that size, or as much as fits, in the middle of `area`.
pub fn centred(area: Rect, width: usize, height: usize) -> Rect {
    let (width, height) = (
        narrow(width).min(area.width),
        narrow(height).min(area.height),
    );
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

pub fn narrow(n: usize) -> u16 {
    u16::try_from(n).unwrap_or(u16::MAX)
}

/// Breaks lines at spaces, and words only when they must be. A line that fits keeps its spaces.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width).max(2);
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while rest.width() > width {
            let mut used = 0;
            let too_far = |&(_, c): &(usize, char)| {
                used += c.width().unwrap_or(0);
                used > width
            };
            let Some((limit, c)) = rest.char_indices().find(too_far) else {
                break;
            };
            let space = rest[..limit + c.len_utf8()]
                .rfind(' ')
                .filter(|&at| !rest[..at].trim().is_empty());
            let (line, after) =
                rest.split_at(space.unwrap_or(limit.max(rest.ceil_char_boundary(1))));
            lines.push(line.to_owned());
            rest = after.trim_start();
        }
        lines.push(rest.to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_words_whole_where_it_can() {
        assert_eq!(wrap("one two three\n  ^", 7), ["one two", "three", "  ^"]);
        assert_eq!(wrap("abcdefgh 한글한", 4), ["abcd", "efgh", "한글", "한"]);
    }
}
