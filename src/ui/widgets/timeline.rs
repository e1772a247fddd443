//! The timeline: a bar with the playhead and the milestones on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::map::Glyph;
use crate::app::Runs;
use crate::scene::{Divergence, Hue, Milestone};
use crate::ui::cell_style::DIFFERENCE_GLYPH;
use crate::ui::geometry::first_row;
use crate::ui::targets::{ClickTarget, ClickTargets};
use crate::ui::theme::{Ink, Theme};
use crate::ui::time_scale::TimeScale;

pub struct Timeline<'a> {
    pub runs: &'a Runs,
    /// The playhead's.
    pub step: u64,
    pub theme: Theme,
}

impl Timeline<'_> {
    /// The first milestone of each column. It takes one look-up a column, however many there are.
    fn milestones(&self, scale: TimeScale, last: u64) -> Vec<Milestone> {
        let mut milestones = Vec::new();
        let mut from = 0;
        while let Some(milestone) = self.runs.milestone_from(from)
            && milestone.step <= last
        {
            milestones.push(milestone);
            from = scale.first_in_a_later_column(milestone.step);
        }
        milestones
    }

    /// The cause of the first difference, and the difference itself; or a program's fault.
    fn divergence(&self) -> Vec<Milestone> {
        if let Some(fault) = self.runs.fault() {
            return vec![Milestone {
                step: fault.at.step,
                symbol: DIFFERENCE_GLYPH,
                hue: Hue::Alert,
            }];
        }
        let Some(comparison) = self.runs.comparison() else {
            return Vec::new();
        };
        let Divergence::At {
            step, pos, cause, ..
        } = comparison.divergence()
        else {
            return Vec::new();
        };
        let mark = |step, symbol| Milestone {
            step,
            symbol,
            hue: Hue::Plain,
        };
        // Two runs that only end the same have no cell to point at.
        let difference = pos.map(|_| mark(step, DIFFERENCE_GLYPH));
        cause
            .map(|cause| mark(cause.step, '!'))
            .into_iter()
            .chain(difference)
            .collect()
    }

    /// The step that holds the answer, once a simulation has been sent past it.
    fn passed_end(&self) -> Option<Milestone> {
        let step = self.runs.progress().last?;
        (step < self.step).then_some(Milestone {
            step,
            symbol: '◆',
            hue: Hue::Plain,
        })
    }
}

impl StatefulWidget for &Timeline<'_> {
    type State = ClickTargets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut ClickTargets) {
        let area = first_row(area);
        if area.is_empty() {
            return;
        }
        let last = self.runs.progress().end().max(self.step);
        let scale = TimeScale::new(area, last);
        let column = |step| scale.column(step).min(area.right() - 1);
        let mut put = |x: u16, symbol: char, ink: Ink| {
            Glyph::new(symbol, self.theme.style(ink)).put((x, area.y), buf);
        };
        let head = column(self.step);
        for x in area.left()..head {
            put(x, '━', Ink::Accent);
        }
        for x in head..area.right() {
            put(x, '─', Ink::Border);
        }
        targets.add(area, ClickTarget::Timeline(scale));

        // Alerts in most columns would hide the bar, so then they only tint it.
        let mut milestones = self.milestones(scale, last);
        let is_alert = |milestone: &Milestone| milestone.hue == Hue::Alert;
        if milestones.len() > usize::from(area.width / 2) && milestones.iter().all(is_alert) {
            for x in milestones.drain(..).map(|alert| column(alert.step)) {
                if x < head {
                    put(x, '━', Ink::Hue(Hue::Alert));
                } else {
                    put(x, '┄', Ink::Faint);
                }
            }
        }
        milestones.extend(self.divergence());
        milestones.extend(self.passed_end());
        for Milestone { step, symbol, hue } in milestones {
            let x = column(step);
            put(x, symbol, Ink::Hue(hue));
            let target = ClickTarget::Milestone { scale, step };
            targets.add(Rect::new(x, area.y, 1, 1), target);
        }
        put(head, '●', Ink::Strong);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::testing::{Drawn, PLAIN, draw_clickable, viewer};

    fn timeline(name: &str, step: u64, width: u16) -> Drawn {
        let timeline = Timeline {
            runs: &viewer(name, step).runs,
            step,
            theme: PLAIN,
        };
        draw_clickable(&timeline, width, 1)
    }

    #[test]
    fn it_shows_the_playhead_and_the_milestones() {
        assert_eq!(timeline("decoy", 5, 17).rows(), ["━━━a━●──b──B────◆"]);
    }

    #[test]
    fn a_click_on_a_milestone_goes_to_its_very_step() {
        let target = timeline("decoy", 0, 5).target_at(1, 0);
        assert!(matches!(
            target,
            Some(ClickTarget::Milestone { step: 3, .. })
        ));
    }

    #[test]
    fn a_crowd_of_alerts_only_tints_the_bar() {
        assert_eq!(timeline("billion", 500_000_000, 9).rows(), ["━━━━●┄┄┄┄"]);
    }
}
