//! A program's search on one map, replayed and audited.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::conclusion::{conclusion_of, report_of, summary_of};
use super::fault_words::{FaultWords, describe};
use super::timeline::Timeline;
use crate::audit::{Auditor, EventKind, MoveLines, Outcome, Replay, SearchFault, Transcript};
use crate::history::EntryId;
use crate::messages::{Message, program as words};
use crate::scene::{Finding, Note, SourceFile, Tone};
use crate::search::{Aim, Rules, Strategy};
use crate::search_run::{Narrator, Painter};

/// This many events show which lines a search has.
const EVENTS_FOR_THE_LINES: usize = 5000;

/// What was seen of a program that searches.
pub struct ObservedSearch {
    pub file: SourceFile,
    pub transcript: Transcript,
    pub move_lines: MoveLines,
    pub outcome: Outcome,
    /// Why the judge would never send this map, if it would not.
    pub objection: Option<Message>,
}

/// What the puzzle contributes.
pub struct SearchPuzzleParts<P: Rules> {
    /// The right ones.
    pub rules: P,
    /// That of its usual search, which says how a second visit to a cell is painted.
    pub strategy: Strategy,
    /// As a judge writes it.
    pub answer: i64,
    /// Writes the fields of a state in a trace, after its row and column.
    pub write_fields: fn(P::State, &mut dyn Write) -> io::Result<()>,
}

pub struct AuditedSearch<P: Rules> {
    pub(super) file: SourceFile,
    pub(super) replay: Replay<P>,
    pub(super) move_lines: MoveLines,
    pub(super) outcome: Outcome,
    pub(super) timeline: Timeline,
    pub(super) fault: Option<SearchFault<P::Refusal>>,
    pub(super) finding: Finding,
    /// The lines from its pop to its last push.
    pub(super) search_lines: RangeInclusive<usize>,
    /// The entries that never leave the queue, in the order pushed.
    pub(super) left_over: Vec<EntryId>,
    pub(super) strategy: Strategy,
    pub(super) write_fields: fn(P::State, &mut dyn Write) -> io::Result<()>,
}

impl<P: Painter + Narrator> AuditedSearch<P> {
    pub fn new(observed: ObservedSearch, puzzle: SearchPuzzleParts<P>) -> Self {
        let replay = Replay::new(puzzle.rules, observed.transcript);
        let auditor = Auditor {
            replay: &replay,
            move_lines: &observed.move_lines,
            outcome: &observed.outcome,
            expected: puzzle.answer,
        };
        let fault = auditor.find_fault();
        let timeline = Timeline::new(&replay, auditor.answering_entry());
        let mut finding = finding_of(&auditor, fault.is_some());
        if finding.has_failed {
            finding.conclusion.extend(observed.objection);
        }
        let fault_words = FaultWords {
            auditor: &auditor,
            timeline: &timeline,
        };
        finding.fault = fault.map(|fault| fault_words.explain(fault));

        let transcript = &replay.transcript;
        let never_leaves = |&entry: &EntryId| transcript.entry(entry).left_at.is_none();
        Self {
            search_lines: search_lines(transcript),
            left_over: transcript.entry_ids().filter(never_leaves).collect(),
            file: observed.file,
            move_lines: observed.move_lines,
            outcome: observed.outcome,
            strategy: puzzle.strategy,
            write_fields: puzzle.write_fields,
            replay,
            timeline,
            fault,
            finding,
        }
    }

    pub(super) fn describe(&self, entry: EntryId) -> Message {
        describe(&self.replay, entry)
    }
}

/// All but the fault itself.
fn finding_of<P: Rules>(auditor: &Auditor<'_, P>, has_fault: bool) -> Finding {
    let Auditor {
        outcome, expected, ..
    } = *auditor;
    let transcript = &auditor.replay.transcript;
    let is_right = outcome.number() == Some(expected);
    let has_failed = has_fault || !(is_right || *outcome == Outcome::Unknown);
    let begins_rightly = transcript.entries.is_empty() || auditor.replay.is_legal(0);
    let has_unseen_work =
        is_right && !transcript.is_cut && begins_rightly && !auditor.is_search_complete();

    let mut conclusion = Vec::new();
    if let Outcome::Printed(output) = outcome {
        conclusion.push(report_of(output, expected, is_right));
    }
    conclusion.extend(conclusion_of(outcome));
    if transcript.is_cut {
        conclusion.push(words::only_the_beginning(transcript.entries.len()));
    }
    conclusion.extend(has_unseen_work.then_some(words::WORKS_UNSEEN));
    conclusion.extend(match (has_failed, has_fault) {
        (true, true) => None,
        (true, false) if transcript.entries.is_empty() => Some(words::NEVER_PUSHES_THE_START),
        (true, false) => Some(words::NO_MOVE_TO_BLAME),
        (false, _) if is_right || transcript.is_cut => None,
        (false, _)
            if P::AIM == Aim::Goal && expected >= 0 && auditor.answering_entry().is_none() =>
        {
            Some(words::STOPS_IN_SIGHT_OF_THE_GOAL)
        }
        (false, _) => Some(words::NO_FAULT_IN_THE_LOG),
    });

    let summary = summary_of(outcome, &Message::verbatim(expected));
    Finding {
        summary: match (has_failed, is_right) {
            (true, _) => Note::new(Tone::Refused, summary),
            (false, true) => Note::new(Tone::Taken, words::rightly_printed(expected)),
            (false, false) => Note::new(Tone::Faint, summary),
        },
        has_failed,
        conclusion,
        fault: None,
        has_unseen_work,
    }
}

fn search_lines(transcript: &Transcript) -> RangeInclusive<usize> {
    let opening = transcript.pops.first().map_or(0, |pop| pop.at as usize);
    let events = transcript.events[opening..].iter();
    let lines = events
        .take(EVENTS_FOR_THE_LINES)
        .filter(|event| matches!(event.kind, EventKind::Push | EventKind::Pop))
        .filter_map(|event| Some(usize::from(event.line?.get())));
    // The line before the pop is mostly that of its loop.
    let first = lines.clone().min().map_or(1, |line| (line - 1).max(1));
    first..=lines.max().unwrap_or(first)
}
