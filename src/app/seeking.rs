//! Taking the viewer to a step, an event or the first difference, recorded yet or not.

use super::{Notice, Viewer, Way};
use crate::gallery::{self, BuiltinMap};
use crate::scene::{Divergence, RecordingStatus};

/// A place that the user wants to be, which may not be recorded yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    End,
    Difference,
}

impl Viewer {
    /// Goes as near to the target as is recorded, and keeps going as more is. Playing resumes there.
    pub fn head_for(&mut self, target: Target) -> Option<Notice> {
        let progress = self.runs.progress();
        let wanted = match (
            target,
            self.runs
                .comparison()
                .map(|comparison| comparison.divergence()),
        ) {
            (Target::Step(step), _) => Some(step),
            (Target::End, _) => progress.last,
            (Target::Difference, Some(Divergence::Unknown)) => None,
            (Target::Difference, Some(Divergence::At { step, pos, .. })) => {
                pos.filter(|_| !self.camera.is_fitted())
                    .into_iter()
                    .for_each(|pos| self.camera.centre_on(pos));
                Some(step)
            }
            (Target::Difference, divergence) => {
                self.waiting_for = None;
                return Some(Notice::info(self.no_difference(divergence)));
            }
        };
        let (playing, way) = (self.playback.playing, self.playback.way);
        self.playback
            .seek(wanted.unwrap_or(u64::MAX).min(progress.recorded));
        (self.playback.playing, self.playback.way) = (playing, way);
        let has_arrived = wanted == Some(self.playback.at.step);
        self.waiting_for =
            (!has_arrived && progress.status == RecordingStatus::Recording).then_some(target);
        let is_past_the_end = !has_arrived && progress.status == RecordingStatus::Done;
        is_past_the_end.then(|| {
            Notice::info(format!(
                "That is past the end: the last {} is {}.",
                self.unit(),
                progress.recorded
            ))
        })
    }

    pub(super) fn go_to(&mut self, target: Target) -> Option<Notice> {
        (self.playback.playing, self.playback.way) = (false, Way::On);
        self.head_for(target)
    }

    pub(super) fn go_to_event(&mut self, way: Way) -> Option<Notice> {
        let (at, end) = (self.playback.at, self.runs.progress().end());
        let event = match way {
            Way::On => self
                .runs
                .milestone_from(at.step + 1)
                .filter(|event| event.step <= end || at.step > end),
            Way::Back => self.runs.milestone_before(at.step + at.parts_done().min(1)),
        };
        match (event, way) {
            (Some(event), _) => self.go_to(Target::Step(event.step)),
            (None, Way::On) if self.is_recording() => {
                Some(Notice::info("No later event is recorded yet."))
            }
            (None, Way::On) => Some(Notice::info("There is no later event.")),
            (None, Way::Back) => Some(Notice::info("There is no earlier event.")),
        }
    }

    /// A map on which the two algorithms differ, when on this one they do not.
    pub fn offer(&self) -> Option<&'static BuiltinMap> {
        let rival = self.rival.filter(|&rival| rival != self.config.algorithm)?;
        let never = matches!(
            self.runs.comparison()?.divergence(),
            Divergence::Never { .. }
        );
        [rival, self.config.algorithm]
            .into_iter()
            .find_map(gallery::exposing)
            .filter(|_| never)
    }

    fn no_difference(&self, divergence: Option<Divergence>) -> String {
        let Some(Divergence::Never { later }) = divergence else {
            return "Nothing to compare with: press c to choose a rival.".to_owned();
        };
        let later = later
            .map(|step| format!(" They would at {} {step}.", self.unit()))
            .unwrap_or_default();
        let offer = self
            .offer()
            .map(|builtin| format!(" They do on '{}': press enter to open it.", builtin.name))
            .unwrap_or_default();
        format!("They never differ on this map.{later}{offer}")
    }
}
