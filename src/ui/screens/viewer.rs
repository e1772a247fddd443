//! The viewer's screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, StatefulWidget, Widget};

use super::viewer_layout::{PaneSlot, ViewerLayout};
use super::viewer_text::{narration, warnings};
use crate::app::{Pane, Viewer, ViewerAction};
use crate::messages::ui as words;
use crate::ui::geometry::{first_row, padded, saturate};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{
    ClippedLines, Header, Inspector, LayerThumbnails, Legend, NoticeView, Pseudocode, RunPanel,
    StatusLine, ThumbnailGrid, WaitingTable,
};

pub struct ViewerView<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
}

impl ViewerView<'_> {
    fn render_header(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let Self { viewer, theme } = *self;
        let differing = self.differing_cells().unwrap_or_default();
        let [left, right] =
            Layout::horizontal([Fill(1), Length(saturate(differing.width()))]).areas(area);
        let order = viewer.config.order;
        let is_unusual = viewer.map.spec().order.is_some_and(|usual| usual != order);
        let details = is_unusual.then(|| words::order(order));
        let header = Header {
            map: &viewer.map,
            size: viewer.size(),
            details: details.as_slice(),
            back: ViewerAction::Back.into(),
            theme,
        };
        header.render(left, buf, targets);
        differing.render(right, buf);
    }

    fn differing_cells(&self) -> Option<Span<'static>> {
        let comparison = self.viewer.runs.comparison()?;
        let cells = comparison.differing(self.viewer.playback.at.step)?;
        let ink = if cells == 0 { Ink::Faint } else { Ink::Bad };
        let text = format!("{} ", words::cells_differ(cells));
        Some(self.theme.span(ink, text))
    }

    fn render_pane(&self, slot: &PaneSlot, buf: &mut Buffer, targets: &mut ClickTargets) {
        let theme = self.theme;
        let side = self.viewer.sides()[slot.side];
        let area = slot.area;
        match slot.pane {
            Pane::Inspector => Inspector { side, theme }.render(area, buf, targets),
            Pane::Layers => {
                if let Some(thumbnails) = LayerThumbnails::of(side, theme) {
                    targets.add_wheel(area, ViewerAction::NextLayer);
                    ThumbnailGrid { thumbnails, theme }.draw(area, buf, targets);
                }
            }
            Pane::Waiting => {
                let list = &side.run.waiting(side.at, WaitingTable::capacity(area));
                WaitingTable { list, theme }.render(area, buf);
            }
            Pane::Code => {
                let code = &side.run.code(side.at);
                Pseudocode { code, theme }.render(area, buf);
            }
        }
        targets.add_button(first_row(area), ViewerAction::NextPane);
    }

    fn render_narration(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let notice = &narration(self.viewer);
        // An ordinary step is cut short rather than let it cover the map as the run plays.
        if notice.is_error || self.viewer.is_comparing() {
            NoticeView { notice, theme }.render(area, buf);
        } else {
            let lines = &[theme.span(Ink::Text, notice.text.clone()).into()];
            ClippedLines { lines, theme }.render(padded(area), buf);
        }
    }
}

impl StatefulWidget for &ViewerView<'_> {
    type State = ClickTargets;

    fn render(self, screen: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let ViewerView { viewer, theme } = *self;
        let layout = ViewerLayout::new(viewer, screen);
        self.render_header(layout.header, buf, targets);
        let window = viewer.window(layout.map_pane(viewer));
        let mut legend = Legend::new(theme);
        for (side, area) in viewer.sides().into_iter().zip(layout.boxes(viewer)) {
            let panel = RunPanel {
                viewer,
                side,
                window,
                named: &[],
                is_border_free: false,
                theme,
            };
            legend.add(side, &panel.draw(area, buf, targets));
        }
        for slot in &layout.panes {
            self.render_pane(slot, buf, targets);
        }
        legend.render(padded(layout.legend), buf);
        let area = padded(layout.warnings);
        Paragraph::new(warnings(viewer, theme, area.width)).render(area, buf);
        StatusLine { viewer, theme }.render(layout.status, buf, targets);
        self.render_narration(layout.narration, buf);
    }
}
