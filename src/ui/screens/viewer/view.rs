//! Puts the viewer's screen together.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use super::captions::Captions;
use super::layout::ViewerLayout;
use super::panes::PaneView;
use super::planner::wishes;
use super::program_panes::ProgramPanes;
use super::wishes::Wish;
use crate::app::{RunView, Viewer, ViewerAction};
use crate::messages::ui as words;
use crate::scene::{CodeLine, Note, Pane, Role, Sign, Tone};
use crate::ui::geometry::{Page, halves, padded};
use crate::ui::targets::ClickTargets;
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::{GrowingText, Header, Legend, RunPanel, StatusLine, draw_clipped};

pub struct ViewerView<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
}

impl ViewerView<'_> {
    pub fn draw(&self, page: Page, buf: &mut Buffer, targets: &mut ClickTargets) {
        let Self { viewer, theme } = *self;
        let layout = ViewerLayout::new(viewer, page, theme);
        let window = viewer.window(layout.room);
        let captions = Captions::new(viewer, theme, padded(layout.text).width, layout.text.height);
        self.render_header(layout.header, buf, targets);

        let mut legend = Legend::new(theme);
        let comparison = viewer.comparison_at_a_whole_step();
        let summary = comparison.and_then(|comparison| comparison.summary(viewer.playback.at.step));
        legend.lead = summary.map(|note| theme.span(note.tone.into(), note.text));
        for ((side, docks), named) in viewer
            .sides()
            .into_iter()
            .zip(&layout.sides)
            .zip(&captions.named)
        {
            let panel = RunPanel {
                viewer,
                side,
                window,
                // Arrowheads that jump about would only distract from a run that plays.
                named: if viewer.playback.playing { &[] } else { named },
                is_border_free: !layout.legend.intersects(docks.map),
                theme,
            };
            let mut samples = panel.draw(docks.map, buf, targets);
            for (pane, area) in docks.refill(&self.wishes_now(side)) {
                let of_pane = PaneView { pane, side, theme }.draw(area, buf, targets);
                // The caption of a small map has the colour of its wave, and so explains it.
                samples.extend(&of_pane, |sign| {
                    matches!(sign, Sign::Heat | Sign::Role(Role::Figure(_)))
                });
            }
            legend.add(side, &samples);
        }
        if let Some(layout) = &layout.program {
            ProgramPanes {
                viewer,
                layout,
                theme,
            }
            .draw(buf, targets);
        }
        self.render_wrong_line(layout.wrong_line, buf);
        let is_on_a_border = layout
            .sides
            .iter()
            .any(|docks| docks.map.union(docks.below).intersects(layout.legend));
        legend.render(
            if is_on_a_border {
                padded(layout.legend)
            } else {
                layout.legend
            },
            buf,
        );
        StatusLine { viewer, theme }.render(layout.status, buf, targets);
        if !layout.text.is_empty() {
            let lines = captions.lines;
            GrowingText { lines, theme }.render(layout.text, buf);
        }
    }

    /// The legs of a route go before all but the inspector, in the room that the others have.
    fn wishes_now(&self, side: RunView<'_>) -> Vec<Wish> {
        let mut wishes = wishes(self.viewer, self.theme);
        if let Some(legs) = side.run.legs(side.at).filter(|_| !wishes.is_empty()) {
            let place =
                usize::from(wishes[0].pane == Pane::Inspector || self.viewer.has_turned_panes());
            wishes.insert(place, Wish::of_legs(legs, self.theme));
        }
        wishes
    }

    fn render_header(&self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let Self { viewer, theme } = *self;
        let order = viewer.config.order;
        let is_unusual = viewer.map.spec().order.is_some_and(|usual| usual != order);
        let details = is_unusual.then(|| words::order(order));
        let header = Header {
            name: viewer.map.origin.name(),
            question: viewer.brief().question,
            judge: match viewer.runs.finding() {
                Some(finding) if viewer.is_outdated(viewer.leading_side()) => Note::new(
                    Tone::Plain,
                    words::before_the_last_save(&finding.summary.text),
                ),
                Some(finding) => finding.summary.clone(),
                None => Note::new(Tone::Faint, viewer.map.judge()),
            },
            size: viewer.size(),
            details: details.as_slice(),
            back: ViewerAction::Back.into(),
            theme,
        };
        header.render(area, buf, targets);
    }

    /// Under each map, its own version of the line that one of the two gets wrong.
    fn render_wrong_line(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.theme;
        let sides = self.viewer.sides().into_iter();
        let codes: Vec<Vec<CodeLine>> = sides.map(|side| side.run.code(side.at)).collect();
        let Some(mistake) = codes.iter().flatten().find(|line| line.is_mistake) else {
            return;
        };
        for (code, half) in codes.iter().zip(halves(area)) {
            let own_mistake = code.iter().find(|line| line.is_mistake);
            let line = own_mistake.or_else(|| code.iter().find(|line| line.job == mistake.job));
            let span = match line {
                Some(line) => {
                    let (sign, ink) = if line.is_mistake {
                        ('✗', Ink::Bad)
                    } else {
                        ('✓', Ink::Good)
                    };
                    theme.span(
                        ink,
                        format!("{sign} {}", theme.text(&line.text).trim_start()),
                    )
                }
                None => theme.span(Ink::Faint, words::NO_SUCH_LINE),
            };
            draw_clipped(&Line::from(span).centered(), half, buf, theme);
        }
    }
}
