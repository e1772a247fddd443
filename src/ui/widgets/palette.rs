//! The editor's palette: the tiles that can be painted, on one row or two.

use std::mem::{Discriminant, discriminant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::button_row::ButtonRow;
use super::map::Swatch;
use crate::app::{EditorAction, PaletteEntry};
use crate::scene::Mark;
use crate::ui::geometry::{first_row, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};

/// The columns between two groups of tiles.
const GAP: usize = 3;

pub struct Palette<'a> {
    pub entries: &'a [PaletteEntry],
    /// The glyph of the tile on the brush.
    pub brush: u8,
    pub theme: Theme,
}

impl Palette<'_> {
    /// Items and gates come in series, and wear their own letters. Each series has one name.
    fn groups(&self) -> Vec<Vec<&PaletteEntry>> {
        let mut groups: Vec<Vec<&PaletteEntry>> = Vec::new();
        for entry in self.entries {
            let is_its_series = |group: &&mut Vec<&PaletteEntry>| {
                series(entry).is_some() && series(group[0]) == series(entry)
            };
            match groups.iter_mut().find(is_its_series) {
                Some(group) => group.push(entry),
                None => groups.push(vec![entry]),
            }
        }
        groups
    }

    /// A group's text, with blanks for its swatches; and the column of each swatch.
    fn row_of<'e>(
        &self,
        group: &[&'e PaletteEntry],
    ) -> (ButtonRow, Vec<(usize, &'e PaletteEntry)>) {
        let mut row = ButtonRow::new(self.theme);
        let mut swatches = Vec::new();
        let choose = |entry: &PaletteEntry| EditorAction::ChooseBrush(entry.tile.glyph);
        for &entry in group {
            swatches.push((row.width(), entry));
            row.button(Ink::Text, " ".repeat(Swatch::WIDTH.into()), choose(entry));
            let pointer = if entry.tile.glyph == self.brush {
                "◀"
            } else {
                " "
            };
            row.button(Ink::Active, pointer, choose(entry));
        }
        let first = group[0];
        let has_brush = group.iter().any(|entry| entry.tile.glyph == self.brush);
        if let Some(key) = first.key.filter(|_| series(first).is_none()) {
            row.button(Ink::Accent, format!("{key} "), choose(first));
        }
        let ink = if has_brush { Ink::Selected } else { Ink::Faint };
        row.button(ink, first.tile.name.clone(), choose(first));
        (row, swatches)
    }
}

fn series(entry: &PaletteEntry) -> Option<Discriminant<Mark>> {
    let mark = entry.tile.look.mark.filter(|mark| mark.emblem().is_some());
    mark.as_ref().map(discriminant)
}

impl StatefulWidget for &Palette<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let mut rest = first_row(area);
        for group in self.groups() {
            let (row, swatches) = self.row_of(&group);
            if row.width() > usize::from(rest.width) && rest.bottom() < area.bottom() {
                rest = Rect::new(area.x, rest.bottom(), area.width, 1);
            }
            row.render(rest, buf, targets);
            for (column, entry) in swatches {
                let swatch = Swatch {
                    view: &entry.tile.look,
                    theme: self.theme,
                };
                swatch.render(without_columns(rest, column), buf);
            }
            rest = without_columns(rest, row.width() + GAP);
        }
    }
}

/// What is left of a row once that many columns have been taken from its left end.
fn without_columns(row: Rect, columns: usize) -> Rect {
    let taken = saturate(columns).min(row.width);
    Rect::new(row.x + taken, row.y, row.width - taken, row.height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Editor;
    use crate::ui::testing::{PLAIN, draw_clickable, viewer};

    #[test]
    fn tiles_stand_apart_a_series_is_named_once_and_every_tile_is_a_button() {
        let viewer = viewer("decoy", 0);
        let palette = Palette {
            entries: &Editor::new(viewer.map, viewer.config).palette()[2..8],
            brush: b'b',
            theme: PLAIN,
        };
        let drawn = draw_clickable(&palette, 28, 2);
        assert_eq!(
            drawn.rows(),
            ["@  0 start   ⌂  1 exit", "a  b ◀key   A  B  door"]
        );
        let choose = EditorAction::ChooseBrush(b'B');
        assert_eq!(drawn.button_at(15, 1), Some(choose.into()));
    }
}
