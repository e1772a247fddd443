//! The editor's palette: a row of the tiles that can be painted.

use std::mem::discriminant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::button_row::ButtonRow;
use super::map::Swatch;
use crate::app::{EditorAction, PaletteEntry};
use crate::scene::Mark;
use crate::ui::geometry::saturate;
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

/// With this many columns for each tile, there is room for a gap between them.
const ROOMY: usize = 6;

pub struct Palette<'a> {
    pub entries: &'a [PaletteEntry],
    /// The glyph of the tile on the brush.
    pub brush: u8,
    pub theme: Theme,
}

impl Palette<'_> {
    /// Items and gates come in series, and wear their own letters. Only the first of a series is
    /// named.
    fn is_named(&self, index: usize) -> bool {
        let series = |entry: &PaletteEntry| lettered_mark(entry).as_ref().map(discriminant);
        let own = series(&self.entries[index]);
        own.is_none()
            || self.entries[..index]
                .iter()
                .all(|entry| series(entry) != own)
    }

    /// Adds an entry's text, with blanks where its sample will be drawn.
    fn push_entry(&self, index: usize, gap: &str, row: &mut ButtonRow) {
        let entry = &self.entries[index];
        let choose = EditorAction::ChooseBrush(entry.tile.glyph);
        let is_brush = entry.tile.glyph == self.brush;
        let unless_brush = |ink| if is_brush { Ink::Selected } else { ink };
        row.button(Ink::Text, " ".repeat(Swatch::WIDTH.into()), choose);
        if self.is_named(index) {
            if let Some(key) = entry.key.filter(|_| lettered_mark(entry).is_none()) {
                row.button(unless_brush(Ink::Accent), format!(" {key}"), choose);
            }
            let name = format!(" {} ", entry.tile.name);
            row.button(unless_brush(Ink::Faint), name, choose);
            row.button(Ink::Faint, gap, choose);
        } else if is_brush {
            row.button(Ink::Selected, "◀", choose);
        }
    }
}

fn lettered_mark(entry: &PaletteEntry) -> Option<Mark> {
    let mark = entry.tile.look.mark;
    mark.filter(|mark| matches!(mark, Mark::Item(_) | Mark::Gate(_)))
}

impl StatefulWidget for &Palette<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let is_roomy = usize::from(area.width) >= ROOMY * self.entries.len();
        let gap = if is_roomy { " " } else { "" };
        let mut row = ButtonRow::new(self.theme);
        let mut sample_columns = Vec::new();
        for index in 0..self.entries.len() {
            sample_columns.push(area.x.saturating_add(saturate(row.width())));
            self.push_entry(index, gap, &mut row);
        }
        row.render(area, buf, targets);
        for (entry, x) in self.entries.iter().zip(sample_columns) {
            let sample = Swatch {
                view: &entry.tile.look,
                theme: self.theme,
            };
            sample.render(Rect { x, ..area }.intersection(area), buf);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Editor;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn a_series_is_named_once_and_every_tile_is_a_button() {
        let viewer = viewer("decoy", 0);
        let palette = Palette {
            entries: &Editor::new(viewer.map, viewer.config).palette()[3..8],
            brush: b'b',
            theme: PLAIN,
        };
        let drawn = draw_clickable(&palette, 40, 1);
        assert_eq!(drawn.rows(), ["⌂  1 exit  a  key  A  door  b ◀B"]);
        let choose = EditorAction::ChooseBrush(b'B');
        assert_eq!(drawn.button_at(31, 0), Some(choose.into()));
    }
}
