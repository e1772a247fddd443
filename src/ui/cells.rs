//! Draws a canvas of spots: as large cells with glyphs and numbers, or as half blocks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::looks::{DIFFERENCE, DIFFERENCE_GLYPH, Look, look, mark_colour, mark_glyph, pixel};
use super::surface::{Surface, narrow};
use super::theme::{BLACK, PAPER, Theme, WHITE, hue_colour};
use crate::app::{MapWindow, Zoom};
use crate::grid::{Direction, Pos};
use crate::scene::{CellGrid, CellView, Label, Mark, Role, Shade};

/// One line inside a large cell.
type Glyphs = Vec<(char, Style)>;

/// `area` is where the picture goes, and clips it.
pub fn draw(surface: &mut Surface<'_>, area: Rect, cell_grid: &CellGrid, zoom: Zoom) {
    let (views, corner) = (cell_grid.views(), cell_grid.region().from);
    let place = |row: usize, col: usize, width: usize, height: usize| {
        Rect::new(
            area.x.saturating_add(narrow(col)),
            area.y.saturating_add(narrow(row)),
            narrow(width),
            narrow(height),
        )
        .intersection(area)
    };
    match zoom {
        Zoom::Large(tall) => {
            for at in views.size().positions() {
                let is_odd = (corner.row + at.row + corner.col + at.col) % 2 == 1;
                draw_large(
                    surface,
                    place(at.row * tall, at.col * 2 * tall, 2 * tall, tall),
                    &views[at],
                    is_odd,
                );
            }
        }
        Zoom::Small(_) => {
            for (row, y) in (0..views.size().rows)
                .step_by(2)
                .zip(area.top()..area.bottom())
            {
                for (col, x) in (0..views.size().cols).zip(area.left()..area.right()) {
                    let (symbol, style) = half_blocks(
                        surface.theme,
                        &views[Pos::new(row, col)],
                        views.get(Pos::new(row + 1, col)),
                    );
                    surface.put(x, y, symbol, style);
                }
            }
        }
    }
}

/// A spot as it looks at that zoom, for a legend or a palette.
pub fn draw_sample(surface: &mut Surface<'_>, area: Rect, view: &CellView, zoom: Zoom) {
    match zoom {
        Zoom::Small(_) if view.mark.is_none() => {
            let (symbol, style) = half_blocks(surface.theme, view, Some(view));
            surface.fill(area, symbol, style);
        }
        _ => draw_large(surface, area, view, true),
    }
}

/// Brackets round the cell, or a cross on it where it is too small for them.
pub fn draw_cursor(surface: &mut Surface<'_>, picture: Rect, viewport: MapWindow, cursor: Pos) {
    let Some(at) = viewport.character_of(cursor) else {
        return;
    };
    let (x, y) = (picture.x + narrow(at.col), picture.y + narrow(at.row));
    let style = surface.theme.paint(BLACK, WHITE, true, true);
    match viewport.zoom {
        Zoom::Small(_) => surface.put(x, y, '+', style),
        Zoom::Large(1) => {
            surface.restyle(
                Rect::new(x, y, 2, 1),
                style.add_modifier(ratatui::style::Modifier::UNDERLINED),
            );
            for (x, bracket) in [(x, '['), (x + 1, ']')] {
                if surface.is_blank(x, y) {
                    surface.put(x, y, bracket, style);
                }
            }
        }
        Zoom::Large(tall) => {
            let (right, bottom) = (x + narrow(2 * tall - 1), y + narrow(tall - 1));
            for (x, y, corner) in [
                (x, y, '┌'),
                (right, y, '┐'),
                (x, bottom, '└'),
                (right, bottom, '┘'),
            ] {
                match surface.is_blank(x, y) {
                    true => surface.put(x, y, corner, style),
                    false => surface.restyle(Rect::new(x, y, 1, 1), style),
                }
            }
        }
    }
}

fn half_blocks(theme: Theme, top: &CellView, bottom: Option<&CellView>) -> (char, Style) {
    let rank = |view: &&CellView| {
        (
            view.differs,
            view.mark
                .map(|mark| matches!(mark, Mark::Start | Mark::Exit)),
            view.role.prominence(),
        )
    };
    let main = bottom
        .filter(|bottom| rank(bottom) > rank(&top))
        .unwrap_or(top);
    let is_wall =
        |view: &CellView| view.role == Role::Wall || (view.role == Role::Floor && view.thin >= 2);
    let walls = [is_wall(top), bottom.is_some_and(is_wall)];
    match (main.mark, look(main.role)) {
        (Some(mark), _) if !main.differs => (
            mark_glyph(mark),
            theme.paint(BLACK, mark_colour(mark), true, true),
        ),
        _ if theme.colour && !theme.ascii => match (pixel(top), bottom.map_or(PAPER, pixel)) {
            (upper, lower) if upper == lower => (' ', theme.paint(upper, lower, false, false)),
            (upper, lower) => ('▀', theme.paint(upper, lower, false, false)),
        },
        _ if main.differs => (DIFFERENCE_GLYPH, theme.paint(WHITE, DIFFERENCE, true, true)),
        (_, main_look) => {
            // With one glyph for two cells, the shape of the walls matters more than old news.
            let is_quiet = matches!(
                main.role,
                Role::Wall | Role::Floor | Role::Reached(Role::OLDEST)
            );
            let glyph = match (walls, theme.ascii) {
                ([true, true], false) => '█',
                ([true, true], true) => '#',
                ([true, false], false) if is_quiet => '▀',
                ([false, true], false) if is_quiet => '▄',
                ([true, false], true) if is_quiet => '"',
                ([false, true], true) if is_quiet => '_',
                _ => main_look.plain_glyph,
            };
            let ink = if is_quiet { 243 } else { main_look.ink };
            (
                glyph,
                theme.paint(
                    ink,
                    if main_look.glyph.is_some() {
                        main_look.paper
                    } else {
                        pixel(main)
                    },
                    false,
                    main_look.stands_out,
                ),
            )
        }
    }
}

/// `is_odd` shades every other empty cell, so that cells can be counted.
fn draw_large(surface: &mut Surface<'_>, area: Rect, view: &CellView, is_odd: bool) {
    let theme = surface.theme;
    let mut look = look(view.role);
    match (view.mark, view.role) {
        _ if view.differs => {
            look = Look {
                paper: DIFFERENCE,
                ink: WHITE,
                stands_out: true,
                ..look
            }
        }
        (Some(mark @ (Mark::Gate(_) | Mark::Exit)), Role::Floor) => {
            look = Look {
                paper: mark_colour(mark),
                ink: BLACK,
                stands_out: true,
                ..look
            }
        }
        (_, Role::Floor) => look.paper += u8::from(is_odd),
        (
            _,
            Role::Custom {
                shade: Shade::Cool, ..
            }
            | Role::Custom {
                shade: Shade::Pale, ..
            },
        ) => look.paper -= u8::from(!is_odd),
        _ => {}
    }
    let style = theme.paint(look.ink, look.paper, look.stands_out, look.stands_out);
    let is_texture = !theme.colour
        && matches!(
            view.role,
            Role::Wall
                | Role::Custom {
                    shade: Shade::Fire,
                    ..
                }
        );
    surface.fill(area, if is_texture { look.plain_glyph } else { ' ' }, style);
    if is_texture && !view.differs {
        return;
    }
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    let mut lines = contents(theme, view, look, style, width, height);
    lines.truncate(height);
    for (line, y) in lines
        .iter()
        .zip(area.y + narrow((height - lines.len()) / 2)..)
    {
        for (&(symbol, style), x) in line
            .iter()
            .zip(area.x + narrow(width.saturating_sub(line.len()) / 2)..area.right())
        {
            surface.put(x, y, symbol, style);
        }
    }
}

/// The lines of a large cell: its symbols, and its numbers as far as they fit.
fn contents(
    theme: Theme,
    view: &CellView,
    look: Look,
    style: Style,
    width: usize,
    height: usize,
) -> Vec<Glyphs> {
    let styled = |text: &str| text.chars().map(|c| (c, style)).collect::<Glyphs>();
    let mut symbols: Glyphs = match view.mark {
        Some(Mark::Exit) if width >= 4 => "exit"
            .chars()
            .map(|c| (c, theme.paint(BLACK, WHITE, true, true)))
            .collect(),
        Some(mark) => {
            let chip = theme.paint(BLACK, mark_colour(mark), true, true);
            let padding = (width >= 6).then_some((' ', chip));
            padding
                .into_iter()
                .chain([(mark_glyph(mark), chip)])
                .chain(
                    [(' ', chip)]
                        .into_iter()
                        .filter(|_| width >= 6 || view.leaves == [None; 4]),
                )
                .collect()
        }
        None => look.glyph.map(|glyph| (glyph, style)).into_iter().collect(),
    };
    if view.differs {
        symbols.retain(|&(symbol, _)| symbol != ' ');
        symbols.insert(0, (DIFFERENCE_GLYPH, style));
    }
    for direction in [
        Direction::Left,
        Direction::Down,
        Direction::Up,
        Direction::Right,
    ] {
        let arrow = view.leaves[direction as usize].map(|hue| {
            (
                direction.arrow(),
                theme.paint(hue_colour(hue), look.paper, true, look.stands_out),
            )
        });
        symbols.extend(arrow);
    }
    symbols.truncate(width);

    // Side by side, numbers need a gap between them; but a frontier stands apart by its colour.
    let room = if view.role == Role::Frontier {
        width
    } else {
        width.saturating_sub(1)
    };
    let lines_left = height.saturating_sub(usize::from(!symbols.is_empty()));
    let numbers: Vec<Glyphs> = match view.label {
        // A fuse goes beside its bomb.
        Some(Label::Number(n))
            if n < 10 && look.glyph.is_some() && symbols.len() < width && view.mark.is_none() =>
        {
            symbols.extend(styled(&if symbols.len() + 2 < width {
                format!(" {n}")
            } else {
                n.to_string()
            }));
            Vec::new()
        }
        Some(label) => layouts(label, width)
            .into_iter()
            .find(|lines| {
                lines.len() <= lines_left && lines.iter().all(|line| line.chars().count() <= room)
            })
            .unwrap_or_default()
            .iter()
            .map(|line| styled(line))
            .collect(),
        None => Vec::new(),
    };
    if symbols.is_empty()
        && !theme.colour
        && (numbers.len() < height && (numbers.is_empty() || look.stands_out))
    {
        symbols.push((look.plain_glyph, style));
    }
    [symbols]
        .into_iter()
        .filter(|symbols| !symbols.is_empty())
        .chain(numbers)
        .collect()
}

/// Ways to write a label, the clearest first.
fn layouts(label: Label, width: usize) -> Vec<Vec<String>> {
    match label {
        Label::Number(Label::PLENTY)
        | Label::LeftRight(Label::PLENTY, _)
        | Label::LeftRight(_, Label::PLENTY) => Vec::new(),
        Label::Number(n) => vec![vec![n.to_string()]],
        Label::LeftRight(left, right) => {
            let (abreast, stacked) = (
                format!("←{left} {right}→"),
                vec![format!("←{left}"), format!("→{right}")],
            );
            // With only one blank between them, the arrows of two cells would meet.
            let roomy = (abreast.chars().count() + 2 <= width).then(|| vec![abreast]);
            roomy
                .into_iter()
                .chain([stacked, vec![format!("{left}·{right}")]])
                .collect()
        }
    }
}
