//! The playhead: where it is, which way it runs and how fast. Time is handed in, never read.

use std::time::Duration;

use super::runs::Runs;
use crate::app::way::Way;
use crate::scene::{FRAMES, Moment, RecordingStatus, RunProgress};

// Speeds are in steps a second.
const SLOWEST: f64 = 0.25;
const SLOWEST_START: f64 = 2.0;
/// Even the shortest run can be played this fast.
const LEAST_TOP_SPEED: f64 = 60.0;
/// Pictures that come round again would strobe if they changed faster than this.
const CALM: f64 = 4.0;
/// About how long a run takes at the speed that it starts with.
const RUN_SECONDS: f64 = 12.0;
/// In one frame, the parts of at most this many steps are counted.
const MOST_STEPS_IN_PARTS: u64 = 512;

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub at: Moment,
    pub playing: bool,
    pub way: Way,
    /// Until the user chooses one, the speed follows the length of the run.
    speed: Option<f64>,
    /// The fraction of a step that time has earned so far.
    earned: f64,
    /// The steps earned beyond [`CALM`], to be skipped in whole periods.
    skipped: f64,
}

/// 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2000 and so on.
fn speeds() -> impl Iterator<Item = f64> {
    let units = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0];
    let whole = (0..7).flat_map(move |power| units.map(|speed| speed * 1000f64.powi(power)));
    [SLOWEST, 0.5].into_iter().chain(whole)
}

fn speed_of_at_least(least: f64) -> f64 {
    speeds().find(|&speed| speed >= least).unwrap_or(least)
}

impl Playback {
    pub fn speed(&self, progress: RunProgress) -> f64 {
        let fitting = (progress.end() as f64 / RUN_SECONDS).max(SLOWEST_START);
        self.speed.unwrap_or_else(|| speed_of_at_least(fitting))
    }

    /// The fastest speed plays the whole run in a second.
    pub fn change_speed(&mut self, way: Way, progress: RunProgress) {
        let length = match self.at.part {
            Some(_) => progress.end().max(progress.states),
            None => progress.end(),
        };
        let now = self.speed(progress);
        let fastest = speed_of_at_least((length as f64).max(LEAST_TOP_SPEED));
        let faster = speeds().find(|&speed| speed > now).unwrap_or(now);
        let slower = speeds().take_while(|&speed| speed < now).last();
        self.speed = Some(way.choose(slower.unwrap_or(SLOWEST), faster.min(fastest)));
    }

    /// Moves the playhead, which goes on playing if it was.
    pub fn seek(&mut self, step: u64) {
        self.at = Moment {
            step,
            part: self.at.part.map(|_| 0),
        };
    }

    /// Stops, so that playing next goes forward.
    pub fn stop(&mut self) {
        self.playing = false;
        self.way = Way::Forward;
    }

    /// Played from the end that it runs towards, it starts over from the other.
    pub fn play(&mut self, way: Way, progress: RunProgress) {
        let is_recorded = progress.status != RecordingStatus::Recording;
        match way {
            Way::Forward if is_recorded && self.at.step == self.end(progress) => self.seek(0),
            Way::Backward if self.is_at_start() => self.seek(progress.end().min(progress.recorded)),
            Way::Forward | Way::Backward => {}
        }
        self.playing = true;
        self.way = way;
        self.earned = 0.0;
        self.skipped = 0.0;
    }

    pub fn step(&mut self, way: Way, runs: &Runs) {
        self.advance(way, 1, runs);
        self.stop();
    }

    /// Moves as far as `elapsed` has earned, however many frames that skips. Tells whether
    /// anything changed.
    pub fn tick(&mut self, elapsed: Duration, runs: &Runs) -> bool {
        if !self.playing {
            return false;
        }
        let progress = runs.progress();
        let before = (self.at, self.frame(progress));
        let end = self.end(progress);
        let speed = self.speed(progress);
        let shown_speed = self.shown_speed(progress);
        self.earned += shown_speed * elapsed.as_secs_f64();
        self.skipped += (speed - shown_speed) * elapsed.as_secs_f64();
        // A last step that has frames of its own plays them out.
        let has_time_left = self.frame(progress).is_some()
            && self.at.step.saturating_add(self.earned as u64) <= end;
        self.advance(self.way, self.earned as u64, runs);
        self.earned = self.earned.fract();
        if let Some(period) = progress.period {
            self.skip_periods(period, end, runs);
        }

        let end_is_known =
            progress.status != RecordingStatus::Recording || progress.last == Some(end);
        let is_over = match self.way {
            Way::Forward => self.at.step == end && end_is_known && !has_time_left,
            Way::Backward => self.is_at_start(),
        };
        if is_over {
            self.stop();
        }
        is_over || (self.at, self.frame(progress)) != before
    }

    /// Which frame of its step a simulation is at, while it plays on slowly enough to have frames.
    pub fn frame(&self, progress: RunProgress) -> Option<u8> {
        let has_frames = progress.period.is_some()
            && self.playing
            && self.way == Way::Forward
            && self.at.part.is_none()
            && self.shown_speed(progress) <= CALM;
        has_frames.then_some(((self.earned * f64::from(FRAMES)) as u8).min(FRAMES - 1))
    }

    /// Shows one frame of a step as playing would, for an animation.
    pub fn show_frame(&mut self, step: u64, frame: u8) {
        self.at = Moment::at(step);
        self.playing = true;
        self.way = Way::Forward;
        self.earned = f64::from(frame) / f64::from(FRAMES);
    }

    fn shown_speed(&self, progress: RunProgress) -> f64 {
        let speed = self.speed(progress);
        let would_strobe = progress.period.is_some() && speed > 2.0 * CALM;
        if would_strobe { CALM } else { speed }
    }

    /// How long it is until the picture next changes, if it is playing.
    pub fn next_move(&self, progress: RunProgress) -> Option<Duration> {
        let next = match self.frame(progress) {
            Some(frame) => f64::from(frame + 1) / f64::from(FRAMES),
            None => 1.0,
        };
        let seconds = (next - self.earned) / self.speed(progress);
        self.playing.then(|| Duration::from_secs_f64(seconds))
    }

    fn is_at_start(&self) -> bool {
        self.at.step == 0 && self.at.parts_done() == 0
    }

    /// The last step; or, once a simulation has been sent past it, as far as there is to go.
    fn end(&self, progress: RunProgress) -> u64 {
        if self.at.step > progress.end() {
            progress.recorded
        } else {
            progress.end().min(progress.recorded)
        }
    }

    fn moved(&self, way: Way, steps: u64, end: u64) -> u64 {
        match way {
            Way::Forward => self.at.step.saturating_add(steps).min(end),
            Way::Backward => self.at.step.saturating_sub(steps),
        }
    }

    /// A leap of whole periods keeps up with the speed, and does not change the picture.
    fn skip_periods(&mut self, period: u64, end: u64, runs: &Runs) {
        if self.skipped < period as f64 {
            return;
        }
        let leap = self.skipped as u64 / period * period;
        self.skipped %= period as f64;
        let step = self.moved(self.way, leap, end);
        self.at.step = step;
        if let Some(part) = &mut self.at.part {
            let last_part = if step == end { 0 } else { runs.parts(step) - 1 };
            *part = last_part.min(*part);
        }
    }

    /// Moves by `count` steps, or by that many parts of steps if fine steps are on.
    fn advance(&mut self, way: Way, count: u64, runs: &Runs) {
        let end = self.end(runs.progress());
        let Some(mut part) = self.at.part else {
            self.at.step = self.moved(way, count, end);
            return;
        };
        let mut step = self.at.step;
        let mut left = count;
        for _ in 0..MOST_STEPS_IN_PARTS {
            let parts = runs.parts(step);
            match way {
                Way::Forward if step < end && left >= parts.saturating_sub(part) => {
                    left -= parts.saturating_sub(part);
                    (step, part) = (step + 1, 0);
                }
                Way::Backward if step > 0 && left > part => {
                    left -= part;
                    (step, part) = (step - 1, runs.parts(step - 1));
                }
                Way::Forward if step == end => return self.rest_at(step, 0),
                Way::Forward => return self.rest_at(step, part + left),
                Way::Backward => return self.rest_at(step, part.saturating_sub(left)),
            }
        }
        // The steps that remain are taken to have as many parts as those so far.
        self.at.step = step;
        let parts_per_step = ((count - left) / MOST_STEPS_IN_PARTS).max(1);
        self.rest_at(self.moved(way, left.div_ceil(parts_per_step), end), 0);
    }

    fn rest_at(&mut self, step: u64, part: u64) {
        let part = Some(part);
        self.at = Moment { step, part };
    }
}
