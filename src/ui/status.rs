//! The status line: the step, the timeline with its events, and the speed.

use ratatui::layout::Rect;

use super::pointer::Hit;
use super::surface::{Surface, padded};
use super::theme::Ink;
use crate::app::{Viewer, Way};
use crate::scene::{Divergence, Hue, Milestone, RecordingStatus};
use crate::text::compact;

/// Maps the steps from 0 to `last` onto the columns of an area, and back.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    area: Rect,
    last: u64,
}

impl Bar {
    fn gaps(self) -> u128 {
        u128::from(self.area.width.saturating_sub(1)).max(1)
    }

    fn column(self, step: u64) -> u16 {
        let last = u128::from(self.last.max(1));
        self.area.x + ((u128::from(step.min(self.last)) * self.gaps() + last / 2) / last) as u16
    }

    /// The step nearest to a column, which may be off either end.
    pub fn step(self, x: u16) -> u64 {
        let offset = u128::from(x.saturating_sub(self.area.x)).min(self.gaps());
        ((offset * u128::from(self.last) + self.gaps() / 2) / self.gaps()) as u64
    }

    /// The first step that is drawn to the right of column `x`.
    fn first_after(self, x: u16) -> u64 {
        let last = u128::from(self.last.max(1));
        ((u128::from(x - self.area.x) + 1) * last - last / 2).div_ceil(self.gaps()) as u64
    }
}

pub fn draw(surface: &mut Surface<'_>, area: Rect, viewer: &Viewer) {
    let (progress, playback) = (viewer.runs.progress(), viewer.playback);
    let icon = match (playback.playing, playback.way) {
        (false, _) => "‖ ",
        (true, Way::Forward) => "▶ ",
        (true, Way::Backward) => "◀ ",
    };
    let total = progress
        .last
        .map_or("?".to_owned(), |last| last.to_string());
    let position = format!("{} {}/{total}", viewer.step_name(), playback.at.step);
    // Padded to its widest, so that the bar holds still under the mouse.
    let widest = format!("{} {}/{total}", viewer.step_name(), progress.end()).len();
    let rest = surface.button(
        padded(area),
        [surface.span(Ink::Active, icon)],
        crate::app::ViewerAction::TogglePlay,
    );
    let mut rest = surface.button(
        rest,
        [surface.span(Ink::Strong, format!("{position:widest$}  "))],
        crate::app::ViewerAction::AskStep,
    );
    if playback.at.part.is_some() {
        let crate::app::RunView { run, at, .. } = viewer.sides()[0];
        rest = surface.button(
            rest,
            [surface.span(Ink::Active, format!("{:14}", run.part_name(at)))],
            crate::app::ViewerAction::ToggleFineSteps,
        );
    }
    if rest.width >= 16 {
        let speed = surface.span(
            Ink::Faint,
            format!("{:>8}", format!("{}/s", compact(playback.speed(progress)))),
        );
        rest = surface.line_right(rest, vec![speed]);
    }
    let state = match progress.status {
        RecordingStatus::Recording if progress.last.is_none() => Some((
            Ink::Faint,
            format!("┄┄ recording {:>5}", compact(progress.states as f64)),
        )),
        RecordingStatus::Stopped(_) => Some((Ink::Bad, " out of memory".to_owned())),
        _ => None,
    };
    if let Some((ink, text)) = state {
        rest = surface.line_right(rest, vec![surface.span(ink, text)]);
    }
    if !rest.is_empty() {
        draw_bar(
            surface,
            Bar {
                area: rest,
                last: progress.end().max(playback.at.step),
            },
            viewer,
        );
    }
}

fn draw_bar(surface: &mut Surface<'_>, bar: Bar, viewer: &Viewer) {
    let (theme, y, step) = (surface.theme, bar.area.y, viewer.playback.at.step);
    let head = bar.column(step);
    let track = |x: u16| if x < head { Ink::Accent } else { Ink::Line };
    for x in bar.area.left()..bar.area.right() {
        surface.put(
            x,
            y,
            if x < head { '━' } else { '─' },
            theme.style(track(x)),
        );
    }
    surface.hits.add(bar.area, Hit::Timeline(bar));

    // One look-up a column, however many events there are.
    let next = |milestone: &Milestone| {
        viewer.runs.milestone_from(
            bar.first_after(bar.column(milestone.step))
                .max(milestone.step + 1),
        )
    };
    let milestones: Vec<Milestone> = std::iter::successors(viewer.runs.milestone_from(0), next)
        .take_while(|milestone| milestone.step <= bar.last)
        .collect();
    let is_crowded = milestones.len() > usize::from(bar.area.width / 2)
        && milestones
            .iter()
            .all(|milestone| milestone.hue == Hue::Alert);
    let divergence =
        viewer
            .runs
            .comparison()
            .and_then(|comparison| match comparison.divergence() {
                Divergence::At { step, .. } if comparison.differing(step) != Some(0) => {
                    Some(Milestone {
                        step,
                        symbol: '≠',
                        hue: Hue::Plain,
                    })
                }
                _ => None,
            });
    let own_end = viewer
        .runs
        .progress()
        .last
        .filter(|&last| last < step)
        .map(|step| Milestone {
            step,
            symbol: '◆',
            hue: Hue::Plain,
        });
    for milestone in milestones.into_iter().chain(divergence).chain(own_end) {
        let x = bar.column(milestone.step);
        if is_crowded && milestone.hue == Hue::Alert {
            surface.put(
                x,
                y,
                if x < head { '━' } else { '┄' },
                theme.style(if x < head {
                    Ink::Hue(milestone.hue)
                } else {
                    Ink::Faint
                }),
            );
        } else {
            surface.put(x, y, milestone.symbol, theme.style(Ink::Hue(milestone.hue)));
            surface
                .hits
                .add(Rect::new(x, y, 1, 1), Hit::Milestone(bar, milestone.step));
        }
    }
    surface.put(head, y, '●', theme.style(Ink::Strong));
}
