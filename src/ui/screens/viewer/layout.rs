//! Where the parts of the viewer go. It does not depend on the step, so the map holds still.

use ratatui::layout::Rect;

use super::caption_rows::CaptionRows;
use super::docks::Docks;
use super::planner::{FAR_OUT, Planner, wishes};
use super::program_layout::ProgramLayout;
use crate::app::{MapRoom, SidePanes, Viewer, Zoom};
use crate::grid::Size;
use crate::ui::geometry::{Page, TALL, halves, last_row, saturate, split_bottom};
use crate::ui::theme::Theme;
use crate::ui::widgets::FramedMap;

/// The captions go beside a map if that lets its cells be this many times as wide.
const GAIN_WORTH_MOVING_THE_CAPTIONS: f64 = 1.5;
const CAPTIONS_BESIDE: Size = Size::new(8, 36);

pub struct ViewerLayout {
    pub header: Rect,
    /// One for each run.
    pub sides: Vec<Docks>,
    /// The panes of a user's program, which take the place of all docks.
    pub program: Option<ProgramLayout>,
    pub room: MapRoom,
    /// The row under the boxes of a comparison, for the one line in which the two differ.
    pub wrong_line: Rect,
    /// With no row of its own, it lies on the bottom border of the boxes.
    pub legend: Rect,
    pub text: Rect,
    pub status: Rect,
}

impl ViewerLayout {
    pub fn new(viewer: &Viewer, page: Page, theme: Theme) -> Self {
        let [stage, _status] = split_bottom(page.body, 1);
        let wanted = CaptionRows::wanted(viewer, theme, stage.width);
        if viewer.has_program() && viewer.side_panes != SidePanes::Hidden {
            return Self::with_program(viewer, page, wanted);
        }
        let planner = Planner::new(viewer, theme);
        let side_above = |caption_rows| planner.share_of(split_bottom(stage, caption_rows)[0]);
        let least = match stage.height {
            TALL.. => wanted.total(),
            // A row more or less hardly shows on a map that is zoomed far out.
            rows if planner.fitting(stage).block() >= FAR_OUT => wanted.total().min(rows / 3),
            _ if planner.needed > 0 && viewer.is_comparing() => 1,
            rows => wanted.least().min(rows / 3),
        };
        let zoom = planner.choose_zoom(side_above(least));
        if let Some(layout) = Self::with_captions_beside(&planner, page, zoom) {
            return layout;
        }

        // The captions grow into the rows that neither the map nor its panes need.
        let worth = |rows| {
            let area = side_above(rows);
            (
                planner.fitting(area).scale() >= zoom.scale(),
                planner.score(zoom, area),
            )
        };
        let rows = (least..=wanted.total()).rfind(|&rows| worth(rows) == worth(least));
        let rows = rows.filter(|_| worth(least).0).unwrap_or(least);
        let [boxes, captions] = split_bottom(stage, rows);
        let docks = planner.docks(zoom, side_above(rows));
        let mut layout = Self::assemble(viewer, page, docks, zoom, captions, wanted.within(rows));
        if viewer.is_comparing() {
            layout.sides = halves(boxes).map(|half| docks.moved_to(half)).to_vec();
        }
        if layout.legend.is_empty() {
            layout.legend = last_row(boxes);
        }
        layout
    }

    fn with_program(viewer: &Viewer, page: Page, wanted: CaptionRows) -> Self {
        let [stage, _status] = split_bottom(page.body, 1);
        let rows = match stage.height {
            TALL.. => wanted.total(),
            rows => (wanted.least() + 1).min(wanted.total()).min(rows / 3),
        };
        let [boxes, captions] = split_bottom(stage, rows);
        let program = ProgramLayout::new(viewer, boxes);
        let sides: Vec<Docks> = program.maps.iter().copied().map(Docks::none).collect();
        let mut rows = wanted.within(rows);
        if rows.legend > rows.narration {
            // Its sentences are long, and matter more than the end of the legend.
            std::mem::swap(&mut rows.legend, &mut rows.narration);
        }
        let layout = Self::assemble(viewer, page, sides[0], program.zoom, captions, rows);
        Self {
            sides,
            program: Some(program),
            ..layout
        }
    }

    /// A tall map on a low screen may need every row, and then has columns to spare.
    fn with_captions_beside(planner: &Planner<'_>, page: Page, usual: Zoom) -> Option<Self> {
        let viewer = planner.viewer;
        let [stage, _] = split_bottom(page.body, 1);
        let zoom = planner.fitting(stage);
        let width = saturate(FramedMap::box_for(viewer.size(), zoom).cols);
        let spare_width = stage.width.checked_sub(width)?;
        let rows = saturate(CAPTIONS_BESIDE.rows)
            + CaptionRows::wanted(viewer, planner.theme, spare_width).kept;
        let is_worth_it = zoom.scale() >= GAIN_WORTH_MOVING_THE_CAPTIONS * usual.scale()
            && planner.fitting(split_bottom(stage, 2)[0]) != zoom
            && usize::from(spare_width) >= CAPTIONS_BESIDE.cols
            && stage.height >= 2 * rows
            && !viewer.is_comparing()
            && !viewer.camera.is_closer_than(zoom);
        if !is_worth_it {
            return None;
        }
        let mut docks = Docks::none(Rect { width, ..stage });
        let [beside, captions] = split_bottom(
            Rect::new(stage.x + width, stage.y, spare_width, stage.height),
            rows,
        );
        docks.beside = beside;
        let rows = CaptionRows {
            wrong_line: 0,
            legend: 4,
            kept: 0,
            narration: rows - 4,
        };
        Some(Self::assemble(viewer, page, docks, zoom, captions, rows))
    }

    fn assemble(
        viewer: &Viewer,
        page: Page,
        docks: Docks,
        fitted: Zoom,
        captions: Rect,
        rows: CaptionRows,
    ) -> Self {
        let [above, text] = split_bottom(captions, rows.kept + rows.narration);
        let [wrong_line, legend] = split_bottom(above, rows.legend);
        Self {
            header: page.header,
            sides: vec![docks],
            program: None,
            room: MapRoom {
                pane: FramedMap::room(viewer.size(), docks.map),
                fitted,
            },
            wrong_line,
            legend,
            text,
            status: last_row(page.body),
        }
    }

    pub fn has_panes(&self, viewer: &Viewer, theme: Theme) -> bool {
        self.program.is_some() || !self.sides[0].fill(&wishes(viewer, theme)).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::scene::Pane;
    use crate::ui::testing::viewer;

    fn plan(viewer: &Viewer, width: u16, height: u16) -> (Zoom, Vec<Pane>) {
        let layout = ViewerLayout::new(
            viewer,
            Page::new(Rect::new(0, 0, width, height)),
            Theme::PLAIN,
        );
        let panes = layout.sides[0].fill(&wishes(viewer, Theme::PLAIN));
        (
            layout.room.fitted,
            panes.into_iter().map(|(pane, _)| pane).collect(),
        )
    }

    #[test]
    fn panes_come_unasked_only_where_the_map_can_spare_the_room() {
        use Pane::{Code, Layers, Waiting};

        assert_eq!(
            plan(&viewer("detour", 0), 80, 24),
            (Zoom::Large(3), vec![Layers])
        );
        assert_eq!(
            plan(&viewer("detour", 0), 160, 45),
            (Zoom::Large(6), vec![Code, Waiting, Layers])
        );
        assert_eq!(
            plan(&viewer("labyrinth", 0), 80, 24),
            (Zoom::Small(1), vec![])
        );
    }

    #[test]
    fn a_map_with_no_room_to_spare_keeps_its_zoom_beside_the_inspector() {
        let mut viewer = viewer("labyrinth", 0);
        viewer.selection.cursor = Some(Pos::new(0, 0));
        assert_eq!(
            plan(&viewer, 80, 24),
            (Zoom::Small(1), vec![Pane::Inspector])
        );
    }
}
