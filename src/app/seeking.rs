//! Taking the viewer to a step, an event or the first difference, recorded yet or not.

use super::{Notice, Viewer, Way};
use crate::gallery::{self, Exhibit};
use crate::scene::{Parting, Stage};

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
        let extent = self.show.extent();
        let wanted = match (target, self.show.duel().map(|duel| duel.parting())) {
            (Target::Step(step), _) => Some(step),
            (Target::End, _) => extent.last,
            (Target::Difference, Some(Parting::Unknown)) => None,
            (Target::Difference, Some(Parting::At { step, pos, .. })) => {
                pos.filter(|_| !self.camera.is_fitted())
                    .into_iter()
                    .for_each(|pos| self.camera.centre_on(pos));
                Some(step)
            }
            (Target::Difference, parting) => {
                self.waiting_for = None;
                return Some(Notice::info(self.no_difference(parting)));
            }
        };
        let (playing, way) = (self.playback.playing, self.playback.way);
        self.playback
            .seek(wanted.unwrap_or(u64::MAX).min(extent.recorded));
        (self.playback.playing, self.playback.way) = (playing, way);
        let has_arrived = wanted == Some(self.playback.at.step);
        self.waiting_for = (!has_arrived && extent.stage == Stage::Recording).then_some(target);
        let is_past_the_end = !has_arrived && extent.stage == Stage::Done;
        is_past_the_end.then(|| {
            Notice::info(format!(
                "That is past the end: the last {} is {}.",
                self.unit(),
                extent.recorded
            ))
        })
    }

    pub(super) fn go_to(&mut self, target: Target) -> Option<Notice> {
        (self.playback.playing, self.playback.way) = (false, Way::On);
        self.head_for(target)
    }

    pub(super) fn go_to_event(&mut self, way: Way) -> Option<Notice> {
        let (at, end) = (self.playback.at, self.show.extent().end());
        let event = match way {
            Way::On => self
                .show
                .event_from(at.step + 1)
                .filter(|event| event.step <= end || at.step > end),
            Way::Back => self.show.event_before(at.step + at.parts_done().min(1)),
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
    pub fn offer(&self) -> Option<&'static Exhibit> {
        let rival = self.rival.filter(|&rival| rival != self.method.algorithm)?;
        let never = matches!(self.show.duel()?.parting(), Parting::Never { .. });
        [rival, self.method.algorithm]
            .into_iter()
            .find_map(gallery::exposing)
            .filter(|_| never)
    }

    fn no_difference(&self, parting: Option<Parting>) -> String {
        let Some(Parting::Never { later }) = parting else {
            return "Nothing to compare with: press c to choose a rival.".to_owned();
        };
        let later = later
            .map(|step| format!(" They would at {} {step}.", self.unit()))
            .unwrap_or_default();
        let offer = self
            .offer()
            .map(|exhibit| format!(" They do on '{}': press enter to open it.", exhibit.name))
            .unwrap_or_default();
        format!("They never differ on this map.{later}{offer}")
    }
}
