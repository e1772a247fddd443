//! A box for each of a viewer's runs, with its title, its map and perhaps a minimap.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::map::MapView;
use super::minimap::Minimap;
use super::panel::{panel, right_title};
use super::run_labels::{answer_badge, layer_name, run_name};
use crate::app::{MapWindow, RunView, Viewer};
use crate::grid::Size;
use crate::messages::ui as words;
use crate::ui::geometry::{centred, halves, inside, last_row, size_of};
use crate::ui::targets::{ClickTarget, ClickTargets, MapPlacement};
use crate::ui::theme::{Ink, Theme};

/// The corners of a box, and the blanks round its title.
const TITLE_TRIM: usize = 4;

/// One box fills the area, or the two of a comparison share it.
pub struct RunPanels<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
}

impl RunPanels<'_> {
    /// The cells that each of the maps shows, when the boxes are drawn in `area`.
    pub fn window(viewer: &Viewer, area: Rect) -> MapWindow {
        viewer.window(Self::map_pane(viewer, area))
    }

    /// The characters that each of the maps has.
    pub fn map_pane(viewer: &Viewer, area: Rect) -> Size {
        size_of(inside(Self::boxes(viewer, area)[0]))
    }

    fn boxes(viewer: &Viewer, area: Rect) -> Vec<Rect> {
        if viewer.is_comparing() {
            halves(area).to_vec()
        } else {
            vec![area]
        }
    }

    fn title(&self, side: RunView<'_>) -> Vec<Span<'static>> {
        let theme = self.theme;
        let mut title = run_name(side.run.info(), theme);
        let Some(layers) = side.run.layers() else {
            return title;
        };
        let viewer = self.viewer;
        if let Some(layer) = side.selection.layer {
            title.push(theme.span(Ink::Faint, " · "));
            title.extend(layer_name(layers, layer, theme));
        } else if !viewer.is_comparing() || viewer.selection.layer.is_some() {
            // A comparison's narrow titles say this only where one side lacks the other's layer.
            title.push(theme.span(Ink::Faint, format!(" · {}", layers.name_of_all())));
        }
        title
    }

    /// The work that a run has done, and whether the camera follows it.
    fn facts(&self, side: RunView<'_>) -> Option<Span<'static>> {
        let mut facts: Vec<String> = Vec::new();
        if self.viewer.is_comparing() {
            facts.extend(side.run.work(side.at).map(String::from));
        }
        if self.viewer.camera.follows && !side.is_rival {
            facts.push(words::FOLLOWING.into());
        }
        let text = format!(" {} ", facts.join(" · "));
        (!facts.is_empty()).then(|| self.theme.span(Ink::Faint, text))
    }

    fn render_side(
        &self,
        side: RunView<'_>,
        window: MapWindow,
        area: Rect,
        buf: &mut Buffer,
        targets: &mut ClickTargets,
    ) {
        let theme = self.theme;
        let title = self.title(side);
        let answer = side.run.answer(side.at);
        let answer = answer.map(|answer| answer_badge(&answer, side.run.info(), theme));
        // The facts go into the title if they fit there, and otherwise below the picture.
        let mut facts = self.facts(side);
        let spans = title.iter().chain(&answer).chain(&facts);
        let fits = spans.map(Span::width).sum::<usize>() + TITLE_TRIM <= usize::from(area.width);
        let on_the_right = facts.take_if(|_| fits).into_iter().chain(answer);
        panel(theme, title, area)
            .title(right_title(on_the_right, area))
            .render(area, buf);

        let inner = inside(area);
        let picture = centred(inner, window.characters());
        let map = MapView {
            cells: &self.viewer.paint(side, window),
            window,
            cursor: side.selection.cursor,
            theme,
        };
        map.render(picture, buf);
        let placement = MapPlacement {
            area: picture,
            window,
        };
        targets.add(inner, ClickTarget::ViewerMap(placement));

        let is_rightmost = side.is_rival || !self.viewer.is_comparing();
        if is_rightmost && window.region.size() != self.viewer.size() {
            let shown = window;
            Minimap { side, shown, theme }.render(inner, buf, targets);
        }
        if let Some(facts) = facts.filter(|_| picture.bottom() < inner.bottom()) {
            facts.into_right_aligned_line().render(last_row(inner), buf);
        }
    }
}

impl StatefulWidget for &RunPanels<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let window = RunPanels::window(self.viewer, area);
        let boxes = RunPanels::boxes(self.viewer, area);
        for (side, area) in self.viewer.sides().into_iter().zip(boxes) {
            self.render_side(side, window, area, buf, targets);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable, viewer};

    fn panels(name: &str, step: u64, width: u16) -> Drawn {
        let viewer = &viewer(name, step);
        let theme = PLAIN;
        draw_clickable(&RunPanels { viewer, theme }, width, 12)
    }

    #[test]
    fn the_answer_joins_the_title_at_the_last_step() {
        let title = |step| panels("decoy", step, 40).rows().remove(0);
        assert_eq!(title(15), "╭ bfs · all key sets ──────────────────╮");
        assert_eq!(title(16), "╭ bfs · all key sets ─────── answer 16 ╮");
    }

    #[test]
    fn both_maps_of_a_comparison_show_the_same_cells() {
        let drawn = panels("short-cut", 3, 81);
        let windows = [20, 60].map(|x| match drawn.target_at(x, 5) {
            Some(ClickTarget::ViewerMap(map)) => map.window,
            other => panic!("{other:?} is no map"),
        });
        assert_eq!(windows[0], windows[1]);
        assert!(drawn.rows()[0].contains("visit-once (wrong)"));
    }
}
