//! The editor's screen: the map as painted, how it ends, the palette and the numbers.

use ratatui::layout::Rect;

use super::cells;
use super::layout::{EditorLayout, footer, inner_size};
use super::pointer::Hit;
use super::stage::{answer_badge, draw_legend, draw_sample, name, picture_area};
use super::surface::{Surface, centred, padded};
use super::theme::Ink;
use super::viewer::draw_header;
use crate::app::{Editor, Way, Zoom};
use crate::grid::Direction;
use crate::scene::{Mark, Selection};
use crate::text::series;

/// Gives the row where a notice may end.
pub fn draw(surface: &mut Surface<'_>, editor: &Editor) -> Rect {
    let layout = EditorLayout::of(surface.area());
    let state = format!(
        "{}{}",
        editor.saved.document.format.name,
        if editor.is_dirty { " · unsaved" } else { "" }
    );
    draw_header(
        surface,
        layout.header,
        &editor.saved,
        editor.draft.size(),
        Some(state),
        crate::app::EditorAction::Leave.into(),
    );
    let viewport = editor.window(inner_size(layout.draft));

    let under_cursor = (editor.draft.spec.tile)(editor.draft.glyph(editor.cursor))
        .map_or(Default::default(), |tile| tile.name);
    let part = if viewport.region.size() == editor.draft.size() {
        ""
    } else {
        " · zoomed in"
    };
    let place = format!(" · {} {under_cursor}{part}", editor.cursor);
    let title = vec![
        surface.span(Ink::Strong, "Editor"),
        surface.span(Ink::Faint, place),
    ];
    let picture = picture_area(surface.frame(layout.draft, title), viewport);
    let mut cell_grid = viewport.cell_grid();
    cell_grid.for_each(|region, view| {
        *view = editor.draft.look(
            editor
                .draft
                .start
                .filter(|&start| region.contains(start))
                .unwrap_or(region.from),
        )
    });
    cells::draw(surface, picture, &cell_grid, viewport.zoom);
    cells::draw_cursor(surface, picture, viewport, editor.cursor);
    surface.hits.add(picture, Hit::Paint { picture, viewport });

    let inside = surface.frame(
        layout.result,
        name(surface.theme, &editor.config.algorithm.info()),
    );
    if let Some(crate::app::RunView { run, at, .. }) = editor.preview.last_step() {
        let (picture, mut cell_grid) = (picture_area(inside, viewport), viewport.cell_grid());
        run.paint(at, Selection::default(), &mut cell_grid);
        cells::draw(surface, picture, &cell_grid, viewport.zoom);
        surface.hits.add(picture, Hit::Paint { picture, viewport });
        draw_legend(
            surface,
            footer(layout.result),
            &run.legend(at, Selection::default()),
            viewport.zoom,
        );
    } else if !editor.preview.missing.is_empty() {
        let missing = series(editor.preview.missing.iter().map(|part| part.name()), "and");
        let text = format!("The map lacks {missing}.");
        surface.text(centred(inside, text.len(), 1), Ink::Bad, text);
    }
    let answer = match editor.preview.answer() {
        Some(answer) => answer_badge(
            surface.theme,
            &answer.to_string(),
            &editor.config.algorithm.info(),
        ),
        None if editor.preview.is_busy() => surface.span(Ink::Faint, " answer … "),
        None if editor.preview.missing.is_empty() => {
            surface.span(Ink::Bad, " answer ? out of memory ")
        }
        None => surface.span(Ink::Faint, " answer ? "),
    };
    surface.line_right(padded(layout.result), vec![answer]);
    draw_palette(surface, padded(layout.palette), editor);
    draw_numbers(surface, padded(layout.status), editor);
    layout.status
}

fn draw_palette(surface: &mut Surface<'_>, mut rest: Rect, editor: &Editor) {
    let palette = editor.palette();
    let gap = if usize::from(rest.width) >= 6 * palette.len() {
        " "
    } else {
        ""
    };
    for (n, crate::app::PaletteEntry { tile, key }) in palette.iter().enumerate() {
        let start = rest;
        let [key_ink, ink] = if tile.glyph == editor.brush {
            [Ink::Selected; 2]
        } else {
            [Ink::Accent, Ink::Faint]
        };
        // Keys and doors are many, and wear their own letter: the first of each is named.
        let is_named = palette[..n]
            .iter()
            .all(|earlier| earlier.tile.name.to_string() != tile.name.to_string());
        let wears_its_letter = matches!(tile.look.mark, Some(Mark::Item(_) | Mark::Gate(_)));
        let key = key
            .filter(|_| !wears_its_letter)
            .map(|key| format!(" {key}"))
            .unwrap_or_default();
        rest = draw_sample(surface, rest, &tile.look, Zoom::Large(1));
        if is_named {
            rest = surface.line(
                rest,
                [
                    surface.span(key_ink, key),
                    surface.span(ink, format!(" {} ", tile.name)),
                ],
            );
            rest = surface.text(rest, Ink::Faint, gap);
        } else if tile.glyph == editor.brush {
            rest = surface.text(rest, Ink::Selected, "◀");
        }
        surface.hits.add_button(
            Rect {
                width: start.width - rest.width,
                ..start
            },
            crate::app::EditorAction::ChooseBrush(tile.glyph),
        );
    }
}

/// The size and the puzzle's numbers, each between a minus and a plus.
fn draw_numbers(surface: &mut Surface<'_>, mut rest: Rect, editor: &Editor) {
    let size = editor.draft.size();
    let sides = [
        (
            "rows",
            size.rows as u64,
            [
                crate::app::EditorAction::MoveEdge(Direction::Up),
                crate::app::EditorAction::AskSize,
                crate::app::EditorAction::MoveEdge(Direction::Down),
            ],
        ),
        (
            "columns",
            size.cols as u64,
            [
                crate::app::EditorAction::MoveEdge(Direction::Left),
                crate::app::EditorAction::AskSize,
                crate::app::EditorAction::MoveEdge(Direction::Right),
            ],
        ),
    ];
    let numbers = editor.draft.spec.parameters.iter();
    let numbers = numbers.map(|&number| {
        (
            number.name,
            editor.number(number),
            [
                crate::app::EditorAction::Nudge(number, Way::Backward),
                crate::app::EditorAction::AskNumbers,
                crate::app::EditorAction::Nudge(number, Way::Forward),
            ],
        )
    });
    for (name, value, [fewer, ask, more]) in sides.into_iter().chain(numbers) {
        rest = surface.text(rest, Ink::Faint, name);
        rest = surface.button(rest, [surface.span(Ink::Accent, " ◀ ")], fewer);
        rest = surface.button(rest, [surface.span(Ink::Strong, value.to_string())], ask);
        rest = surface.button(rest, [surface.span(Ink::Accent, " ▶  ")], more);
    }
}
