//! The ground of a map in colour: cells, sprites and the route, two pixels to a character.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::glyph::Glyph;
use super::look::Look;
use super::route_line::{RouteLine, Stroke};
use super::samples::Samples;
use crate::grid::{Grid, Pos, Region, Size};
use crate::scene::{CellGrid, CellView, Mark, Role, Sign, SpritePixel};
use crate::ui::cell_style::mark_colour;
use crate::ui::colours::Colour;
use crate::ui::theme::{Pen, Theme};

pub struct PixelGround<'a> {
    pixels: Grid<Colour>,
    side: usize,
    theme: Theme,
    samples: &'a mut Samples,
}

impl<'a> PixelGround<'a> {
    pub fn paint(cells: &CellGrid, theme: Theme, samples: &'a mut Samples) -> Self {
        let views = cells.views();
        let side = cells.side();
        let rows = (views.size().rows * side).next_multiple_of(2);
        let size = Size::new(rows, views.size().cols * side);
        let mut ground = Self {
            pixels: Grid::filled(size, theme.colours().paper),
            side,
            theme,
            samples,
        };
        let is_about_the_route = views
            .cells()
            .iter()
            .any(|view| view.route.is_some() && view.role == Role::Quiet);
        let first = cells.region().from;
        for at in views.size().positions() {
            if side == 1 {
                ground.pixels[at] = ground.colour_of_small(&views[at], is_about_the_route);
            } else {
                // The squares belong to the map, so that they do not flicker in a pan.
                let is_odd_square = (first.row + at.row + first.col + at.col) % 2 == 1;
                ground.paint_large(&views[at], at, is_odd_square);
            }
        }
        let line = RouteLine::of(cells);
        for &stroke in &line.strokes {
            ground.paint_stroke(stroke, line.thickness);
        }
        if !line.strokes.is_empty() {
            ground.paint_stations(views);
        }
        ground
    }

    fn colour_of_small(&mut self, view: &CellView, is_about_the_route: bool) -> Colour {
        let colours = self.theme.colours();
        if view.has_breakpoint {
            return self.noted(Sign::Breakpoint, 0, colours.breakpoint);
        }
        if !view.is_news() {
            if let Some(mark) = view.mark {
                return mark_colour(mark, colours);
            }
            if let Some(hue) = view.route {
                return self.noted(Sign::Route, hue.place(), colours.strong(hue));
            }
            let behind = match view.role {
                Role::Quiet => Some(colours.quiet),
                Role::Wall => Some(colours.wall_by_a_route),
                _ => None,
            };
            if let Some(colour) = behind.filter(|_| is_about_the_route) {
                return self.noted(Sign::Role(view.role), 0, colour);
            }
        }
        let look = Look::of(view, 1, self.theme);
        look.note(' ', self.theme, self.samples);
        look.style.pen.paper
    }

    fn noted(&mut self, sign: Sign, place: u8, colour: Colour) -> Colour {
        let theme = self.theme;
        self.samples.note(sign, place, || {
            Glyph::new(' ', theme.pen_style(Pen::on(colour)))
        });
        colour
    }

    fn paint_large(&mut self, view: &CellView, at: Pos, is_odd_square: bool) {
        let Self { side, theme, .. } = *self;
        let colours = theme.colours();
        let look = Look::of(view, side, theme);
        let symbol = if look.style.always_shows_glyph {
            look.style.glyph
        } else {
            ' '
        };
        let floor = if is_odd_square {
            colours.other_square
        } else {
            colours.floor[0]
        };
        let fills_its_cell = |mark: &Mark| {
            matches!(mark, Mark::Gate(_) | Mark::Exit)
                && view.role == Role::Floor
                && view.difference.is_none()
        };
        let landmark = view.mark.filter(fills_its_cell);
        let ground = match (view.role, landmark) {
            _ if view.difference.is_some() => look.style.pen.paper,
            (_, Some(mark)) => mark_colour(mark, colours),
            (Role::Floor | Role::Figure(_), _) => floor,
            _ => look.style.pen.paper,
        };
        if landmark.is_none() {
            look.note(symbol, theme, self.samples);
        }

        let figure = match view.role {
            Role::Figure(figure) if view.difference.is_none() => Some(figure),
            _ => None,
        };
        for Pos { row, col } in Size::new(side, side).positions() {
            let pose = view.pose;
            let shade = figure.and_then(|figure| {
                (figure.sprite)(SpritePixel {
                    side,
                    row,
                    col,
                    pose,
                })
            });
            self.pixels[Pos::new(at.row * side + row, at.col * side + col)] =
                shade.map_or(ground, |shade| colours.shade(shade, 0));
        }
    }

    /// A landmark on the route spans every lane, so that each pass runs into it.
    fn paint_stations(&mut self, views: &Grid<CellView>) {
        let side = self.side;
        let margin = side / 6;
        for at in views.size().positions() {
            let view = &views[at];
            let Some(mark) = view
                .mark
                .filter(|_| !view.is_news() && view.route.is_some())
            else {
                continue;
            };
            let plate = Region {
                from: Pos::new(at.row * side + margin, at.col * side + margin),
                to: Pos::new((at.row + 1) * side - margin, (at.col + 1) * side - margin),
            };
            for pixel in plate.positions() {
                self.pixels[pixel] = mark_colour(mark, self.theme.colours());
            }
        }
    }

    fn paint_stroke(&mut self, Stroke { from, to, hue }: Stroke, thickness: usize) {
        let theme = self.theme;
        let colour = theme.colours().strong(hue);
        let line = || {
            Glyph::new(
                '━',
                theme.pen_style(Pen::bold(colour, theme.colours().paper)),
            )
        };
        self.samples.note(Sign::Route, hue.place(), line);

        let size = self.pixels.size();
        let span = |a: isize, b: isize, length: usize| {
            [a.min(b), a.max(b) + thickness as isize]
                .map(|end| end.clamp(0, length as isize) as usize)
        };
        let [top, bottom] = span(from.y, to.y, size.rows);
        let [left, right] = span(from.x, to.x, size.cols);
        let covered = Region {
            from: Pos::new(top, left),
            to: Pos::new(bottom, right),
        };
        for at in covered.positions() {
            self.pixels[at] = colour;
        }
    }

    pub fn show(&self, area: Rect, buf: &mut Buffer) {
        let mut rows = self.pixels.rows();
        for y in area.top()..area.bottom() {
            let (Some(upper), Some(lower)) = (rows.next(), rows.next()) else {
                break;
            };
            for ((&ink, &paper), x) in upper.iter().zip(lower).zip(area.left()..area.right()) {
                let symbol = if ink == paper { ' ' } else { '▀' };
                Glyph::new(symbol, self.theme.pen_style(Pen::plain(ink, paper))).put((x, y), buf);
            }
        }
    }
}
