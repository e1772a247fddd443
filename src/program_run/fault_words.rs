//! Says of a fault what the rules allow, what the program did, and on which line.

use std::mem::{Discriminant, discriminant};

use super::conclusion::{conclusion_of, report_of};
use super::timeline::Timeline;
use crate::audit::{
    Auditor, EventId, EventKind, Line, NO_ANSWER, Offence, Outcome, Place, Replay, SearchFault,
    Transcript, Unfinished,
};
use crate::grid::{Direction, Pos, SignedPos};
use crate::history::EntryId;
use crate::messages::{Message, program as words, search};
use crate::scene::{Fault, FaultKind, Mark, Role, Sentence, Sign};
use crate::search::{Aim, RawState};
use crate::search_run::{Narrator, Painter};
use crate::text::excerpt;

/// A sentence quotes this many characters of an entry.
const MOST_QUOTED: usize = 60;

/// Such as `(3, 4) with key a`.
pub fn describe<P: Narrator>(replay: &Replay<P>, entry: EntryId) -> Message {
    match replay.pos(entry) {
        Some(_) => replay.rules.describe(replay.state(entry)),
        None => Message::verbatim(replay.cell(entry)),
    }
}

/// The entry as the program holds it, safe to print.
pub fn quote(transcript: &Transcript, entry: EntryId) -> String {
    let text = excerpt(transcript.text(entry), MOST_QUOTED);
    // Bare words, as a log has them, would run into the sentence round them.
    if text.contains(' ') && !text.contains(['(', '[']) {
        return format!("[{text}]");
    }
    text
}

/// Why the rules allow no such move, in a few words.
pub fn reason<P: Narrator>(rules: &P, offence: Offence<P::Refusal>) -> Message {
    match offence {
        Offence::OffTheMap => words::OFF_THE_MAP,
        Offence::Wall => rules
            .own_name(Sign::Role(Role::Wall))
            .unwrap_or(words::A_WALL),
        Offence::Refused(refusal) => rules.refusal(refusal),
        Offence::Leap => words::NO_MOVE_LEADS_THERE,
    }
}

pub struct FaultWords<'a, P> {
    pub auditor: &'a Auditor<'a, P>,
    pub timeline: &'a Timeline,
}

/// A fault that is not yet placed on the timeline.
struct Account {
    kind: FaultKind,
    event: EventId,
    line: Option<Line>,
    from: Option<SignedPos>,
    to: Option<SignedPos>,
    sentences: Vec<Message>,
}

impl<P: Painter + Narrator> FaultWords<'_, P> {
    pub fn explain(&self, fault: SearchFault<P::Refusal>) -> Fault {
        let account = match fault {
            SearchFault::IllegalMove(entry, offence) => self.illegal_move(entry, offence),
            SearchFault::MissedMove(from, direction) => self.missed_move(from, direction),
            SearchFault::MissedStart(pos) => self.missed_start(pos),
            SearchFault::StoppedEarly(entry, how) => self.stopped_early(entry, how),
            SearchFault::RepeatedWork { entry, times } => self.repeated_work(entry, times),
            SearchFault::NeverPops(entry, line) => self.never_pops(entry, line),
            SearchFault::WrongReport => self.wrong_report(),
        };
        let size = self.replay().rules.walls().size();
        let ends = [account.from, account.to].into_iter().flatten();
        let mut explanation: Vec<Sentence> =
            account.sentences.into_iter().map(Into::into).collect();
        explanation[0].cells = ends.filter_map(|cell| cell.within(size)).collect();
        Fault {
            kind: account.kind,
            line: account.line.map(|line| line.get().into()),
            from: account.from,
            to: account.to,
            at: self.timeline.moment_of(account.event),
            explanation,
        }
    }

    fn replay(&self) -> &Replay<P> {
        self.auditor.replay
    }

    fn transcript(&self) -> &Transcript {
        &self.replay().transcript
    }

    fn popped(&self, entry: EntryId) -> Message {
        let replay = self.replay();
        let text = quote(self.transcript(), entry);
        words::popped(&text, &describe(replay, entry), replay.moves(entry))
    }

    /// An account of the push of an entry, with nothing said yet.
    fn of_push(&self, kind: FaultKind, entry: EntryId) -> Account {
        let pushed = self.transcript().entry(entry);
        Account {
            kind,
            event: pushed.pushed_at,
            line: self.transcript().push_line(entry),
            from: pushed.parent.map(|parent| self.replay().cell(parent)),
            to: Some(pushed.cell),
            sentences: Vec::new(),
        }
    }

    fn illegal_move(&self, entry: EntryId, offence: Offence<P::Refusal>) -> Account {
        let replay = self.replay();
        let mut account = self.of_push(FaultKind::IllegalMove, entry);
        let text = quote(self.transcript(), entry);
        account.sentences = match self.transcript().entry(entry).parent {
            Some(parent) => vec![
                self.popped(parent),
                words::rules_forbid(replay.cell(entry), &reason(&replay.rules, offence)),
                match account.line {
                    Some(line) => words::line_pushed_anyway(line, &text),
                    None => words::pushed_anyway(&text),
                },
            ],
            None => vec![words::begins_elsewhere(
                &text,
                replay.cell(entry),
                replay.origin(entry).pos,
            )],
        };
        account
    }

    fn missed_move(&self, from: EntryId, direction: Direction) -> Account {
        let replay = self.replay();
        let transcript = self.transcript();
        let to = replay.cell(from).moved(direction);
        let events = transcript.expansion(from).unwrap_or_default();
        let is_inside = |&event: &EventId| transcript.event(event).place != Place::Outside;
        let last = events.clone().rfind(is_inside).unwrap_or(events.start);
        let is_alike = |cell| self.kind_of_tile(cell) == self.kind_of_tile(to);
        let refusal = self
            .auditor
            .move_lines
            .refusal(transcript, from, direction, &is_alike);
        let line = refusal.and_then(|event| transcript.event(event).line);

        let mut sentences = vec![self.popped(from)];
        if let Ok(state) = replay.step(replay.state(from), direction) {
            let arrival = replay.rules.describe(state);
            sentences.push(match self.tile_name(state) {
                Some(tile) => words::rules_allow_onto(direction, &tile, &arrival),
                None => words::rules_allow(direction, &arrival),
            });
        }
        sentences.push(match line {
            Some(line) => words::line_turned_it_down(line),
            None => words::NEVER_PUSHED,
        });
        let rivals = transcript.entries.iter().filter(|entry| entry.cell == to);
        sentences.extend(
            rivals
                .filter_map(|it| it.parent)
                .find_map(|it| self.out_of_turn(it, from)),
        );
        // Such a line is not blamed, since it has not tested this move; but it is the place to look.
        let last_event = transcript.event(last);
        if let (None, Some(last_line)) = (line, last_event.line) {
            let has_tried_none =
                last_event.place == Place::TOP && transcript.children(from).is_empty();
            sentences.extend(match last_event.kind {
                EventKind::Jump => Some(words::line_left_the_loop(last_line)),
                EventKind::Test(_) if has_tried_none => {
                    Some(words::last_test_for_the_entry(last_line))
                }
                _ => None,
            });
        }
        Account {
            kind: FaultKind::MissedMove,
            event: refusal.unwrap_or(last),
            line,
            from: Some(replay.cell(from)),
            to: Some(to),
            sentences,
        }
    }

    fn missed_start(&self, pos: Pos) -> Account {
        let first_pop = self.transcript().pops.first();
        Account {
            kind: FaultKind::MissedMove,
            event: first_pop.map_or(0, |pop| pop.at),
            line: None,
            from: None,
            to: Some(pos.into()),
            sentences: vec![words::never_starts_from(pos), words::PUSH_EVERY_START],
        }
    }

    /// Whether it is drawn as a wall, and its kind of landmark: all keys are of one kind.
    fn kind_of_tile(&self, cell: SignedPos) -> Option<(bool, Option<Discriminant<Mark>>)> {
        let rules = &self.replay().rules;
        let pos = cell.within(rules.walls().size())?;
        let mark = rules.mark(pos);
        Some((
            rules.drawn_walls().get(pos),
            mark.as_ref().map(discriminant),
        ))
    }

    /// Says so if the program popped `early` while `waiting` had waited with a better route.
    fn out_of_turn(&self, early: EntryId, waiting: EntryId) -> Option<Message> {
        let replay = self.replay();
        let transcript = self.transcript();
        let popped_at = transcript.entry(early).left_at?;
        let waited = transcript.entry(waiting);
        let has_waited =
            waited.pushed_at < popped_at && waited.left_at.is_none_or(|it| it > popped_at);
        let cost = |entry| replay.arrival(entry).cost(&replay.rules);
        let is_worse = replay.is_legal(early) && cost(early) > cost(waiting);
        (P::AIM != Aim::MostCells && has_waited && is_worse).then(|| {
            words::popped_out_of_turn(&quote(transcript, early), &quote(transcript, waiting))
        })
    }

    fn tile_name(&self, state: RawState) -> Option<Message> {
        let rules = &self.replay().rules;
        Some(match rules.mark_of(state)? {
            Mark::Exit => search::THE_EXIT,
            mark => rules.name_of_mark(mark),
        })
    }

    fn stopped_early(&self, entry: EntryId, how: Unfinished) -> Account {
        let transcript = self.transcript();
        let state = describe(self.replay(), entry);
        let text = quote(transcript, entry);
        let mut event = transcript.last_event();
        let mut line = self.exit_line(entry);
        let mut sentences = Vec::new();
        match how {
            Unfinished::Waits => sentences.push(words::still_waited(&text, &state)),
            Unfinished::Discarded => {
                event = transcript.entry(entry).left_at.unwrap_or(event);
                line = transcript.event(event).line;
                sentences.push(words::thrown_away(&text, &state));
            }
            Unfinished::Crashed => {
                line = transcript.crash_line;
                sentences.push(self.popped(entry));
                sentences.extend(conclusion_of(self.auditor.outcome));
            }
        }
        sentences.extend(line.map(|line| match how {
            Unfinished::Waits => words::line_ended_the_search(line),
            Unfinished::Discarded => words::line_threw_it_away(line),
            Unfinished::Crashed => words::line_crashed(line),
        }));
        if how == Unfinished::Waits {
            sentences.extend(
                transcript
                    .last_popped()
                    .and_then(|last| self.out_of_turn(last, entry)),
            );
        }
        Account {
            kind: FaultKind::StoppedEarly,
            event,
            line,
            from: Some(self.replay().cell(entry)),
            to: None,
            sentences,
        }
    }

    /// A loop that ends by its condition, after it has popped entries newer than one that waits,
    /// has most likely lost that one somewhere else.
    fn exit_line(&self, waiting: EntryId) -> Option<Line> {
        let transcript = self.transcript();
        let exit = transcript.event(transcript.exit?);
        let is_overtaken = transcript.pops.iter().any(|pop| pop.entry > waiting);
        exit.line
            .filter(|_| exit.kind == EventKind::Jump || !is_overtaken)
    }

    fn repeated_work(&self, entry: EntryId, times: u32) -> Account {
        let mut account = self.of_push(FaultKind::RepeatedWork, entry);
        let replay = self.replay();
        let tag = replay.state(entry).tag;
        // Where only the cell counts, the entries on it need not hold the same.
        let state = if replay.rules.class(tag) == tag && P::AIM == Aim::Goal {
            describe(replay, entry)
        } else {
            Message::verbatim(replay.cell(entry))
        };
        account.sentences = vec![
            words::too_slow_because(&state, times),
            match account.line {
                Some(line) => words::line_pushes_again(line),
                None => words::PUSH_A_STATE_ONCE,
            },
        ];
        account
    }

    /// No push is to blame, so no line is.
    fn never_pops(&self, entry: EntryId, line: Line) -> Account {
        let transcript = self.transcript();
        Account {
            kind: FaultKind::RepeatedWork,
            event: transcript.entry(entry).left_at.unwrap_or_default(),
            line: None,
            from: Some(self.replay().cell(entry)),
            to: None,
            sentences: vec![words::never_pops(line, &quote(transcript, entry))],
        }
    }

    fn wrong_report(&self) -> Account {
        let Auditor {
            outcome, expected, ..
        } = *self.auditor;
        let mut sentences = vec![words::SEARCH_IS_RIGHT];
        if let Outcome::Printed(output) = outcome {
            sentences.push(report_of(output, expected, false));
        }
        let is_one_line = |output: &str| !output.trim_end().contains('\n');
        if matches!(outcome, Outcome::Printed(output) if is_one_line(output)) {
            sentences.push(if P::AIM == Aim::EveryCell && expected == NO_ANSWER {
                words::LOOK_FOR_CELLS_LEFT
            } else {
                words::LOOK_AT_THE_REPORT
            });
        }
        Account {
            kind: FaultKind::WrongReport,
            event: self.transcript().last_event(),
            line: None,
            from: None,
            to: None,
            sentences,
        }
    }
}
