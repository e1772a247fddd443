//! The playhead: where it is, which way it runs and how fast. Time is handed in, never read.

use std::time::Duration;

use super::{Runs, Way};
use crate::scene::{Moment, RecordingStatus, RunProgress};

/// In steps a second.
const SLOWEST: f64 = 0.25;
const SLOWEST_START: f64 = 2.0;
/// About how long a run takes at the speed it starts with.
const RUN_SECONDS: f64 = 12.0;
/// Pictures that come round again would strobe if they changed faster than this.
const CALM: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub at: Moment,
    pub playing: bool,
    pub way: Way,
    /// `None` until the user chooses; then it no longer follows the length of the run.
    speed: Option<f64>,
    /// The fraction of a step that time has earned so far.
    earned: f64,
    /// The steps earned beyond [`CALM`], to be skipped in whole periods.
    skipped: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            at: Moment::default(),
            playing: false,
            way: Way::On,
            speed: None,
            earned: 0.0,
            skipped: 0.0,
        }
    }
}

/// 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2000 and so on.
fn speeds() -> impl Iterator<Item = f64> {
    let decade = [1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0];
    [SLOWEST, 0.5]
        .into_iter()
        .chain((0..7).flat_map(move |power| decade.map(|speed| speed * 1000f64.powi(power))))
}

fn speed_of_at_least(least: f64) -> f64 {
    speeds().find(|&speed| speed >= least).unwrap_or(least)
}

impl Playback {
    pub fn speed(&self, progress: RunProgress) -> f64 {
        self.speed.unwrap_or_else(|| {
            speed_of_at_least((progress.end() as f64 / RUN_SECONDS).max(SLOWEST_START))
        })
    }

    /// The fastest speed plays the whole run in a second.
    pub fn change_speed(&mut self, way: Way, progress: RunProgress) {
        let length = if self.at.part.is_some() {
            progress.end().max(progress.states)
        } else {
            progress.end()
        };
        let (now, fastest) = (
            self.speed(progress),
            speed_of_at_least((length as f64).max(60.0)),
        );
        self.speed = Some(match way {
            Way::On => speeds()
                .find(|&speed| speed > now)
                .unwrap_or(now)
                .min(fastest),
            Way::Back => speeds()
                .take_while(|&speed| speed < now)
                .last()
                .unwrap_or(SLOWEST),
        });
    }

    pub fn seek(&mut self, step: u64) {
        self.at = Moment {
            step,
            part: self.at.part.map(|_| 0),
        };
        (self.playing, self.way) = (false, Way::On);
    }

    /// Played from the end that it runs towards, it starts over from the other.
    pub fn play(&mut self, way: Way, progress: RunProgress) {
        let is_over =
            progress.status != RecordingStatus::Recording && self.at.step == self.end(progress);
        match way {
            Way::On if is_over => self.seek(0),
            Way::Back if self.is_at_start() => self.seek(progress.end().min(progress.recorded)),
            _ => {}
        }
        (self.playing, self.way, self.earned, self.skipped) = (true, way, 0.0, 0.0);
    }

    pub fn step(&mut self, way: Way, runs: &Runs) {
        self.advance(way, 1, runs);
        (self.playing, self.way) = (false, Way::On);
    }

    /// Moves as far as `elapsed` has earned, however many frames that skips. Tells whether
    /// anything changed.
    pub fn tick(&mut self, elapsed: Duration, runs: &Runs) -> bool {
        if !self.playing {
            return false;
        }
        let (before, progress) = (self.at, runs.progress());
        let (speed, end) = (self.speed(progress), self.end(progress));
        let steady = if progress.period.is_some() && speed > 2.0 * CALM {
            CALM
        } else {
            speed
        };
        self.earned += steady * elapsed.as_secs_f64();
        self.skipped += (speed - steady) * elapsed.as_secs_f64();
        self.advance(self.way, self.earned as u64, runs);
        self.earned = self.earned.fract();
        if let Some(period) = progress
            .period
            .filter(|&period| self.skipped >= period as f64)
        {
            let leap = self.skipped as u64 / period * period;
            self.skipped %= period as f64;
            let step = if self.way == Way::On {
                self.at.step.saturating_add(leap).min(end)
            } else {
                self.at.step.saturating_sub(leap)
            };
            self.at = Moment {
                step,
                part: self.at.part.map(|part| {
                    if step == end {
                        0
                    } else {
                        part.min(runs.parts(step) - 1)
                    }
                }),
            };
        }
        let is_over = match self.way {
            Way::On => {
                self.at.step == end
                    && (progress.status != RecordingStatus::Recording || progress.last == Some(end))
            }
            Way::Back => self.is_at_start(),
        };
        if is_over {
            (self.playing, self.way) = (false, Way::On);
        }
        is_over || self.at != before
    }

    /// How long until the playhead next moves, if it is playing.
    pub fn next_move(&self, progress: RunProgress) -> Option<Duration> {
        self.playing
            .then(|| Duration::from_secs_f64((1.0 - self.earned) / self.speed(progress)))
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

    fn advance(&mut self, way: Way, count: u64, runs: &Runs) {
        let (end, mut step) = (self.end(runs.progress()), self.at.step);
        let Some(mut part) = self.at.part else {
            self.at.step = if way == Way::On {
                step.saturating_add(count).min(end)
            } else {
                step.saturating_sub(count)
            };
            return;
        };
        if way == Way::On {
            part = part.saturating_add(count);
            while step < end && part >= runs.parts(step) {
                (part, step) = (part - runs.parts(step), step + 1);
            }
            part = if step == end { 0 } else { part };
        } else {
            while part < count && step > 0 {
                (part, step) = (part + runs.parts(step - 1), step - 1);
            }
            part = part.saturating_sub(count);
        }
        self.at = Moment {
            step,
            part: Some(part),
        };
    }
}
