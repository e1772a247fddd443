//! The ground of a map where a character cannot be split in two colours: with `NO_COLOR`, with
//! `--ascii`, and in a text file.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::glyph::Glyph;
use super::look::Look;
use super::route_line::{Point, RouteLine};
use super::samples::Samples;
use crate::grid::{Grid, Pos, Size};
use crate::scene::{CellGrid, CellView, Hue, Lettering, Role, Sign};
use crate::ui::cell_style::{BREAKPOINT_GLYPH, WALL_GLYPH};
use crate::ui::colours::clearer_on;
use crate::ui::geometry::position_in;
use crate::ui::theme::{Ink, Pen, Theme};

/// A line for each set of the ways out of a character: up is 1, down 2, left 4 and right 8.
const LINES: [char; 16] = [
    '─', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼',
];

pub struct GlyphGround<'a> {
    pub cells: &'a CellGrid,
    pub theme: Theme,
    pub samples: &'a mut Samples,
}

impl GlyphGround<'_> {
    pub fn show(mut self, area: Rect, buf: &mut Buffer) {
        let views = self.cells.views();
        let side = self.cells.side();
        let size = Size::new(
            (views.size().rows * side).div_ceil(2),
            views.size().cols * side,
        );
        let lines = self.route_lines(size);
        for at in size.positions() {
            let place = position_in(area, at);
            if !area.contains(place) {
                continue;
            }
            let view_of = |pixel_row: usize| views.get(Pos::new(pixel_row / side, at.col / side));
            let upper = &views[Pos::new(2 * at.row / side, at.col / side)];
            let lower = view_of(2 * at.row + 1);
            let glyph = if side == 1 {
                self.two_small(upper, lower)
            } else {
                self.part_of_large(upper, lower, lines[at])
            };
            glyph.put(place, buf);
        }
    }

    /// A row that two cells share is a wall only if both are, so that no way looks shut.
    fn part_of_large(
        &mut self,
        upper: &CellView,
        lower: Option<&CellView>,
        line: Option<(u8, Hue)>,
    ) -> Glyph {
        let theme = self.theme;
        let quietness = |view: &&CellView| (view.role == Role::Wall, view.role.prominence());
        let view = lower
            .into_iter()
            .chain([upper])
            .min_by_key(quietness)
            .unwrap_or(upper);
        let mut look = Look::of(view, self.cells.side(), theme);
        if let Some((ways, hue)) = line {
            let colours = theme.colours();
            let paper = look.style.pen.paper;
            let ink = clearer_on(paper, [colours.strong(hue), look.style.pen.ink]);
            let ink = if view.role == Role::Quiet {
                colours.strong(hue)
            } else {
                ink
            };
            let style = theme.pen_style(Pen::bold(ink, paper));
            self.samples.note(Sign::Route, 0, || Glyph::new('─', style));
            return Glyph::new(LINES[usize::from(ways)], style);
        }
        let is_texture = match view.role {
            _ if view.difference.is_some() => false,
            Role::Wall => !theme.colour,
            Role::Figure(figure) => figure.lettering == Lettering::Texture,
            _ => false,
        };
        let symbol = if is_texture { look.style.glyph } else { ' ' };
        if is_texture || matches!(view.role, Role::Wall | Role::Floor) {
            look.note(symbol, theme, self.samples);
        }
        // Without colour, what the puzzle asks about fills its cell. Of the rest, only text is reversed.
        look.style.pen.stands_out &= stands_out(view) && view.difference.is_none();
        Glyph::new(symbol, theme.pen_style(look.style.pen))
    }

    /// For each character that the route crosses, its ways out and its colour.
    fn route_lines(&self, size: Size) -> Grid<Option<(u8, Hue)>> {
        let mut lines = Grid::filled(size, None);
        let mut join = |x: isize, y: isize, way: u8, hue: Hue| {
            if let (Ok(row), Ok(col)) = (y.try_into(), x.try_into())
                && size.contains(Pos::new(row, col))
            {
                let line = &mut lines[Pos::new(row, col)];
                *line = Some((line.map_or(0, |(ways, _)| ways) | way, hue));
            }
        };
        for stroke in RouteLine::of(self.cells).strokes {
            let character = |point: Point| (point.x, point.y.div_euclid(2));
            let [from, to] = [stroke.from, stroke.to].map(character);
            let ((left, top), (right, bottom)) = (from.min(to), from.max(to));
            for x in left..right {
                join(x, top, 8, stroke.hue);
                join(x + 1, top, 4, stroke.hue);
            }
            for y in top..bottom {
                join(left, y, 2, stroke.hue);
                join(left, y + 1, 1, stroke.hue);
            }
        }
        lines
    }

    /// `lower` is `None` under the last row of a map with an odd number of them.
    fn two_small(&mut self, upper: &CellView, lower: Option<&CellView>) -> Glyph {
        let theme = self.theme;
        let colours = theme.colours();
        if lower
            .into_iter()
            .chain([upper])
            .any(|view| view.mark.is_some())
        {
            // A letter will stand here.
            return Glyph::new(' ', theme.style(Ink::Text));
        }
        let rank = |view: &CellView| {
            let is_marked = [
                view.has_breakpoint,
                view.role.is_active(),
                view.difference.is_some(),
            ];
            (is_marked, view.route.is_some(), view.role.prominence())
        };
        let main = lower
            .filter(|lower| rank(lower) > rank(upper))
            .unwrap_or(upper);
        let look = Look::of(main, 1, theme);
        let is_plain = !main.is_news();
        let mut noted = |sign, symbol, pen| {
            let glyph = Glyph::new(symbol, theme.pen_style(pen));
            self.samples.note(sign, 0, || glyph);
            glyph
        };
        if main.has_breakpoint {
            return noted(
                Sign::Breakpoint,
                BREAKPOINT_GLYPH,
                Pen::highlight(colours.breakpoint),
            );
        }
        if let Some(hue) = main.route.filter(|_| is_plain) {
            return noted(
                Sign::Route,
                '●',
                Pen::bold(colours.strong(hue), colours.quiet),
            );
        }

        // The shape of the walls matters more than a cell that was reached long ago.
        let yields_to_walls = is_plain && !matches!(main.role, Role::Missed | Role::Figure(_));
        let [both, upper_half, lower_half] = if theme.ascii {
            [WALL_GLYPH, '"', '_']
        } else {
            ['█', '▀', '▄']
        };
        // One row of bombs must not look like two.
        let halves = [stands_out(upper), lower.is_some_and(stands_out)];
        if is_plain && halves[0] != halves[1] {
            let (place, symbol) = if halves[0] {
                (1, upper_half)
            } else {
                (2, lower_half)
            };
            let glyph = Glyph::new(
                symbol,
                theme.pen_style(Pen::plain(look.style.pen.paper, colours.floor[0])),
            );
            self.samples
                .note(look.sign, CellView::THINNEST + place, || glyph);
            return glyph;
        }
        let (place, symbol) = match [is_wall(upper), lower.is_some_and(is_wall)] {
            [true, true] if yields_to_walls => (0, both),
            [true, false] if yields_to_walls => (1, upper_half),
            [false, true] if yields_to_walls => (2, lower_half),
            _ => {
                look.note(look.style.glyph, theme, self.samples);
                return Glyph::new(look.style.glyph, theme.pen_style(look.style.pen));
            }
        };
        let glyph = Glyph::new(symbol, theme.pen_style(look.style.pen));
        let glyph = match main.role {
            Role::Wall => Glyph::new(symbol, theme.pen_style(Pen::on(colours.wall))),
            _ => glyph,
        };
        // The places of a wall's paler blocks are taken.
        self.samples.note(
            Sign::Role(Role::Wall),
            CellView::THINNEST + 1 + place,
            || glyph,
        );
        glyph
    }
}

fn stands_out(view: &CellView) -> bool {
    matches!(view.role, Role::Figure(figure) if figure.stands_out)
}

/// A block of cells that is mostly wall counts as one.
fn is_wall(view: &CellView) -> bool {
    view.role == Role::Wall || (view.role == Role::Floor && view.thin >= 2)
}
