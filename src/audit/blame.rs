//! Finds the earliest fault of a search that accounts for what the program printed.
//!
//! A program that prints the right answer has no fault, however it gets there. Otherwise an answer
//! that is too good is put down to an illegal move, and one that is too bad to whatever the program
//! left undone that would have led to the right one.
//!
//! Each aim of a search has a file: `distance`, `count` and `flood`. What they share is here.

use super::arrivals::Arrivals;
use super::auditor::{Auditor, NO_ANSWER};
use super::fault::{SearchFault, Unfinished};
use super::outcome::Outcome;
use super::replay::{Arrival, Offence};
use crate::grid::{Direction, Pos};
use crate::history::EntryId;
use crate::search::{Aim, Rules};

pub(super) type MaybeFault<R> = Option<SearchFault<<R as Rules>::Refusal>>;

impl<R: Rules> Auditor<'_, R> {
    pub fn find_fault(&self) -> MaybeFault<R> {
        let printed = self.outcome.number();
        match self.outcome {
            _ if printed == Some(self.expected) => None,
            // Nothing can be earlier than a wrong start.
            _ if let Some(fault) = self.entries().next().and_then(|it| self.illegal_move(it)) => {
                Some(fault)
            }
            Outcome::TooSlow(_) | Outcome::OutOfMemory(_) | Outcome::EndlessOutput => {
                self.runaway()
            }
            // What was not recorded might put right anything that seems to be missing.
            _ if self.replay.transcript.is_cut => None,
            Outcome::Crashed { .. } => self.crash(),
            // Lines of its own may stand before its answer.
            Outcome::Printed(output) => match output.split_whitespace().last().map(str::parse) {
                Some(Ok(last)) if last == self.expected => Some(SearchFault::WrongReport),
                // It has found nothing to print.
                None if R::AIM == Aim::Goal => self.wrong_answer(Some(NO_ANSWER)),
                last => self.wrong_answer(last.and_then(Result::ok)),
            },
            Outcome::Unknown => {
                let implied = Some(self.implied_answer()).filter(|&it| it != self.expected)?;
                let fault = self.wrong_answer(Some(implied));
                fault.filter(|&fault| fault != SearchFault::WrongReport)
            }
        }
    }

    /// `printed` is `None` if the output is no number.
    fn wrong_answer(&self, printed: Option<i64>) -> MaybeFault<R> {
        match R::AIM {
            Aim::Goal => self.wrong_distance(printed),
            Aim::MostCells => self.wrong_count(printed),
            Aim::EveryCell => self.wrong_time(),
        }
    }

    /// The first thing that the program left undone which leads to an arrival that is wanted. A
    /// route that joins one of the program's own is not followed, since that one goes on for it.
    pub(super) fn first_omission(
        &self,
        most_cost: u32,
        is_wanted: impl Fn(Arrival) -> bool + Copy,
    ) -> MaybeFault<R> {
        let replay = self.replay;
        let mut arrivals = Arrivals::of_program(replay);
        let legal = self.entries().filter(|&entry| replay.is_legal(entry));
        for entry in legal {
            let arrival = replay.arrival(entry);
            if let Some(how) = self.unfinished(entry)
                && arrivals.spread(arrival, most_cost, is_wanted)
            {
                return Some(SearchFault::StoppedEarly(entry, how));
            }
        }
        // An entry that is put back, say with a key picked up, leaves its moves to the new one.
        let is_put_back = |from| {
            let mut children = replay.transcript.children(from);
            children
                .any(|it| replay.cell(it) == replay.cell(from) && replay.transcript.is_expanded(it))
        };
        for from in self
            .expanded()
            .filter(|&from| replay.is_legal(from) && !is_put_back(from))
        {
            for direction in Direction::ALL {
                let Ok(state) = replay.step(replay.state(from), direction) else {
                    continue;
                };
                let moves = replay.moves(from) + 1;
                let arrival = Arrival { state, moves };
                if arrivals.add(arrival) && arrivals.spread(arrival, most_cost, is_wanted) {
                    let missed = SearchFault::MissedMove(from, direction);
                    let cause = self
                        .misplaced_push(from)
                        .or_else(|| self.wrapped_onto(state.pos, from));
                    return cause.or(Some(missed));
                }
            }
        }
        None
    }

    /// A move that seems to be missing may have been pushed under the wrong cell.
    fn misplaced_push(&self, from: EntryId) -> MaybeFault<R> {
        let transcript = &self.replay.transcript;
        let place = |entry| transcript.event(transcript.entry(entry).pushed_at).place;
        let is_astray = |&child: &EntryId| {
            let offence = self.replay.offence(child);
            matches!(
                offence,
                Some(Offence::Leap | Offence::OffTheMap | Offence::Wall)
            ) && self.move_lines.is_erratic(place(child))
        };
        self.illegal_move(transcript.children(from).find(is_astray)?)
    }

    /// In Python, an entry just off the map marks the cell on the far side as visited. So it is to
    /// blame, if it came before the move onto that cell from `from` was turned down.
    fn wrapped_onto(&self, missed: Pos, from: EntryId) -> MaybeFault<R> {
        let replay = self.replay;
        let size = replay.rules.walls().size();
        let wraps_onto_it = |&entry: &EntryId| {
            let cell = replay.cell(entry);
            let row = cell.row.rem_euclid(size.rows as i32) as usize;
            let col = cell.col.rem_euclid(size.cols as i32) as usize;
            cell.row.min(cell.col) < 0 && Pos::new(row, col) == missed
        };
        let entry = (0..replay.transcript.children(from).end).find(wraps_onto_it)?;
        self.illegal_move(entry)
            .filter(|_| !replay.tests_when_popping())
    }

    pub(super) fn unfinished(&self, entry: EntryId) -> Option<Unfinished> {
        let transcript = &self.replay.transcript;
        match transcript.entry(entry).left_at {
            None => Some(Unfinished::Waits),
            Some(_) if !transcript.is_expanded(entry) => Some(Unfinished::Discarded),
            Some(_) => None,
        }
    }

    /// The first illegal move on an entry's route.
    pub(super) fn illegal_move(&self, entry: EntryId) -> MaybeFault<R> {
        let first = self.replay.first_illegal(entry)?;
        Some(SearchFault::IllegalMove(first, self.replay.offence(first)?))
    }

    /// The first illegal move that the program went on from.
    pub(super) fn any_illegal_move(&self) -> MaybeFault<R> {
        let transcript = &self.replay.transcript;
        self.entries()
            .filter_map(|entry| transcript.entry(entry).parent)
            .find_map(|parent| self.illegal_move(parent))
    }
}
