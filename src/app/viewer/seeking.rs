//! Takes the viewer to a step, a milestone or the first difference, recorded yet or not; and keeps
//! its place when its runs are replaced.

use super::prediction::Prediction;
use super::runs::Runs;
use super::state::Viewer;
use crate::app::notice::Notice;
use crate::app::target::Target;
use crate::app::way::Way;
use crate::gallery::{self, BuiltinMap};
use crate::map::Map;
use crate::messages::{Message, app as words};
use crate::puzzle::{Algorithm, Puzzle, RunConfig};
use crate::scene::{Divergence, Moment, Readiness, RecordingStatus};

impl Viewer {
    /// Records about `states` more, and moves on towards the target if there is one. But the
    /// picture on show comes first.
    pub fn record(&mut self, states: usize) -> Option<Notice> {
        if self.readiness != Readiness::Ready {
            self.prepare_by(states);
            if self.readiness != Readiness::Ready {
                return None;
            }
        }
        self.runs.record(states);
        self.head_for(self.waiting_for?)
    }

    /// Goes as near to the target as is recorded, and keeps going as more is.
    /// If the run was playing, it plays on from there.
    pub fn head_for(&mut self, target: Target) -> Option<Notice> {
        let progress = self.runs.progress();
        self.waiting_for = None;
        if self.awaits_a_program() {
            self.playback
                .seek(self.playback.at.step.min(progress.recorded));
            self.waiting_for = Some(target);
            return None;
        }
        let wanted = match target {
            Target::Step(step) => Some(step),
            Target::Moment(at) => Some(at.step),
            Target::End => progress.last,
            Target::Cell(pos) => {
                let visits = self.runs.visits_to(pos, 0..=u64::MAX).into_iter();
                match visits.map(Moment::newest_step).min() {
                    None if progress.status == RecordingStatus::Done => {
                        return Some(Notice::info(words::never_reached(pos)));
                    }
                    first => first,
                }
            }
            Target::Cause | Target::Difference if self.runs.finding().is_some() => {
                return self.head_for_fault();
            }
            Target::Cause | Target::Difference => match self.divergence() {
                None => return Some(Notice::info(words::NOTHING_TO_COMPARE)),
                Some(Divergence::Never { later }) => return Some(self.no_difference(later)),
                Some(Divergence::Unknown) => None,
                Some(Divergence::At {
                    step, pos, cause, ..
                }) => {
                    let cause = cause.filter(|_| target == Target::Cause);
                    let (step, pos) =
                        cause.map_or((step, pos), |cause| (cause.step, Some(cause.pos)));
                    if let Some(pos) = pos.filter(|_| !self.camera.is_fitted()) {
                        self.camera.centre_on(pos);
                    }
                    Some(step)
                }
            },
        };
        let nearest = wanted.unwrap_or(u64::MAX).min(progress.recorded);
        self.playback.seek(nearest);
        if wanted == Some(nearest) {
            return match target {
                Target::Moment(at) => self.go_into_step(at),
                _ => None,
            };
        }
        match progress.status {
            RecordingStatus::Recording => {
                self.waiting_for = Some(target);
                None
            }
            RecordingStatus::Done => {
                let text = words::past_the_end(&self.step_name(), progress.recorded);
                Some(Notice::info(text))
            }
            // The narration says why the run goes no further.
            RecordingStatus::Stopped => None,
        }
    }

    /// A program that fails with no fault to show for it is shown at its end, which says how.
    fn head_for_fault(&mut self) -> Option<Notice> {
        let finding = self.runs.finding()?;
        let Some(fault) = &finding.fault else {
            let conclusion = Message::sentences(finding.conclusion.iter().cloned());
            if finding.has_failed {
                return self.head_for(Target::End);
            }
            return Some(Notice::info(words::no_fault(&conclusion)));
        };
        let at = fault.at;
        if let Some(&pos) = fault.explanation[0]
            .cells
            .last()
            .filter(|_| !self.camera.is_fitted())
        {
            self.camera.centre_on(pos);
        }
        // The fault's own pane is the one to see.
        self.selection.cursor = None;
        self.pane_turns = 0;
        self.playback.at.part = at.part.map(|_| 0);
        self.head_for(
            at.part
                .map_or(Target::Step(at.step), |_| Target::Moment(at)),
        )
    }

    /// The parts of a step are known only once the next is recorded.
    fn go_into_step(&mut self, at: Moment) -> Option<Notice> {
        let progress = self.runs.progress();
        if self.is_recording() && at.step == progress.recorded {
            self.waiting_for = Some(Target::Moment(at));
            return None;
        }
        let last = self.runs.parts(at.step) - 1;
        self.playback.at.part = Some(at.parts_done().min(last));
        (at.parts_done() > last).then(|| Notice::info(words::past_the_last_part(last)))
    }

    /// Like [`Self::head_for`], but it stops playing. While the user predicts, a cell only gets the
    /// cursor.
    pub(in crate::app) fn go_to(&mut self, target: Target) -> Option<Notice> {
        self.playback.stop();
        if let Target::Cell(pos) = target {
            self.inspect(pos);
            if !self.camera.is_fitted() {
                self.camera.centre_on(pos);
            }
            if self.is_predicting() {
                return None;
            }
        }
        self.head_for(target)
    }

    pub(super) fn go_to_difference(&mut self) -> Option<Notice> {
        let target = if self.is_cause_next() {
            Target::Cause
        } else {
            Target::Difference
        };
        self.go_to(target)
    }

    /// Whether the key for the difference would first go to its cause.
    pub fn is_cause_next(&self) -> bool {
        match self.divergence() {
            Some(Divergence::At { cause, .. }) => {
                cause.is_some_and(|cause| cause.step != self.playback.at.step)
            }
            Some(Divergence::Unknown) => true,
            Some(Divergence::Never { .. }) | None => false,
        }
    }

    pub(super) fn go_to_milestone(&mut self, way: Way) -> Option<Notice> {
        let at = self.playback.at;
        let end = self.runs.progress().end();
        let milestone = match way {
            Way::Forward => {
                // Only a playhead that has been sent past the end goes on beyond it.
                let next = self.runs.milestone_from(at.step + 1);
                next.filter(|milestone| milestone.step <= end || at.step > end)
            }
            // From part of the way through a step, that step's own milestone lies behind.
            Way::Backward => self.runs.milestone_before(at.newest_step()),
        };
        if let Some(milestone) = milestone {
            return self.go_to(Target::Step(milestone.step));
        }
        Some(Notice::info(match way {
            Way::Forward if self.is_recording() => words::NO_LATER_EVENT_YET,
            Way::Forward => words::NO_LATER_EVENT,
            Way::Backward => words::NO_EARLIER_EVENT,
        }))
    }

    fn divergence(&self) -> Option<Divergence> {
        Some(self.runs.comparison()?.divergence())
    }

    /// A map on which the two algorithms differ, when on this one they do not.
    pub fn example(&self) -> Option<&'static BuiltinMap> {
        let own = self.config.algorithm;
        let rival = self
            .rival
            .filter(|&rival| rival != own && !self.is_predicting())?;
        if !matches!(self.divergence()?, Divergence::Never { .. }) {
            return None;
        }
        let spec = self.map.spec();
        gallery::exposing(spec, rival).or_else(|| gallery::exposing(spec, own))
    }

    fn no_difference(&self, later: Option<u64>) -> Notice {
        let mut sentences = vec![words::NEVER_DIFFER];
        if let Some(step) = later {
            sentences.push(words::would_differ_at(&self.step_name(), step));
        }
        if let Some(builtin) = self.example() {
            sentences.push(words::differ_on(builtin.name));
        }
        Notice::info(Message::sentences(sentences))
    }

    /// Takes another version of the map, and keeps the place.
    pub(in crate::app) fn replace_map(&mut self, map: Map, puzzle: Puzzle) {
        if map.spec() != self.map.spec() {
            self.config = RunConfig {
                memory: self.config.memory,
                ..map.spec().default_config()
            };
            self.rival = None;
            self.programs = [None, None];
        }
        for program in self.programs.iter_mut().flatten() {
            program.audited = None;
            program.follow_on(&map, self.config.memory);
        }
        self.map = map;
        self.puzzle = puzzle;
        self.reload_error = None;
        let size = self.size();
        self.selection.cursor = self.selection.cursor.map(|cursor| size.clamp(cursor));
        self.breakpoints.retain(|&pos| size.contains(pos));
        self.restart();
    }

    pub(in crate::app) fn set_algorithm(&mut self, algorithm: &'static Algorithm) {
        self.config.algorithm = algorithm;
        self.programs[0] = None;
        self.rival.take_if(|rival| *rival == algorithm);
        self.restart();
    }

    pub(in crate::app) fn set_rival(&mut self, rival: Option<&'static Algorithm>) {
        self.rival = rival;
        self.programs[1] = None;
        self.restart();
    }

    /// Drops what is recorded and begins again, heading for the same place: the end stays the end.
    pub(in crate::app) fn restart(&mut self) {
        let step = self.playback.at.step;
        let is_at_end = step > 0 && self.runs.progress().last == Some(step);
        let target = match self.waiting_for {
            Some(target @ (Target::Step(_) | Target::Moment(_) | Target::End)) => target,
            _ if is_at_end => Target::End,
            _ => Target::Step(step),
        };
        self.selection.layer = None;
        self.restart_at(target);
    }

    pub(super) fn restart_at(&mut self, target: Target) -> Option<Notice> {
        let audited = self.programs_on_show().map(|it| it?.audited.clone());
        self.runs = Runs::new(&self.map, &self.puzzle, self.config, self.rival, audited);
        if let Some(prediction) = &mut self.prediction {
            // The marks and the score were about another run.
            *prediction = Prediction::default();
            self.runs.hide_future(true);
        }
        // The new runs may be shorter, and a target that they lack leaves the playhead alone.
        self.playback.seek(0);
        self.head_for(target)
    }
}
