//! Places on a timeline, and how much of one has been recorded.

/// The most steps that a run may have, and the largest number that a map may hold.
pub const MAX_NUMBER: u64 = 1_000_000_000_000_000_000;

/// A place on the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub step: u64,
    /// With fine steps on, how many parts of the way to the next step are done.
    pub part: Option<u64>,
}

impl Moment {
    pub const fn at(step: u64) -> Self {
        Self { step, part: None }
    }

    pub fn parts_done(self) -> u64 {
        self.part.unwrap_or(0)
    }

    /// The step that is done, or under way.
    pub fn newest_step(self) -> u64 {
        self.step + self.parts_done().min(1)
    }

    /// A key by which moments sort in the order of time.
    pub fn in_time(self) -> (u64, u64) {
        (self.step, self.parts_done())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordingStatus {
    Recording,
    Done,
    /// At the limit of its memory.
    Stopped,
}

/// Whether a picture has all that it needs. If not, which work goes on, and how far that has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    GatheringLayer(Percent),
    /// The way to the cursor's cell.
    TracingRoute(Percent),
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Percent(pub u8);

impl Percent {
    pub fn of(done: u32, all: u32) -> Self {
        Self((u64::from(done) * 100 / u64::from(all.max(1))) as u8)
    }
}

/// How much of a run there is to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunProgress {
    pub status: RecordingStatus,
    /// The last step that can be shown now. A simulation's lies beyond `last`.
    pub recorded: u64,
    /// The step that holds the answer, once that is known.
    pub last: Option<u64>,
    /// The number of steps after which the pictures come round again.
    pub period: Option<u64>,
    /// The states recorded.
    pub states: u64,
}

impl RunProgress {
    /// The step at which playing ends, as far as is known.
    pub fn end(self) -> u64 {
        self.last.unwrap_or(self.recorded)
    }

    /// The progress of two runs on one timeline: the shorter rests on its last step.
    pub fn shared_with(self, other: Self) -> Self {
        use RecordingStatus::{Done, Recording};
        let status = match (self.status, other.status) {
            (Recording, _) | (_, Recording) => Recording,
            (Done, status) | (status, _) => status,
        };
        let unfinished = [self, other].into_iter().filter(|side| side.status != Done);
        let slowest = unfinished.map(|side| side.recorded).min();
        Self {
            status,
            recorded: slowest.unwrap_or(self.recorded.max(other.recorded)),
            last: self.last.zip(other.last).map(|(a, b)| a.max(b)),
            period: self.period.or(other.period),
            states: self.states + other.states,
        }
    }
}
