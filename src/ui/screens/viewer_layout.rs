//! Where the parts of the viewer go. The map comes first, and the side panes get what it can spare.

use ratatui::layout::Constraint::{self, Fill, Length, Min};
use ratatui::layout::{Layout, Rect};

use super::viewer_text::warnings;
use crate::app::{Pane, SidePanes, Viewer, Zoom};
use crate::ui::geometry::{Page, TALL, WIDE, halves, inside, last_row, padded, saturate, size_of};
use crate::ui::theme::Theme;

const NARROWEST_PANES: u16 = 38;
const WIDEST_PANES: u16 = 72;
const LOWEST_PANES: u16 = 10;
const TALLEST_PANE_UNDER_A_MAP: u16 = 13;

pub struct ViewerLayout {
    pub header: Rect,
    /// It holds one map, or the two of a comparison.
    pub maps: Rect,
    pub panes: Vec<PaneSlot>,
    pub legend: Rect,
    pub warnings: Rect,
    pub narration: Rect,
    pub status: Rect,
}

pub struct PaneSlot {
    pub pane: Pane,
    /// Which of the viewer's sides it tells of.
    pub side: usize,
    pub area: Rect,
}

impl ViewerLayout {
    /// One box for each run.
    pub fn boxes(&self, viewer: &Viewer) -> Vec<Rect> {
        if viewer.is_comparing() {
            halves(self.maps).to_vec()
        } else {
            vec![self.maps]
        }
    }

    pub fn map_pane(&self, viewer: &Viewer) -> crate::grid::Size {
        crate::ui::widgets::FramedMap::room(viewer.size(), self.boxes(viewer)[0])
    }

    pub fn new(viewer: &Viewer, screen: Rect) -> Self {
        let Page { header, body, .. } = Page::new(screen);
        let height = screen.height;
        // How two runs differ takes more telling than a step does.
        let narration_rows =
            u16::from(height >= 8) + u16::from(viewer.is_comparing() && height >= 20);
        // The theme has no bearing on the number of lines.
        let warning_lines = warnings(viewer, Theme::COLOUR, padded(body).width).len();
        let [boxes, legend_row, warnings, narration, status] = Layout::vertical([
            Fill(1),
            Length(u16::from(height >= TALL)),
            Length(saturate(warning_lines).min(height / 6)),
            Length(narration_rows),
            Length(1),
        ])
        .areas(body);
        // On a low screen, the legend lies on the bottom edge of the boxes.
        let legend = if legend_row.is_empty() {
            last_row(boxes)
        } else {
            legend_row
        };
        let mut layout = Self {
            header,
            maps: boxes,
            panes: Vec::new(),
            legend,
            warnings,
            narration,
            status,
        };
        if viewer.is_comparing() {
            layout.add_panes_below(viewer);
        } else {
            layout.add_panes_beside(viewer);
        }
        layout
    }

    /// In a comparison each map has one pane under it, and only when that is asked for.
    fn add_panes_below(&mut self, viewer: &Viewer) {
        if !is_asked_for(viewer).unwrap_or(false) {
            return;
        }
        let rows = (self.maps.height / 2).min(TALLEST_PANE_UNDER_A_MAP);
        let [maps, below] = Layout::vertical([Fill(1), Length(rows)]).areas(self.maps);
        self.maps = maps;
        let pane = viewer.panes()[0];
        for (side, area) in halves(below).into_iter().enumerate() {
            self.panes.push(PaneSlot { pane, side, area });
        }
    }

    fn add_panes_beside(&mut self, viewer: &Viewer) {
        let column = PaneColumn::beside(viewer, self.maps);
        if !is_asked_for(viewer).unwrap_or(column.is_affordable) {
            return;
        }
        let [maps, beside] = Layout::horizontal([Fill(1), Length(column.width)]).areas(self.maps);
        self.maps = maps;
        let panes = panes_that_fit(viewer.panes(), beside.height);
        let areas = Layout::vertical(pane_heights(&panes, beside.height)).split(beside);
        for (pane, &area) in panes.into_iter().zip(areas.iter()) {
            self.panes.push(PaneSlot {
                pane,
                side: 0,
                area,
            });
        }
    }
}

/// Whether the user wants side panes. It is `None` if that is left to the layout.
fn is_asked_for(viewer: &Viewer) -> Option<bool> {
    match viewer.side_panes {
        SidePanes::Shown => Some(true),
        SidePanes::Hidden => Some(false),
        SidePanes::Automatic => viewer.selection.cursor.map(|_| true),
    }
}

/// The column that the side panes would take beside a single map.
struct PaneColumn {
    width: u16,
    /// Whether it leaves the map good enough to be shown unasked.
    is_affordable: bool,
}

impl PaneColumn {
    fn beside(viewer: &Viewer, body: Rect) -> Self {
        let zoom_beside = |panes: u16| {
            let width = body.width - panes;
            Zoom::fitting(viewer.size(), size_of(inside(Rect { width, ..body })))
        };
        let widest = (body.width / 3 + 2).clamp(NARROWEST_PANES, WIDEST_PANES);
        let widest = widest.min(saturate(usize::from(body.width) * 3 / 5));
        let narrowest = NARROWEST_PANES.min(widest);
        let alone = zoom_beside(0);
        let beside = zoom_beside(narrowest);
        // The panes grow only into room that the map cannot use.
        let width = (narrowest..=widest).rfind(|&width| zoom_beside(width) == beside);
        let width = width.unwrap_or(narrowest);
        // They may shrink the map only on a wide screen, and never so far that it loses detail.
        let map_is_good =
            alone == beside || (body.width >= WIDE && detail(alone) == detail(beside));
        let panes_fit = width >= NARROWEST_PANES && body.height >= LOWEST_PANES;
        Self {
            width,
            is_affordable: map_is_good && panes_fit,
        }
    }
}

/// What a cell can hold at some zoom.
#[derive(PartialEq, Eq)]
enum Detail {
    Colour,
    Letter,
    Numbers,
}

fn detail(zoom: Zoom) -> Detail {
    match zoom {
        Zoom::Small(_) => Detail::Colour,
        Zoom::Large(2) => Detail::Letter,
        Zoom::Large(_) => Detail::Numbers,
    }
}

fn least_rows(pane: Pane) -> u16 {
    match pane {
        Pane::Inspector => 14,
        Pane::Layers => 10,
        Pane::Code => 11,
        Pane::Waiting => 6,
    }
}

/// The most wanted pane always shows, and each of the others if its rows are left.
fn panes_that_fit(wanted: Vec<Pane>, mut rows: u16) -> Vec<Pane> {
    let mut panes = Vec::new();
    for pane in wanted {
        if panes.is_empty() || least_rows(pane) <= rows {
            panes.push(pane);
            rows = rows.saturating_sub(least_rows(pane));
        }
    }
    panes
}

/// The inspector and the layers make the best use of spare rows, so they get most of them.
fn pane_heights(panes: &[Pane], rows: u16) -> Vec<Constraint> {
    let spare = rows.saturating_sub(panes.iter().map(|&pane| least_rows(pane)).sum());
    let has_greedy_pane = panes.contains(&Pane::Inspector) || panes.contains(&Pane::Layers);
    let height = |&pane: &Pane| match pane {
        Pane::Code if panes.len() > 1 => Length(least_rows(pane)),
        Pane::Waiting if has_greedy_pane => Length(least_rows(pane) + spare.saturating_sub(6) / 3),
        Pane::Inspector | Pane::Layers | Pane::Code | Pane::Waiting => Min(least_rows(pane)),
    };
    panes.iter().map(height).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::ui::testing::viewer;

    fn panes(viewer: &Viewer, width: u16, height: u16) -> Vec<Pane> {
        let layout = ViewerLayout::new(viewer, Rect::new(0, 0, width, height));
        layout.panes.iter().map(|slot| slot.pane).collect()
    }

    #[test]
    fn panes_come_unasked_only_where_the_map_can_spare_the_room() {
        let mut viewer = viewer("six-keys", 0);
        assert_eq!(panes(&viewer, 80, 24), []);
        let all = [Pane::Layers, Pane::Code, Pane::Waiting];
        assert_eq!(panes(&viewer, 160, 45), all);
        viewer.selection.cursor = Some(Pos::new(0, 0));
        assert_eq!(panes(&viewer, 80, 24), [Pane::Inspector, Pane::Waiting]);
    }
}
