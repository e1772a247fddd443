//! The side panes that are text: the inspector, the queue and the pseudocode.

use ratatui::layout::Rect;

use super::pointer::Hit;
use super::surface::{Surface, padded, row, wrap};
use super::theme::Ink;
use crate::app::Way;
use crate::messages::Message;
use crate::scene::{Align, Column, Moment, Run, Selection};

pub fn draw_inspector(
    surface: &mut Surface<'_>,
    area: Rect,
    run: &dyn Run,
    at: Moment,
    selection: Selection,
) {
    let inside = surface.frame(area, vec![surface.span(Ink::Strong, "Inspector")]);
    let lines_with = |visits: usize| -> Vec<(Ink, String)> {
        let notes = run.inspect(at, selection, visits);
        notes
            .iter()
            .flat_map(|note| {
                wrap(&note.text.to_string(), inside.width)
                    .into_iter()
                    .map(|line| (note.tone.into(), line))
            })
            .collect()
    };
    // The list of visits gets the rows that the rest leaves over.
    let spare = usize::from(inside.height).saturating_sub(lines_with(1).len());
    let mut lines = lines_with(1 + spare);
    if lines.len() > usize::from(inside.height) {
        lines = lines_with(1 + spare / 2);
    }
    for (n, (ink, line)) in lines.into_iter().enumerate() {
        surface.text(row(inside, n), ink, line);
    }
    surface
        .hits
        .add_button(inside, crate::app::ViewerAction::NextVisit(Way::Forward));
    surface.hits.add(
        inside,
        Hit::Wheel(|way| crate::app::ViewerAction::NextVisit(way).into()),
    );
}

pub fn draw_queue(surface: &mut Surface<'_>, area: Rect, run: &dyn Run, at: Moment) {
    let queue = run.waiting(at, usize::from(area.height.saturating_sub(3)));
    let inside = surface.frame(area, vec![surface.span(Ink::Strong, queue.title)]);
    surface.text(
        padded(inside),
        Ink::Faint,
        aligned(
            &queue.columns,
            queue.columns.iter().map(|column| &column.heading),
        ),
    );
    for (n, items) in queue.rows.iter().enumerate() {
        let text = aligned(&queue.columns, items.iter());
        surface.text(
            padded(row(inside, n + 1)),
            if n == 0 { Ink::Active } else { Ink::Text },
            text,
        );
    }
}

fn aligned<'a>(columns: &[Column], items: impl Iterator<Item = &'a Message>) -> String {
    let padded = columns.iter().zip(items).map(|(column, item)| {
        let width = usize::from(column.width);
        match column.align {
            Align::Left => format!("{item:<width$}"),
            Align::Right => format!("{item:>width$}"),
        }
    });
    padded.collect::<Vec<_>>().join(" ")
}

pub fn draw_code(surface: &mut Surface<'_>, area: Rect, run: &dyn Run, at: Moment) {
    let inside = surface.frame(area, vec![surface.span(Ink::Strong, "Pseudocode")]);
    for (n, line) in run.code(at).into_iter().enumerate() {
        let ink = match (line.is_mistake, line.is_at_work) {
            (true, _) => Ink::Bad,
            (false, true) => Ink::Text,
            (false, false) => Ink::Faint,
        };
        surface.line(
            row(inside, n),
            [
                surface.span(Ink::Active, if line.is_at_work { "▸" } else { " " }),
                surface.span(ink, line.text),
            ],
        );
    }
}
