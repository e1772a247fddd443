//! The boxes that hold the maps, with their titles, their minimaps and their legend.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::cells;
use super::layout::{footer, inner_size};
use super::pointer::Hit;
use super::surface::{Surface, centred, narrow, padded, row};
use super::theme::{Ink, Theme};
use crate::app::{MapWindow, Viewer, Zoom};
use crate::grid::{Pos, Size};
use crate::scene::{CellGrid, CellView, LegendEntry, Moment, Run, RunInfo, Selection, TintedText};

const LARGEST_MINIMAP: Size = Size::new(10, 24);

/// Where a picture goes in the inside of its box.
pub fn picture_area(inside: Rect, viewport: MapWindow) -> Rect {
    let characters = viewport.characters();
    centred(inside, characters.cols, characters.rows)
}

pub fn draw(surface: &mut Surface<'_>, viewer: &Viewer, frames: &[Rect]) {
    let viewport = viewer.window(inner_size(frames[0]));
    for (
        side,
        (
            crate::app::RunView {
                run, at, selection, ..
            },
            &frame,
        ),
    ) in viewer.sides().into_iter().zip(frames).enumerate()
    {
        let answer: Vec<_> = run
            .answer(at)
            .map(|answer| answer_badge(surface.theme, &answer.to_string(), run.info()))
            .into_iter()
            .collect();
        let title = title(surface.theme, viewer, run, selection);
        let inside = surface.frame(frame, title.clone());
        let picture = picture_area(inside, viewport);
        cells::draw(
            surface,
            picture,
            &painted(viewer, side, viewport),
            viewport.zoom,
        );
        surface.hits.add(inside, Hit::Map { picture, viewport });
        if let Some(cursor) = selection.cursor {
            cells::draw_cursor(surface, picture, viewport, cursor);
        }
        if viewport.region.size() != viewer.size() && side + 1 == frames.len() {
            draw_minimap(surface, inside, (run, at, selection), viewport);
        }
        let mut facts: Vec<String> = run
            .work(at)
            .map(String::from)
            .filter(|_| viewer.rival.is_some())
            .into_iter()
            .collect();
        facts.extend((viewer.camera.follows && side == 0).then(|| "following".to_owned()));
        let facts = (!facts.is_empty())
            .then(|| surface.span(Ink::Faint, format!(" {} ", facts.join(" · "))));
        // The answer belongs in the title. The facts go there too if they fit, and else below the picture.
        let title_width: usize = title
            .iter()
            .chain(&answer)
            .chain(&facts)
            .map(Span::width)
            .sum();
        let rest = surface.line_right(padded(frame), answer);
        let below = Rect {
            y: picture.bottom(),
            height: inside.bottom().saturating_sub(picture.bottom()),
            ..inside
        };
        surface.line_right(
            if title_width + 4 <= usize::from(frame.width) {
                rest
            } else {
                footer(below)
            },
            facts.into_iter().collect(),
        );
    }
}

/// The maps with no boxes. A caption goes above them if there is a row for it.
pub fn draw_bare(surface: &mut Surface<'_>, viewer: &Viewer, areas: &[Rect]) {
    for (side, &area) in areas.iter().enumerate() {
        let viewport = MapWindow::whole(
            viewer.size(),
            Zoom::fitting(
                viewer.size(),
                Size::new(area.height.into(), area.width.into()),
            ),
        );
        cells::draw(
            surface,
            area,
            &painted(viewer, side, viewport),
            viewport.zoom,
        );
        surface.line(
            Rect {
                y: 0,
                height: area.y,
                ..area
            },
            name(surface.theme, viewer.sides()[side].run.info()),
        );
    }
}

fn painted(viewer: &Viewer, side: usize, viewport: MapWindow) -> CellGrid {
    viewer.paint(viewer.sides()[side], viewport)
}

pub fn answer_badge(theme: Theme, answer: &str, algorithm: &RunInfo) -> Span<'static> {
    theme.span(
        if algorithm.flaw.is_some() {
            Ink::Wrong
        } else {
            Ink::Answer
        },
        format!(" answer {answer} "),
    )
}

/// An algorithm's name, labelled if it is wrong.
pub fn name(theme: Theme, algorithm: &RunInfo) -> Vec<Span<'static>> {
    let label = algorithm
        .flaw
        .as_ref()
        .map(|_| theme.span(Ink::Bad, " (wrong)"));
    [theme.span(Ink::Strong, &algorithm.name)]
        .into_iter()
        .chain(label)
        .collect()
}

fn title(theme: Theme, viewer: &Viewer, run: &dyn Run, selection: Selection) -> Vec<Span<'static>> {
    let mut title = name(theme, run.info());
    match (selection.layer, run.layers()) {
        (Some(layer), Some(layers)) => {
            title.push(theme.span(Ink::Faint, " · "));
            title.extend(
                layers
                    .name(layer)
                    .into_iter()
                    .map(|TintedText { hue, text }| theme.span(Ink::Hue(hue), text)),
            );
        }
        (None, Some(layering)) if viewer.rival.is_none() || viewer.selection.layer.is_some() => {
            title.push(theme.span(Ink::Faint, format!(" · {}", layering.name_of_all())))
        }
        _ => {}
    }
    title
}

/// The whole map in a corner, with a box round the part on show.
fn draw_minimap(
    surface: &mut Surface<'_>,
    inside: Rect,
    (run, at, selection): (&dyn Run, Moment, Selection),
    shown: MapWindow,
) {
    let room = Size::new(
        LARGEST_MINIMAP.rows.min(usize::from(inside.height / 3)),
        LARGEST_MINIMAP.cols.min(usize::from(inside.width / 3)),
    );
    if room.rows < 2 || room.cols < 4 {
        return;
    }
    let whole = MapWindow::whole(
        run.size(),
        Zoom::Small(Zoom::fitting(run.size(), room).block()),
    );
    let (width, height) = (
        narrow(whole.characters().cols) + 2,
        narrow(whole.characters().rows) + 2,
    );
    // It moves out of the way of the cursor.
    let is_cursor_right = selection
        .cursor
        .is_some_and(|cursor| cursor.col > shown.centre().col && cursor.row > shown.centre().row);
    let frame = Rect::new(
        if is_cursor_right {
            inside.x
        } else {
            inside.right() - width
        },
        inside.bottom() - height,
        width,
        height,
    );
    surface.clear(frame);
    let picture = surface.frame(frame, Vec::new());
    let mut cell_grid = whole.cell_grid();
    run.paint(
        at,
        Selection {
            cursor: None,
            ..selection
        },
        &mut cell_grid,
    );
    cell_grid.for_each(|_, view| view.mark = None);
    cells::draw(surface, picture, &cell_grid, whole.zoom);
    let corners = [
        shown.region.from,
        Pos::new(shown.region.to.row - 1, shown.region.to.col - 1),
    ]
    .map(|pos| whole.character_of(pos).unwrap_or_default());
    let [(left, top), (right, bottom)] =
        corners.map(|at| (picture.x + narrow(at.col), picture.y + narrow(at.row)));
    let style = surface.theme.style(Ink::Strong);
    let symbols = match (left == right, top == bottom) {
        (true, _) => ['+'; 4],
        (_, true) => ['[', ']', '[', ']'],
        _ => ['┌', '┐', '└', '┘'],
    };
    for ((x, y), symbol) in [(left, top), (right, top), (left, bottom), (right, bottom)]
        .into_iter()
        .zip(symbols)
    {
        surface.put(x, y, symbol, style);
    }
    surface.hits.add(
        frame,
        Hit::Minimap {
            picture,
            viewport: whole,
        },
    );
}

/// As many whole entries as fit.
pub fn draw_legend(surface: &mut Surface<'_>, area: Rect, entries: &[LegendEntry], zoom: Zoom) {
    let mut rest = padded(area);
    for entry in entries {
        if usize::from(rest.width) < 2 * entry.samples.len() + entry.meaning.to_string().len() + 3 {
            break;
        }
        rest = surface.text(rest, Ink::Faint, " ");
        for sample in &entry.samples {
            rest = draw_sample(surface, rest, sample, zoom);
        }
        let gap = if entry.samples.is_empty() { "" } else { " " };
        rest = surface.text(rest, Ink::Faint, format!("{gap}{} ", entry.meaning));
    }
}

/// One small cell at the start of a row. Gives the rest of the row.
pub fn draw_sample(surface: &mut Surface<'_>, area: Rect, sample: &CellView, zoom: Zoom) -> Rect {
    let width = area.width.min(2);
    cells::draw_sample(
        surface,
        Rect {
            width,
            ..row(area, 0)
        },
        sample,
        zoom,
    );
    Rect {
        x: area.x + width,
        width: area.width - width,
        ..area
    }
}
