//! Where everything goes: pure functions of the screen's size and the view's settings.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::surface::{narrow, row, wrap};
use crate::app::{Pane, SidePanes, Viewer, Zoom};
use crate::grid::Size;

/// From this height up there is room to breathe: a legend row of its own, and a gap above the footer.
const TALL: u16 = 32;
/// From this width up the side panes are worth a smaller map.
const WIDE: u16 = 110;
const NARROWEST_SIDE: u16 = 38;

pub fn footer(area: Rect) -> Rect {
    row(area, usize::from(area.height.saturating_sub(1)))
}

/// The characters inside a box.
pub fn inner_size(frame: Rect) -> Size {
    let inner = frame.inner(Margin::new(1, 1));
    Size::new(inner.height.into(), inner.width.into())
}

/// Cuts rows off the bottom of an area.
fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}

fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    let top = Rect { height, ..*area };
    (area.y, area.height) = (area.y + height, area.height - height);
    top
}

/// Equal halves, so that both sides of a comparison get the same viewport.
pub fn halves(area: Rect) -> [Rect; 2] {
    let width = area.width / 2;
    [
        Rect { width, ..area },
        Rect {
            x: area.right() - width,
            width,
            ..area
        },
    ]
}

/// What is left between the header and the footer, and the header.
fn chrome(mut area: Rect) -> (Rect, Rect) {
    let (gap, header) = (u16::from(area.height >= TALL), u16::from(area.height >= 10));
    take_bottom(&mut area, 1 + gap);
    let header = take_top(&mut area, header);
    (area, header)
}

pub struct ViewerLayout {
    pub header: Rect,
    /// A box for each run.
    pub maps: Vec<Rect>,
    /// Each with the index of the run that it tells of.
    pub panes: Vec<(Pane, usize, Rect)>,
    pub legend: Rect,
    pub warnings: Rect,
    pub narration: Rect,
    pub status: Rect,
}

/// The lines that go under the map whatever the step: why an algorithm is wrong, and when two
/// do not keep step.
pub fn warnings(viewer: &Viewer, width: u16) -> Vec<String> {
    let algorithms: Vec<_> = viewer.runs.iter().map(|run| run.info()).collect();
    let mut sentences: Vec<String> = algorithms
        .iter()
        .filter_map(|algorithm| algorithm.warning().map(String::from))
        .collect();
    sentences.dedup();
    if let [ours, theirs] = algorithms.as_slice()
        && ours.step_unit != theirs.step_unit
    {
        let (a, b) = (ours.step_unit.meaning(), theirs.step_unit.meaning());
        sentences.push(format!(
            "Steps mean different things here ({a}, {b}), so only the cells reached in the end are compared."
        ));
    }
    sentences
        .iter()
        .flat_map(|sentence| wrap(sentence, width.saturating_sub(2)))
        .collect()
}

impl ViewerLayout {
    pub fn of(viewer: &Viewer, area: Rect) -> Self {
        let (mut body, header) = chrome(area);
        let status = take_bottom(&mut body, 1);
        // How two runs part takes more telling than a step does.
        let narration_rows =
            u16::from(area.height >= 8) + u16::from(viewer.rival.is_some() && area.height >= 20);
        let narration = take_bottom(&mut body, narration_rows);
        let warning_rows = narrow(warnings(viewer, area.width).len()).min(area.height / 6);
        let warnings = take_bottom(&mut body, warning_rows);
        // On a low screen the legend lies on the bottom edge of the boxes.
        let legend = if area.height >= TALL {
            take_bottom(&mut body, 1)
        } else {
            footer(body)
        };
        let (maps, panes) = if viewer.rival.is_some() {
            side_by_side(viewer, body)
        } else {
            with_side_panes(viewer, body)
        };
        Self {
            header,
            maps,
            panes,
            legend,
            warnings,
            narration,
            status,
        }
    }
}

type Boxes = (Vec<Rect>, Vec<(Pane, usize, Rect)>);

/// In a comparison each map has one pane under it, and only when asked.
fn side_by_side(viewer: &Viewer, mut body: Rect) -> Boxes {
    let mut panes = Vec::new();
    if asked_for(viewer).unwrap_or(viewer.selection.cursor.is_some()) {
        let rows = (body.height / 2).min(13);
        panes.extend(
            halves(take_bottom(&mut body, rows))
                .into_iter()
                .enumerate()
                .map(|(side, area)| (viewer.panes()[0], side, area)),
        );
    }
    (halves(body).to_vec(), panes)
}

fn with_side_panes(viewer: &Viewer, body: Rect) -> Boxes {
    let left_of = |panes: u16| Rect {
        width: body.width - panes,
        ..body
    };
    let zoom_beside = |panes: u16| Zoom::fitting(viewer.size(), inner_size(left_of(panes)));
    let widest = (body.width / 3 + 2)
        .clamp(NARROWEST_SIDE, 72)
        .min(body.width * 3 / 5);
    let narrowest = NARROWEST_SIDE.min(widest);
    let (alone, beside) = (zoom_beside(0), zoom_beside(narrowest));
    // The panes grow only into room that the map cannot use.
    let width = (narrowest..=widest)
        .rfind(|&width| zoom_beside(width) == beside)
        .unwrap_or(narrowest);
    let map = left_of(width);
    // The map comes first: the panes may shrink it only on a wide screen, and never so far
    // that it loses its numbers or its letters.
    let class = |zoom: Zoom| {
        if let Zoom::Large(tall) = zoom {
            tall.min(2)
        } else {
            0
        }
    };
    let is_affordable = alone == beside || (body.width >= WIDE && class(alone) == class(beside));
    let fits = width >= NARROWEST_SIDE && body.height >= 10;
    if !asked_for(viewer).unwrap_or(viewer.selection.cursor.is_some() || (fits && is_affordable)) {
        return (vec![body], Vec::new());
    }
    let mut rows_left = body.height;
    let mut panes = viewer.panes();
    let first = panes[0];
    panes.retain(|&pane| {
        let fits = pane == first || least_rows(pane) <= rows_left;
        rows_left -= if fits {
            least_rows(pane).min(rows_left)
        } else {
            0
        };
        fits
    });
    let constraints = panes.iter().map(|&pane| match pane {
        Pane::Code if panes.len() > 1 => Constraint::Length(least_rows(pane)),
        Pane::Waiting
            if panes
                .iter()
                .any(|&other| matches!(other, Pane::Layers | Pane::Inspector)) =>
        {
            Constraint::Length(least_rows(pane) + rows_left.saturating_sub(6) / 3)
        }
        _ => Constraint::Min(least_rows(pane)),
    });
    let areas = Layout::vertical(constraints).split(Rect {
        x: map.right(),
        width,
        ..body
    });
    (
        vec![map],
        panes
            .iter()
            .zip(areas.iter())
            .map(|(&pane, &area)| (pane, 0, area))
            .collect(),
    )
}

fn asked_for(viewer: &Viewer) -> Option<bool> {
    match viewer.side_panes {
        SidePanes::Automatic => None,
        SidePanes::Shown => Some(true),
        SidePanes::Hidden => Some(false),
    }
}

fn least_rows(pane: Pane) -> u16 {
    match pane {
        Pane::Inspector => 14,
        Pane::Layers | Pane::Code => 10,
        Pane::Waiting => 6,
    }
}

/// The smallest area within `limit` that holds the maps, and where each goes.
pub fn maps_alone(viewer: &Viewer, limit: Rect) -> (Rect, Vec<Rect>) {
    let count = narrow(viewer.runs.iter().count());
    // Two maps need a gap between them, and any but the usual algorithm needs its name.
    let (gap, caption) = (
        2 * (count - 1),
        u16::from(count > 1 || viewer.config.algorithm.flaw.is_some()),
    );
    let room = Size::new(
        limit.height.saturating_sub(caption).into(),
        (limit.width.saturating_sub(gap) / count).into(),
    );
    let picture = Zoom::fitting(viewer.size(), room).characters(viewer.size());
    let (width, height) = (
        narrow(
            picture
                .cols
                .max(24 * usize::from(caption))
                .min(room.cols.max(1)),
        ),
        narrow(picture.rows),
    );
    let maps = (0..count).map(|side| Rect::new(side * (width + gap), caption, width, height));
    (
        Rect::new(0, 0, count * width + gap, height + caption),
        maps.collect(),
    )
}

pub struct EditorLayout {
    pub header: Rect,
    pub draft: Rect,
    pub result: Rect,
    pub palette: Rect,
    pub status: Rect,
}

impl EditorLayout {
    pub fn of(area: Rect) -> Self {
        let (mut body, header) = chrome(area);
        let (status, palette) = (take_bottom(&mut body, 1), take_bottom(&mut body, 1));
        let [draft, result] = halves(body);
        Self {
            header,
            draft,
            result,
            palette,
            status,
        }
    }
}

pub struct GalleryLayout {
    pub header: Rect,
    pub tabs: Rect,
    pub list: Rect,
    pub preview: Rect,
    pub lesson: Rect,
}

impl GalleryLayout {
    pub fn of(area: Rect) -> Self {
        let (mut body, header) = chrome(area);
        let (tabs, lesson) = (take_top(&mut body, 1), take_bottom(&mut body, 1));
        let width = if area.width >= WIDE { 36 } else { 22 }.min(body.width);
        let preview = Rect {
            x: body.x + width,
            width: body.width - width,
            ..body
        };
        Self {
            header,
            tabs,
            list: Rect { width, ..body },
            preview,
            lesson,
        }
    }
}
