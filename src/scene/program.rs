//! What only the run of a user's own program has: its source, and what an audit has found.

use std::ops::RangeInclusive;

use super::panes::{Note, Sentence};
use super::progress::Moment;
use crate::grid::SignedPos;
use crate::messages::Message;

/// A program's file. All its text is safe to print.
#[derive(Clone, Debug, Default)]
pub struct SourceFile {
    pub name: String,
    /// A log, or a command, has none.
    pub lines: Vec<String>,
}

/// The source as it stands at one moment. Lines are counted from 1.
#[derive(Clone, Debug)]
pub struct SourceView<'a> {
    pub file: &'a SourceFile,
    /// Where the program is, such as `pop 3, the move down`.
    pub whereabouts: Option<Message>,
    /// The lines of the search, which are to show if they fit.
    pub search: RangeInclusive<usize>,
    /// The lines that have just run. The last is the one at work.
    pub lit: Vec<LitLine>,
    /// Whether the line at work is the one that the audit blames.
    pub is_at_fault: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LitLine {
    pub number: usize,
    /// For a condition, whether it holds.
    pub holds: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// Whether the program has failed on this map, with or without a fault to show for it.
    pub has_failed: bool,
    /// Such as `expected 4, printed -1`.
    pub summary: Note,
    /// How the program has ended, in sentences.
    pub conclusion: Vec<Message>,
    pub fault: Option<Fault>,
    /// Whether it prints the right answer, though what was seen of its search does not give it.
    pub has_unseen_work: bool,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// Only where it can be told for sure.
    pub line: Option<usize>,
    pub from: Option<SignedPos>,
    pub to: Option<SignedPos>,
    pub at: Moment,
    /// What the rules allow, what the program did, and on which line.
    pub explanation: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    IllegalMove,
    MissedMove,
    StoppedEarly,
    RepeatedWork,
    WrongReport,
    WrongSecond,
}

impl FaultKind {
    pub fn is_a_move(self) -> bool {
        matches!(self, Self::IllegalMove | Self::MissedMove)
    }

    /// As scripts read it.
    pub fn name(self) -> &'static str {
        match self {
            Self::IllegalMove => "illegal-move",
            Self::MissedMove => "missed-move",
            Self::StoppedEarly => "stopped-early",
            Self::RepeatedWork => "repeated-work",
            Self::WrongReport => "wrong-report",
            Self::WrongSecond => "wrong-second",
        }
    }
}

impl Fault {
    pub fn text(&self) -> Message {
        let sentences = self.explanation.iter();
        Message::sentences(sentences.map(|sentence| sentence.text.clone()))
    }
}
