//! Why a search for a goal has printed the wrong distance.

use super::auditor::{Auditor, NO_ANSWER};
use super::blame::MaybeFault;
use super::fault::{SearchFault, Unfinished};
use super::transcript::EventKind;
use crate::history::EntryId;
use crate::search::Rules;

impl<R: Rules> Auditor<'_, R> {
    pub(super) fn wrong_distance(&self, printed: Option<i64>) -> MaybeFault<R> {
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
        let has_found_nothing = has_given_up || (is_far_off && self.has_emptied_its_queue());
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
        self.first_omission(most_cost, |arrival| {
            replay.rules.is_goal(arrival.state) && self.answer_after(arrival) == self.expected
        })
    }

    /// Whether the search has ended only because its queue was empty.
    fn has_emptied_its_queue(&self) -> bool {
        let transcript = &self.replay.transcript;
        let is_a_jump = |exit| transcript.event(exit).kind == EventKind::Jump;
        let waits = |entry| self.unfinished(entry) == Some(Unfinished::Waits);
        !transcript.exit.is_some_and(is_a_jump) && !self.entries().any(waits)
    }
}
