//! The file that a probe writes: a line for each report, which begins with a letter.
//!
//! | Report | Means |
//! |---|---|
//! | `P12 3 (4, 5)` | Line 12 pushes that entry onto the queue numbered 3 |
//! | `O…`, `K…` | The same for a pop, and for a look that takes nothing out |
//! | `C12 3` | Line 12 clears queue 3 |
//! | `Y12`, `N12` | The condition on line 12 holds, or does not |
//! | `B12`, `T12`, `E` | A loop begins, begins a turn, or ends. `T12 (4, 6)` gives the value that the turn is for |
//! | `L12`, `J12`, `X12` | Line 12 leaves one loop, jumps out of any number, or crashes |
//! | `M`, `Z` | The limit on conditions is reached, or that on entries |

use crate::audit::{Line, Report};

/// How much a probe reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    All,
    /// For a program that does not take kindly to the rest.
    QueuesOnly,
}

/// Some of the names that a program uses as queues, by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QueueSet(pub u64);

impl QueueSet {
    /// Any further names share this number.
    pub const LAST: u8 = 62;
    pub const ALL: Self = Self(u64::MAX >> 1);
    pub const NONE: Self = Self(0);

    pub fn with(self, queue: u8) -> Self {
        Self(self.0 | 1 << queue)
    }

    pub fn has(self, queue: u8) -> bool {
        self.0 >> queue & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Push,
    Pop,
    Look,
}

/// A line has used an entry of a queue. The entry's cell is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct EntryReport<'a> {
    pub access: Access,
    pub line: Line,
    pub queue: u8,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub enum ProbeReport<'a> {
    Entry(EntryReport<'a>),
    Clear(Line, u8),
    /// A turn of a loop, with what its variables hold.
    TurnWith(Line, &'a str),
    Flow(Report<'static>),
}

/// A line that cannot be read is passed over: the program may have been killed while writing it.
pub fn read_reports(file: &str) -> impl Iterator<Item = ProbeReport<'_>> {
    let whole_lines = file.rsplit_once('\n').map_or("", |(whole, _)| whole);
    whole_lines.lines().filter_map(ProbeReport::read)
}

impl<'a> ProbeReport<'a> {
    pub fn read(report: &'a str) -> Option<Self> {
        let (letter, rest) = report.split_at_checked(1)?;
        let line = || rest.parse::<Line>().ok();
        Some(ProbeReport::Flow(match letter {
            "Y" => Report::Test(line()?, true),
            "N" => Report::Test(line()?, false),
            "B" => Report::LoopBegins(line()?),
            "T" => match rest.split_once(' ') {
                Some((line, value)) => return Some(Self::TurnWith(line.parse().ok()?, value)),
                None => Report::Turn,
            },
            "E" => Report::LoopEnds,
            "L" => Report::Break(line()?),
            "J" => Report::Jump(line()?),
            "X" => Report::Crash(line()?),
            "M" => Report::ConditionsEnd,
            "Z" => Report::Cut,
            _ => return read_queue_report(letter, rest),
        }))
    }
}

fn read_queue_report<'a>(letter: &str, rest: &'a str) -> Option<ProbeReport<'a>> {
    let mut fields = rest.splitn(3, ' ');
    let line = fields.next()?.parse().ok()?;
    let queue = fields.next()?.parse().ok();
    let queue = queue.filter(|&queue| queue <= QueueSet::LAST)?;
    let access = match letter {
        "P" => Access::Push,
        "O" => Access::Pop,
        "K" => Access::Look,
        "C" => return Some(ProbeReport::Clear(line, queue)),
        _ => return None,
    };
    Some(ProbeReport::Entry(EntryReport {
        access,
        line,
        queue,
        text: fields.next()?,
    }))
}
