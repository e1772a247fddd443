//! The picture of a map.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::cell_text::CellWriter;
use super::glyph_ground::GlyphGround;
use super::letters::write_letters;
use super::pixels::PixelGround;
use super::pointers::{draw_cursor, point_at};
use super::samples::Samples;
use crate::app::{MapWindow, Zoom};
use crate::grid::{Pos, Region};
use crate::scene::CellGrid;
use crate::ui::geometry::{position_in, saturate};
use crate::ui::theme::Theme;

/// It is drawn from the top left of its area, which clips it.
pub struct MapView<'a> {
    /// The views of the cells in `window`.
    pub cells: &'a CellGrid,
    pub window: MapWindow,
    pub cursor: Option<Pos>,
    /// The cells that the narration names.
    pub named: &'a [Pos],
    /// On a thumbnail a letter would hide too much, so a mark is a dot of its colour.
    pub is_thumbnail: bool,
    pub theme: Theme,
}

impl<'a> MapView<'a> {
    /// A map with nothing pointing at it.
    pub fn new(cells: &'a CellGrid, window: MapWindow, theme: Theme) -> Self {
        Self {
            cells,
            window,
            cursor: None,
            named: &[],
            is_thumbnail: false,
            theme,
        }
    }

    fn render_text(&self, area: Rect, buf: &mut Buffer, samples: &mut Samples) {
        let Self {
            cells,
            window,
            theme,
            ..
        } = *self;
        match window.zoom {
            Zoom::Small(_) if self.is_thumbnail && theme.has_pixels() => {}
            Zoom::Small(_) => {
                // On a thumbnail, the next character is another place altogether.
                let may_move = !self.is_thumbnail;
                write_letters(cells, window, may_move, theme, samples, area, buf);
            }
            Zoom::Large(_) => {
                let mut writer = CellWriter::new(cells, theme, samples);
                for at in cells.views().size().positions() {
                    let place = place_in(area, window.zoom.characters_of_view(at));
                    writer.write(&cells.views()[at], place.intersection(area), buf);
                }
            }
        }
    }
}

fn place_in(area: Rect, characters: Region) -> Rect {
    let corner = position_in(area, characters.from);
    let size = characters.size();
    Rect::new(corner.x, corner.y, saturate(size.cols), saturate(size.rows))
}

impl StatefulWidget for &MapView<'_> {
    type State = Samples;

    fn render(self, area: Rect, buf: &mut Buffer, samples: &mut Samples) {
        let MapView { cells, theme, .. } = *self;
        if theme.has_pixels() {
            PixelGround::paint(cells, theme, samples).show(area, buf);
        } else {
            GlyphGround {
                cells,
                theme,
                samples,
            }
            .show(area, buf);
        }
        self.render_text(area, buf, samples);

        let place = |pos| Some(place_in(area, self.window.characters_of(pos)?));
        let named: BTreeSet<_> = self
            .named
            .iter()
            .filter(|&&pos| Some(pos) != self.cursor)
            .collect();
        for cell in named.into_iter().filter_map(|&pos| place(pos)) {
            point_at(cell, theme, area, buf);
        }
        if let Some(cell) = self.cursor.and_then(place) {
            draw_cursor(cell, theme, area, buf);
        }
    }
}

/// For a map that has no legend.
impl Widget for &MapView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        StatefulWidget::render(self, area, buf, &mut Samples::default());
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Color;

    use super::*;
    use crate::grid::Size;
    use crate::scene::{CellView, Emblem, Hue, Label, Mark, Role};
    use crate::ui::testing::{Drawn, PLAIN, draw};

    /// `#` is a wall, `*` the frontier, a letter a key, and a digit a cell with that many hundreds.
    fn view_of(tile: char) -> CellView {
        match tile {
            '#' => CellView::of(Role::Wall),
            '*' => CellView::of(Role::Frontier),
            '.' => CellView::default(),
            '0'..='9' => CellView {
                label: tile
                    .to_digit(10)
                    .map(|digit| Label::Number(u64::from(digit) * 100)),
                ..CellView::of(Role::reached(Hue::Base))
            },
            letter => CellView {
                role: if letter == 'f' {
                    Role::Frontier
                } else {
                    Role::Floor
                },
                ..CellView::marked(Mark::Item(Emblem {
                    letter,
                    hue: Hue::nth(0),
                }))
            },
        }
    }

    fn map(rows: &[&str], zoom: Zoom, cursor: Option<Pos>, theme: Theme) -> Drawn {
        let window = MapWindow::whole(Size::new(rows.len(), rows[0].len()), zoom);
        let mut cells = window.cell_grid();
        cells.for_each(|region, view| {
            *view = view_of(rows[region.from.row].as_bytes()[region.from.col].into());
        });
        let view = MapView {
            cursor,
            ..MapView::new(&cells, window, theme)
        };
        let size = window.characters();
        draw(&view, saturate(size.cols), saturate(size.rows))
    }

    #[test]
    fn without_colour_glyphs_tell_the_cells_apart() {
        let rows = |side| map(&["a#*", "##."], Zoom::Large(side), None, PLAIN).rows();
        assert_eq!(rows(2), ["a ▒▒◆", "▒▒▒▒"]);
        assert_eq!(rows(3), [" a ▒▒▒ ◆", "   ▒▒▒", "▒▒▒▒▒▒"]);
    }

    #[test]
    fn numbers_show_in_every_cell_or_in_none() {
        let row = |side| {
            map(&["01"], Zoom::Large(side), None, Theme::COLOUR)
                .rows()
                .remove(0)
        };
        assert_eq!([row(4), row(3)], ["  0  100", ""]);
    }

    #[test]
    fn zoomed_out_a_character_holds_two_cells() {
        let rows = ["##.#", "#.#*"];
        assert_eq!(map(&rows, Zoom::Small(1), None, PLAIN).rows(), ["█▀▄◆"]);

        let colours = Theme::COLOUR.colours();
        let cell = &map(&rows, Zoom::Small(1), None, Theme::COLOUR).buffer[(3, 0)];
        assert_eq!(cell.symbol(), "▀");
        assert_eq!(
            [cell.fg, cell.bg],
            [colours.wall, colours.frontier].map(Color::Indexed)
        );
    }

    #[test]
    fn a_letter_hides_no_other_letter_no_wall_and_no_frontier() {
        let colours = Theme::COLOUR.colours();
        let drawn = map(&["a.cf", "b.#."], Zoom::Small(1), None, Theme::COLOUR);
        assert_eq!(drawn.rows(), ["abcf"]);
        let papers = [2, 3].map(|x| drawn.buffer[(x, 0)].bg);
        assert_eq!(papers, [colours.wall, colours.frontier].map(Color::Indexed));
        assert_eq!(map(&["f"], Zoom::Large(2), None, PLAIN).rows(), ["◆f"]);
    }

    #[test]
    fn the_cursor_brackets_its_cell_and_hides_nothing() {
        let rows = |zoom| map(&[".*"], zoom, Some(Pos::new(0, 1)), PLAIN).rows();
        assert_eq!(rows(Zoom::Large(4)), ["    ┌◆ ┐", "    └  ┘"]);
        assert_eq!(rows(Zoom::Large(2)), ["  ◆]"]);
        assert_eq!(
            map(&[".."], Zoom::Small(1), Some(Pos::new(0, 1)), PLAIN).rows(),
            [" +"]
        );
    }
}
