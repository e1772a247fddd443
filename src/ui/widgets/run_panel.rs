//! The box of one of a viewer's runs, with its title, its map and perhaps a minimap.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::framed_map::FramedMap;
use super::map::{MapView, Samples};
use super::minimap::Minimap;
use super::panel::{panel, right_title};
use super::run_labels::{answer_badge, run_name, tinted};
use crate::app::{MapWindow, RunView, Viewer};
use crate::grid::Pos;
use crate::messages::ui as words;
use crate::scene::Hue;
use crate::ui::geometry::{inside, last_row, padded, saturate};
use crate::ui::targets::{ClickTarget, ClickTargets, MapPlacement};
use crate::ui::theme::{Ink, Theme};

/// The corners of a box, and the blank before its title.
const TITLE_TRIM: usize = 3;

pub struct RunPanel<'a> {
    pub viewer: &'a Viewer,
    pub side: RunView<'a>,
    pub window: MapWindow,
    /// The cells that the narration names.
    pub named: &'a [Pos],
    /// Whether nothing else will be written on the bottom border.
    pub is_border_free: bool,
    pub theme: Theme,
}

/// What stands at the right end of the top border, or else at the bottom of the box.
struct Labels {
    facts: Option<Span<'static>>,
    answer: Option<Span<'static>>,
}

impl RunPanel<'_> {
    /// Gives samples of what the map shows, for the legend.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) -> Samples {
        let Self {
            viewer,
            side,
            window,
            theme,
            ..
        } = *self;
        let Labels { facts, answer } = self.draw_border(area, buf);

        let cells = viewer.paint(side, window);
        let map = FramedMap {
            view: MapView {
                cursor: side.selection.cursor,
                named: self.named,
                ..MapView::new(&cells, window, theme)
            },
            map: viewer.size(),
            is_border_free: self.is_border_free,
        };
        let mut samples = Samples::default();
        map.render(area, buf, &mut samples);
        let inner = inside(area);
        let picture = map.picture(area);
        let placement = MapPlacement {
            area: picture,
            window,
        };
        targets.add(inner, ClickTarget::ViewerMap(placement));
        if viewer.is_predicting() {
            targets.add(
                picture.intersection(inner),
                ClickTarget::PredictedMap(placement),
            );
        }

        // A map that is only cut short to make room for a pane needs all the room that it has.
        let is_rightmost = side.is_rival || !viewer.is_comparing();
        if is_rightmost && window.region.size() != viewer.size() && !viewer.camera.is_fitted() {
            let shown = window;
            Minimap { side, shown, theme }.render(inner, buf, targets);
        }
        if let Some(facts) = facts.filter(|_| picture.bottom() < inner.bottom()) {
            facts.into_right_aligned_line().render(last_row(inner), buf);
        }
        let bottom = if self.is_border_free {
            padded(last_row(area))
        } else {
            last_row(inner)
        };
        right_title(answer, area).render(bottom, buf);
        samples
    }

    /// Draws the box with its titles, and gives the labels that found no room on its top border.
    fn draw_border(&self, area: Rect, buf: &mut Buffer) -> Labels {
        let Self { side, theme, .. } = *self;
        let title = self.title();
        let name = run_name(side.run.info(), theme);
        let mut facts = self.facts();
        let mut answer = self.answer();

        let room = usize::from(area.width);
        let taken = TITLE_TRIM + width(answer.as_slice());
        let has_room_for_facts = taken + width(&title) + width(facts.as_slice()) <= room;
        let has_room_for_answer = taken + width(&name) <= room;
        let on_top = [
            facts.take_if(|_| has_room_for_facts),
            answer.take_if(|_| has_room_for_answer),
        ];
        let on_the_right = right_title(on_top.into_iter().flatten(), area);
        let title_room = Rect {
            width: area.width - saturate(on_the_right.width()),
            ..area
        };
        panel(theme, title, title_room)
            .title(on_the_right)
            .render(area, buf);
        Labels { facts, answer }
    }

    fn answer(&self) -> Option<Span<'static>> {
        let Self { side, theme, .. } = *self;
        let mut badge = answer_badge(&side.run.answer(side.at)?, side.run.info(), theme);
        if side.run.finding().is_some_and(|finding| finding.has_failed) {
            badge.style = theme.style(Ink::WrongAnswer);
        }
        Some(badge)
    }

    fn title(&self) -> Vec<Span<'static>> {
        let Self {
            viewer,
            side,
            theme,
            ..
        } = *self;
        let mut title = run_name(side.run.info(), theme);
        if viewer.is_outdated(side) {
            title.push(theme.after_dot(Ink::Bad, words::OLD_RUN));
            return title;
        }
        if side.run.finding().is_some() && side.selection.layer.is_none() {
            title.push(theme.after_dot(Ink::Faint, words::YOUR_PROGRAM));
            return title;
        }
        let Some(layers) = side.run.layers() else {
            return title;
        };
        let name = match side.selection.layer {
            Some(layer) => layers.name(layer),
            None => layers.name_of_default(side.at),
        };
        // A comparison's titles are narrow, and leave out what goes without saying.
        if !viewer.is_comparing() || viewer.selection.layer.is_some() || name.hue != Hue::Plain {
            title.extend([theme.span(Ink::Faint, " · "), tinted(name, theme)]);
        }
        title
    }

    /// The work that a run has done, and whether the camera follows it.
    fn facts(&self) -> Option<Span<'static>> {
        let Self {
            viewer,
            side,
            theme,
            ..
        } = *self;
        let mut facts: Vec<String> = Vec::new();
        if viewer.is_comparing() {
            facts.extend(side.run.work(side.at).map(|work| theme.text(work)));
        }
        if viewer.camera.follows && !side.is_rival {
            facts.push(theme.text(words::FOLLOWING));
        }
        (!facts.is_empty()).then(|| theme.badge(Ink::Faint, facts.join(" · ")))
    }
}

fn width(spans: &[Span<'_>]) -> usize {
    spans.iter().map(Span::width).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Zoom;
    use crate::ui::testing::{Drawn, PLAIN, viewer};

    fn panel(step: u64, width: u16, height: u16) -> Vec<String> {
        let viewer = &viewer("decoy", step);
        let panel = RunPanel {
            viewer,
            side: viewer.first_side(),
            window: MapWindow::whole(viewer.size(), Zoom::Large(2)),
            named: &[],
            is_border_free: true,
            theme: PLAIN,
        };
        let mut drawn = Drawn::blank(width, height);
        panel.draw(drawn.buffer.area, &mut drawn.buffer, &mut drawn.targets);
        drawn.rows()
    }

    #[test]
    fn the_answer_joins_the_title_at_the_last_step_and_is_never_covered() {
        assert_eq!(
            panel(15, 40, 12)[0],
            "╭ bfs · all key sets ──────────────────╮"
        );
        assert_eq!(
            panel(16, 40, 12)[0],
            "╭ bfs · the route ────────── answer 16 ╮"
        );
        assert_eq!(panel(16, 24, 12)[0], "╭ bfs · the… answer 16 ╮");
    }

    #[test]
    fn the_columns_are_numbered_above_the_map_or_else_on_the_border() {
        assert_eq!(panel(0, 30, 12)[1], "│   0   2   4   6   8  10  12│");
        assert_eq!(panel(0, 30, 11)[10], "╰───0───2───4───6───8──10──12╯");
    }
}
