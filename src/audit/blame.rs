//! Finds the earliest fault of a search that accounts for what the program printed.
//!
//! A program that prints the right answer has no fault, however it gets there. Otherwise an answer
//! that is too good is put down to an illegal move, and one that is too bad to whatever the program
//! left undone that would have led to the right one.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::arrivals::Arrivals;
use super::auditor::{Auditor, NO_ANSWER};
use super::fault::{SearchFault, Unfinished};
use super::outcome::Outcome;
use super::replay::{Arrival, Offence};
use super::transcript::EventKind;
use crate::grid::{Direction, Pos};
use crate::history::EntryId;
use crate::search::{Aim, Rules};

/// A program that marks a state when it pops it may push it once from each side. Twice that is
/// no longer a matter of style.
const MOST_FAIR_PUSHES: u32 = 8;

pub(super) type Found<R> = Option<SearchFault<<R as Rules>::Refusal>>;

impl<R: Rules> Auditor<'_, R> {
    pub fn find_fault(&self) -> Found<R> {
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
    fn wrong_answer(&self, printed: Option<i64>) -> Found<R> {
        match R::AIM {
            Aim::Goal => self.wrong_distance(printed),
            Aim::MostCells => self.wrong_count(printed),
            Aim::EveryCell => self.wrong_time(),
        }
    }

    fn wrong_distance(&self, printed: Option<i64>) -> Found<R> {
        let replay = self.replay;
        let gives_printed = |&(_, answer): &(EntryId, i64)| Some(answer) == printed;
        let goals = || self.goals().map(|goal| (goal, self.answer_of(goal)));
        // In Python, an entry off the map reads a cell on the far side, which may be a goal.
        let strays = self.entries().filter(|&entry| replay.pos(entry).is_none());
        let strays = strays.map(|entry| (entry, self.answer_of(entry)));
        let mut ends = goals()
            .chain(self.sightings())
            .chain(strays)
            .filter(gives_printed);
        let is_too_good = printed.is_some_and(|printed| {
            printed != NO_ANSWER && (printed < self.expected || self.expected == NO_ANSWER)
        });
        if is_too_good
            && !replay.tests_when_popping()
            && let Some(fault) = ends.find_map(|(entry, _)| self.illegal_move(entry))
        {
            return Some(fault);
        }

        let has_given_up = printed == Some(NO_ANSWER);
        if let Some(best) = self.best_goal() {
            let is_beaten_to_it = goals().any(|goal| gives_printed(&goal));
            let is_cut_off = has_given_up || is_beaten_to_it;
            return Some(match self.unfinished(best) {
                Some(how) if is_cut_off => SearchFault::StoppedEarly(best, how),
                _ => SearchFault::WrongReport,
            });
        }
        // Some programs never push a goal: they answer as soon as they see one next door.
        let legal_sightings = || self.sightings().filter(|&(from, _)| replay.is_legal(from));
        // Where a route is promised, one that finds none may print anything: 0, say.
        let is_far_off = printed.is_some_and(|printed| printed.abs_diff(self.expected) > 1);
        let has_found_nothing = has_given_up || (is_far_off && self.has_run_dry());
        let answers_at_sight = !has_found_nothing && self.goals().next().is_none();
        if answers_at_sight
            && legal_sightings().any(|(_, answer)| answer == self.expected)
            && !legal_sightings().any(|sighting| gives_printed(&sighting))
        {
            return Some(SearchFault::WrongReport);
        }

        let last = replay.transcript.last_popped();
        let last = last.filter(|_| is_too_good && !has_found_nothing);
        if let Some(fault) = last.and_then(|last| self.illegal_move(last)) {
            return Some(fault);
        }
        if self.expected == NO_ANSWER {
            return self.any_illegal_move().or(Some(SearchFault::WrongReport));
        }
        let most_cost = self.expected as u32;
        self.undone(most_cost, |arrival| {
            replay.rules.is_goal(arrival.state) && self.answer_after(arrival) == self.expected
        })
    }

    /// Whether the search has ended only because its queue was empty.
    fn has_run_dry(&self) -> bool {
        let transcript = &self.replay.transcript;
        let is_a_jump = |exit| transcript.event(exit).kind == EventKind::Jump;
        let waits = |entry| self.unfinished(entry) == Some(Unfinished::Waits);
        !transcript.exit.is_some_and(is_a_jump) && !self.entries().any(waits)
    }

    fn wrong_count(&self, printed: Option<i64>) -> Found<R> {
        let reached = Arrivals::of_program(self.replay);
        let is_complete = self.answer_of_cells(reached.cells()) == self.expected;
        let surplus = printed.map_or(0, |printed| {
            printed.saturating_sub(self.answer_of_cells(reached.cells()))
        });
        let illegal = || self.entry_out_of_reach(surplus);
        if printed.is_some_and(|printed| printed > self.expected)
            && let Some(fault) = illegal().and_then(|entry| self.illegal_move(entry))
        {
            return Some(fault);
        }
        if is_complete {
            let uncounted = self.never_expanded().filter(|_| surplus < 0);
            return uncounted.or(Some(SearchFault::WrongReport));
        }
        self.undone(u32::MAX, |arrival| !reached.has_any_on(arrival.state.pos))
    }

    /// A program that counts a cell when it pops it has missed one whose entries all still wait.
    fn never_expanded(&self) -> Found<R> {
        let replay = self.replay;
        let expanded: FxHashSet<_> = self.expanded().map(|entry| replay.cell(entry)).collect();
        let is_missed =
            |&entry: &EntryId| replay.is_legal(entry) && !expanded.contains(&replay.cell(entry));
        let entry = self.entries().find(is_missed)?;
        Some(SearchFault::StoppedEarly(entry, self.unfinished(entry)?))
    }

    /// The first entry on a cell that no legal route reaches, if the program has enough illegal
    /// entries to account for a count that is `surplus` too high.
    fn entry_out_of_reach(&self, surplus: i64) -> Option<EntryId> {
        let replay = self.replay;
        let illegal = || self.entries().filter(|&entry| !replay.is_legal(entry));
        if replay.tests_when_popping() && self.any_illegal_move().is_none() {
            // It drops them as it should, unless it counts each one first.
            return illegal()
                .next()
                .filter(|_| illegal().count() as i64 == surplus);
        }
        illegal().nth(usize::try_from(surplus).ok()?.checked_sub(1)?)?;
        let mut within_reach = Arrivals::none(replay);
        for &state in &replay.starts {
            let start = Arrival { state, moves: 0 };
            within_reach.add(start);
            within_reach.spread(start, u32::MAX, |_| false);
        }
        let is_within_reach = |entry| {
            replay
                .pos(entry)
                .is_some_and(|pos| within_reach.has_any_on(pos))
        };
        illegal().find(|&entry| !is_within_reach(entry))
    }

    /// The first thing that the program left undone which leads to an arrival that is wanted. A
    /// route that joins one of the program's own is not followed, since that one goes on for it.
    pub(super) fn undone(
        &self,
        most_cost: u32,
        is_wanted: impl Fn(Arrival) -> bool + Copy,
    ) -> Found<R> {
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
    fn misplaced_push(&self, from: EntryId) -> Found<R> {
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
    fn wrapped_onto(&self, missed: Pos, from: EntryId) -> Found<R> {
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

    fn unfinished(&self, entry: EntryId) -> Option<Unfinished> {
        let transcript = &self.replay.transcript;
        match transcript.entry(entry).left_at {
            None => Some(Unfinished::Waits),
            Some(_) if !transcript.is_expanded(entry) => Some(Unfinished::Discarded),
            Some(_) => None,
        }
    }

    fn crash(&self) -> Found<R> {
        let transcript = &self.replay.transcript;
        let last = transcript.last_popped()?;
        let newest_child = transcript.children(last).last();
        let newest_child = newest_child.filter(|_| !self.replay.tests_when_popping());
        let mut suspects = [Some(last), newest_child].into_iter().flatten();
        let is_in_the_search = transcript.exit.is_none() && transcript.conditions_end.is_none();
        suspects
            .find_map(|entry| self.illegal_move(entry))
            .or(is_in_the_search.then_some(SearchFault::StoppedEarly(last, Unfinished::Crashed)))
    }

    /// A search that does not end either goes round in circles, or has left the map.
    fn runaway(&self) -> Found<R> {
        let replay = self.replay;
        if let Some((entry, line)) = replay.transcript.stuck_on {
            return Some(SearchFault::NeverPops(entry, line));
        }
        let identity = |entry| {
            (
                replay.cell(entry),
                replay.rules.class(replay.state(entry).tag),
            )
        };
        let legal = || self.entries().filter(|&entry| replay.is_legal(entry));
        let mut pushes = FxHashMap::default();
        for entry in legal() {
            pushes
                .entry(identity(entry))
                .or_insert((0, Reverse(entry)))
                .0 += 1;
        }
        let most_pushed = pushes.iter().max_by_key(|&(_, count)| count);
        match most_pushed {
            Some((&state, &(times, _)))
                if times > MOST_FAIR_PUSHES && legal().count() > 2 * pushes.len() =>
            {
                let entry = legal().filter(|&entry| identity(entry) == state).nth(1)?;
                Some(SearchFault::RepeatedWork { entry, times })
            }
            _ => {
                let last = replay.transcript.last_popped()?;
                self.illegal_move(last)
                    .filter(|_| replay.pos(last).is_none() && !replay.tests_when_popping())
            }
        }
    }

    /// The first illegal move on an entry's route.
    pub(super) fn illegal_move(&self, entry: EntryId) -> Found<R> {
        let first = self.replay.first_illegal(entry)?;
        Some(SearchFault::IllegalMove(first, self.replay.offence(first)?))
    }

    /// The first illegal move that the program went on from.
    fn any_illegal_move(&self) -> Found<R> {
        let transcript = &self.replay.transcript;
        let parents = self
            .entries()
            .filter_map(|entry| transcript.entry(entry).parent);
        parents
            .into_iter()
            .find_map(|parent| self.illegal_move(parent))
    }
}
