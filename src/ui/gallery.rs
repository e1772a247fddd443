//! The gallery's screen: the puzzles, their maps, and a preview of the chosen one.

use ratatui::layout::Rect;

use super::dialog::first_in_view;
use super::layout::{GalleryLayout, footer, halves, inner_size};
use super::pointer::Hit;
use super::stage;
use super::surface::{Surface, padded, row};
use super::theme::Ink;
use crate::app::{Gallery, Viewer};
use crate::gallery::BUILTIN_MAPS;
use crate::puzzle::PUZZLES;

/// Gives the row where a notice may end.
pub fn draw(surface: &mut Surface<'_>, gallery: &Gallery) -> Rect {
    let layout = GalleryLayout::of(surface.area());
    let builtin = gallery.builtin();
    let tagline = surface.span(
        Ink::Faint,
        "  watch a search spread, forwards and backwards",
    );
    surface.line(
        padded(layout.header),
        [surface.span(Ink::Accent, "gridscope"), tagline],
    );
    let mut rest = padded(layout.tabs);
    for spec in PUZZLES {
        let first = BUILTIN_MAPS
            .iter()
            .position(|builtin| builtin.spec == spec)
            .unwrap_or(0);
        let tab = surface.span(
            if spec == builtin.spec {
                Ink::Selected
            } else {
                Ink::Text
            },
            format!(" {} ", spec.name),
        );
        rest = if spec == builtin.spec {
            surface.line(rest, [tab])
        } else {
            surface.button(rest, [tab], crate::app::GalleryAction::Pick(first))
        };
        rest = surface.text(rest, Ink::Text, " ");
    }
    surface.text(rest, Ink::Faint, format!(" {}", builtin.spec.title));
    draw_list(surface, layout.list, gallery.selected);
    if let Some(preview) = &gallery.preview {
        draw_preview(surface, layout.preview, preview);
    }
    surface.text(
        padded(layout.lesson),
        Ink::Strong,
        builtin.lesson.to_string(),
    );
    layout.lesson
}

fn draw_list(surface: &mut Surface<'_>, area: Rect, selected: usize) {
    let inside = surface.frame(area, vec![surface.span(Ink::Strong, "Maps")]);
    let mut rows: Vec<Result<usize, String>> = Vec::new();
    for (index, builtin) in BUILTIN_MAPS.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| &BUILTIN_MAPS[before]);
        if before.is_none_or(|before| before.spec != builtin.spec) {
            rows.extend(before.map(|_| Err(String::new())));
            rows.push(Err(builtin.spec.name.to_owned()));
        } else if builtin.rival.is_some() && before.is_some_and(|before| before.rival.is_none()) {
            rows.push(Err(format!("{} gone wrong", builtin.spec.name)));
        }
        rows.push(Ok(index));
    }
    let first = first_in_view(
        rows.iter()
            .position(|row| *row == Ok(selected))
            .unwrap_or(0),
        rows.len(),
        inside.height,
    );
    surface.hits.add(
        inside,
        Hit::Wheel(|way| crate::app::GalleryAction::Select(way).into()),
    );
    for (n, entry) in rows.into_iter().skip(first).enumerate() {
        let line = row(inside, n);
        match entry {
            Err(heading) => _ = surface.text(padded(line), Ink::Accent, heading),
            Ok(index) => {
                let (ink, pointer) = if index == selected {
                    (Ink::Selected, '▸')
                } else {
                    (Ink::Text, ' ')
                };
                let rest = surface.text(
                    padded(line),
                    ink,
                    format!("{pointer} {:14}", BUILTIN_MAPS[index].name),
                );
                if let Some(rival) = BUILTIN_MAPS[index]
                    .rival
                    .filter(|rival| rival.len() < usize::from(rest.width))
                {
                    surface.text(rest, Ink::Faint, format!(" {rival}"));
                }
                surface
                    .hits
                    .add_button(line, crate::app::GalleryAction::Pick(index));
            }
        }
    }
}

fn draw_preview(surface: &mut Surface<'_>, area: Rect, preview: &Viewer) {
    let frames = if preview.rival.is_some() {
        halves(area).to_vec()
    } else {
        vec![area]
    };
    stage::draw(surface, preview, &frames);
    let crate::app::RunView {
        run, at, selection, ..
    } = preview.sides()[0];
    let legend: Vec<_> = run
        .legend(at, selection)
        .into_iter()
        .filter(|entry| !entry.samples.is_empty())
        .collect();
    stage::draw_legend(
        surface,
        footer(area),
        &legend,
        preview.window(inner_size(frames[0])).zoom,
    );
    surface
        .hits
        .add_button(area, crate::app::GalleryAction::Watch);
    surface.hits.add(
        area,
        Hit::Wheel(|way| crate::app::GalleryAction::Select(way).into()),
    );
}
