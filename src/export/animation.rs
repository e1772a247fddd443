//! What a GIF and an asciicast share: which steps get a frame, and how long each lasts.

use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use ratatui::buffer::Buffer;

/// A longer run is sampled.
const MOST_FRAMES: u64 = 80;
/// How long an animation of any length takes to play, within what a frame may last.
const PLAYING_TIME: Duration = Duration::from_secs(10);
const SHORTEST_FRAME: Duration = Duration::from_millis(100);
/// Pictures that come round again flash, so they are never hurried.
const SHORTEST_PERIODIC_FRAME: Duration = Duration::from_millis(300);
const LONGEST_FRAME: Duration = Duration::from_millis(600);
/// How long an animation rests on its last frame.
pub const REST: Duration = Duration::from_secs(3);

/// Takes frames one at a time, so that memory does not grow with their number.
pub trait AnimationEncoder {
    fn add(&mut self, frame: &Buffer, duration: Duration) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

pub struct Schedule {
    /// The step of each frame.
    pub steps: Vec<u64>,
    /// How long each frame but the last shows.
    pub frame_time: Duration,
}

impl Schedule {
    /// `period` is the number of steps after which the pictures come round again, if they do.
    pub fn new(steps: RangeInclusive<u64>, period: Option<u64>) -> Self {
        let steps = sample(steps, period);
        let shortest = match period {
            Some(_) => SHORTEST_PERIODIC_FRAME,
            None => SHORTEST_FRAME,
        };
        let frame_time = (PLAYING_TIME / steps.len() as u32).clamp(shortest, LONGEST_FRAME);
        Self { steps, frame_time }
    }
}

/// Evenly spaced steps, with both ends. Where pictures have a period, each frame is one step
/// further round it than the last, or every frame might show the same one.
fn sample(steps: RangeInclusive<u64>, period: Option<u64>) -> Vec<u64> {
    let first = *steps.start();
    let span = steps.end() - first;
    if span < MOST_FRAMES {
        return steps.collect();
    }
    let gaps = match period {
        Some(_) => MOST_FRAMES / 4,
        None => MOST_FRAMES - 1,
    };
    let offset = |frame: u64| {
        let even = (u128::from(span) * u128::from(frame) / u128::from(gaps)) as u64;
        period.map_or(even, |period| frame + (even - frame) / period * period)
    };
    let offsets = (0..gaps).map(offset).chain([span]);
    offsets.map(|offset| first + offset).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_is_bounded_rising_and_keeps_both_ends() {
        for period in [None, Some(4), Some(12)] {
            for last in [5, 84, 85, 200, 999_999_997, 1_000_000_000_000_000_000] {
                let steps = sample(5..=last, period);
                assert!(steps.len() as u64 <= MOST_FRAMES, "{steps:?}");
                assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
                assert_eq!([steps[0], steps[steps.len() - 1]], [5, last]);
            }
        }
    }

    #[test]
    fn a_sample_goes_round_the_period() {
        let steps = sample(0..=999_999_997, Some(4));
        let phases: Vec<_> = steps[..8].iter().map(|step| step % 4).collect();
        assert_eq!(phases, [0, 1, 2, 3, 0, 1, 2, 3]);
    }
}
