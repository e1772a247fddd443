//! The numbers of the rows and the columns, beside a map.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::MapWindow;
use crate::grid::{Pos, Size};
use crate::ui::geometry::{position_in, saturate};
use crate::ui::theme::{Ink, Theme};

/// The numbers stand left of the area that it is drawn in, which is the map's.
pub struct Rulers<'a> {
    pub window: MapWindow,
    /// The row of the screen for the numbers of the columns.
    pub row: u16,
    /// The cells whose numbers always show, and stand out.
    pub marked: &'a [Pos],
    pub theme: Theme,
}

/// A number, and the characters that it takes along its ruler.
struct Tick {
    number: usize,
    from: u16,
    to: u16,
    ink: Ink,
}

impl Rulers<'_> {
    /// The columns that the numbers of the rows take, with the gap after them.
    pub fn width(map: Size) -> u16 {
        saturate(digits(map.rows - 1)) + 1
    }

    /// The marked numbers, and those round ones that find room beside them.
    fn ticks(
        &self,
        marked: impl Iterator<Item = usize>,
        round: impl Iterator<Item = usize>,
        place: impl Fn(usize) -> Option<(u16, u16)>,
    ) -> Vec<Tick> {
        let mut ticks: Vec<Tick> = Vec::new();
        let marked = marked.map(|number| (number, Ink::Active));
        for (number, ink) in marked.chain(round.map(|number| (number, Ink::Faint))) {
            if let Some((from, to)) = place(number)
                && ticks
                    .iter()
                    .all(|other| to <= other.from || other.to <= from)
            {
                ticks.push(Tick {
                    number,
                    from,
                    to,
                    ink,
                });
            }
        }
        ticks
    }

    fn marked_on_show(&self) -> impl Iterator<Item = &Pos> {
        self.marked
            .iter()
            .filter(|&&pos| self.window.region.contains(pos))
    }

    fn render_rows(&self, map: Rect, buf: &mut Buffer) {
        let region = self.window.region;
        let rows_per_cell = self.window.zoom.scale() / 2.0;
        let least_gap = if rows_per_cell >= 1.0 { 1.0 } else { 2.0 };
        let round = round_numbers(region.from.row, region.to.row, least_gap / rows_per_cell);
        let place = |row| {
            let cell = self.window.characters_of(Pos::new(row, region.from.col))?;
            let middle = Pos::new((cell.from.row + cell.to.row - 1) / 2, 0);
            let y = position_in(map, middle).y;
            (y < map.bottom()).then_some((y, y + 1))
        };
        for tick in self.ticks(self.marked_on_show().map(|pos| pos.row), round, place) {
            let text = self.theme.span(tick.ink, tick.number.to_string());
            let width = saturate(text.width());
            if let Some(x) = map.x.checked_sub(width + 1) {
                text.render(Rect::new(x, tick.from, width, 1), buf);
            }
        }
    }

    fn render_columns(&self, map: Rect, buf: &mut Buffer) {
        let region = self.window.region;
        let zoom = self.window.zoom;
        let least_gap = (digits(region.to.col - 1) + 1).max(if zoom.side() > 1 { 0 } else { 5 });
        let round = round_numbers(
            region.from.col,
            region.to.col,
            least_gap as f64 / zoom.scale(),
        );
        let place = |col| {
            let cell = self.window.characters_of(Pos::new(region.from.row, col))?;
            let indent = zoom.side().saturating_sub(digits(col)).div_ceil(2);
            let x = position_in(map, Pos::new(0, cell.from.col + indent)).x;
            let width = saturate(digits(col));
            let x = x.min(map.right().checked_sub(width)?);
            Some((x, x + width + 1))
        };
        for tick in self.ticks(self.marked_on_show().map(|pos| pos.col), round, place) {
            let text = self.theme.span(tick.ink, tick.number.to_string());
            text.render(
                Rect::new(tick.from, self.row, tick.to - tick.from - 1, 1),
                buf,
            );
        }
    }
}

fn digits(number: usize) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// The multiples, within a range, of the first of 1, 2, 5, 10, 20, 50 and so on that is large enough.
fn round_numbers(from: usize, to: usize, least_step: f64) -> impl Iterator<Item = usize> {
    let mut steps = (0..5).flat_map(|power| [1, 2, 5].map(|step| step * 10_usize.pow(power)));
    let step = steps
        .find(|&step| step as f64 >= least_step)
        .unwrap_or(usize::MAX);
    (from.next_multiple_of(step)..to).step_by(step)
}

impl Widget for &Rulers<'_> {
    fn render(self, map: Rect, buf: &mut Buffer) {
        self.render_rows(map, buf);
        self.render_columns(map, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Zoom;
    use crate::ui::testing::{Drawn, PLAIN};

    fn rulers(map: Size, zoom: Zoom, marked: &[Pos]) -> Vec<String> {
        let window = MapWindow::whole(map, zoom);
        let size = window.characters();
        let area = Rect::new(
            Rulers::width(map),
            1,
            saturate(size.cols),
            saturate(size.rows),
        );
        let mut drawn = Drawn::blank(area.right() + 1, area.bottom());
        let rulers = Rulers {
            window,
            row: 0,
            marked,
            theme: PLAIN,
        };
        rulers.render(area, &mut drawn.buffer);
        drawn.rows()
    }

    #[test]
    fn every_cell_is_numbered_where_there_is_room() {
        assert_eq!(
            rulers(Size::new(2, 3), Zoom::Large(3), &[]),
            ["   0  1  2", "0", "", "1"]
        );
    }

    #[test]
    fn a_marked_number_takes_the_place_of_a_round_one() {
        let rows = rulers(Size::new(12, 20), Zoom::Small(1), &[Pos::new(7, 11)]);
        assert_eq!(
            rows,
            ["   0    5     11  15", " 0", "", " 5", " 7", "", "10"]
        );
    }
}
