//! The viewer's screen, put together from its parts.

use ratatui::layout::Rect;

use super::layout::{self, ViewerLayout};
use super::surface::{Surface, padded, row};
use super::theme::Ink;
use super::{dialog, layers, panes, stage, status};
use crate::app::{Pane, Viewer, Zoom};
use crate::grid::Size;
use crate::map::Map;
use crate::scene::{CellView, Divergence, LegendEntry, RecordingStatus};
use crate::text::count;

/// Gives the row where a notice may end.
pub fn draw(surface: &mut Surface<'_>, viewer: &Viewer) -> Rect {
    let layout = ViewerLayout::of(viewer, surface.area());
    let sides = viewer.sides();
    let order = viewer
        .map
        .spec()
        .order
        .filter(|&usual| usual != viewer.config.order)
        .map(|_| format!("order {}", viewer.config.order));
    let differing = viewer
        .runs
        .comparison()
        .and_then(|comparison| comparison.differing(viewer.playback.at.step))
        .map(|cells| {
            let (ink, verb) = (
                if cells == 0 { Ink::Faint } else { Ink::Bad },
                if cells == 1 { "differs" } else { "differ" },
            );
            surface.span(ink, format!("{} {verb} ", count(cells, "cell")))
        });
    let header = surface.line_right(layout.header, differing.into_iter().collect());
    draw_header(
        surface,
        header,
        &viewer.map,
        viewer.size(),
        order,
        crate::app::ViewerAction::Back.into(),
    );
    stage::draw(surface, viewer, &layout.maps);
    for &(pane, side, area) in &layout.panes {
        let crate::app::RunView {
            run, at, selection, ..
        } = sides[side];
        match pane {
            Pane::Inspector => panes::draw_inspector(surface, area, run, at, selection),
            Pane::Layers => layers::draw(surface, area, (run, at, selection), side == 0),
            Pane::Waiting => panes::draw_queue(surface, area, run, at),
            Pane::Code => panes::draw_code(surface, area, run, at),
        }
        surface
            .hits
            .add_button(row(area, 0), crate::app::ViewerAction::NextPane);
    }
    let zoom = viewer.window(layout::inner_size(layout.maps[0])).zoom;
    stage::draw_legend(surface, layout.legend, &legend(viewer, zoom), zoom);
    for (n, line) in layout::warnings(viewer, layout.warnings.width)
        .into_iter()
        .enumerate()
    {
        surface.text(padded(row(layout.warnings, n)), Ink::Bad, line);
    }
    status::draw(surface, layout.status, viewer);
    let (narration, is_error) = narration(viewer);
    match is_error || viewer.rival.is_some() {
        true => dialog::draw_notice(surface, layout.narration, &narration, is_error),
        false => _ = surface.text(padded(layout.narration), Ink::Text, narration),
    }
    layout.narration
}

pub fn draw_header(
    surface: &mut Surface<'_>,
    area: Rect,
    map: &Map,
    size: Size,
    more: Option<String>,
    back: crate::app::Action,
) {
    let facts = [
        map.spec().title.to_string(),
        format!("{}×{}", size.rows, size.cols),
    ]
    .into_iter()
    .chain(more);
    let rest = surface.button(padded(area), [surface.span(Ink::Accent, "gridscope")], back);
    let rest = surface.text(rest, Ink::Strong, format!("  {}  ", map.origin.name()));
    surface.text(rest, Ink::Faint, facts.collect::<Vec<_>>().join(" · "));
}

fn legend(viewer: &Viewer, zoom: Zoom) -> Vec<LegendEntry> {
    let mut entries: Vec<LegendEntry> = viewer
        .rival
        .map(|_| {
            LegendEntry::view(
                CellView {
                    differs: true,
                    ..CellView::default()
                },
                crate::messages::Message::verbatim("differs"),
            )
        })
        .into_iter()
        .collect();
    // The two sides take turns, so that what is cut off is what both need least.
    let mut ranked: Vec<(usize, LegendEntry)> = viewer
        .sides()
        .into_iter()
        .flat_map(|side| {
            side.run
                .legend(side.at, side.selection)
                .into_iter()
                .enumerate()
        })
        .collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    for (_, entry) in ranked {
        let explains_numbers = entry.samples.is_empty();
        if entries.iter().all(|earlier| !earlier.is_like(&entry))
            && (!explains_numbers || matches!(zoom, Zoom::Large(_)))
        {
            entries.push(entry);
        }
    }
    entries
}

/// What to say under the map, and whether it is a fault.
fn narration(viewer: &Viewer) -> (String, bool) {
    let (progress, at) = (viewer.runs.progress(), viewer.playback.at);
    let divergence = viewer
        .runs
        .comparison()
        .map(|comparison| comparison.divergence());
    match (&viewer.reload_error, progress.status, divergence) {
        (Some(error), ..) => (error.to_string(), true),
        (_, RecordingStatus::Stopped(error), _) if at.step == progress.recorded => (
            format!(
                "Stopped here: {error}; allow more with --max-memory MIB. The steps so far can be scrubbed."
            ),
            true,
        ),
        _ if viewer.waiting_for.is_some() => (
            format!(
                "Recording: {} states so far. Esc stops here.",
                progress.states
            ),
            false,
        ),
        (
            ..,
            Some(Divergence::At {
                step, explanation, ..
            }),
        ) if step == at.step && !viewer.playback.playing => (explanation.into(), false),
        _ => {
            let crate::app::RunView { run, at, .. } = viewer.sides()[0];
            let past = progress
                .last
                .filter(|&last| at.step > last)
                .map(|last| format!(" (The map asks for {} {last}.)", viewer.step_name()));
            (
                run.narrate(at).to_string() + &past.unwrap_or_default(),
                false,
            )
        }
    }
}
