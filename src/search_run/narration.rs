//! The sentences on a moment of a search.

use std::cmp::Reverse;
use std::ops::Range;

use super::happenings::Happening;
use super::layers::Subject;
use super::narrator::{Ending, Narrator};
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::history::{Clock, EntryId, Snapshot};
use crate::messages::{Message, search as words};
use crate::scene::Sentence;
use crate::search::{Aim, OpenSet, Priority, Strategy, Tag, moves_back};

/// Up to this many waves each get a sentence.
const MOST_WAVES_TOLD: usize = 3;
/// A wave that keeps its width is told by its cells, if it has no more than this many.
const MOST_CELLS_TOLD: usize = 4;

impl<P: Painter + Narrator> SearchRun<P> {
    pub(super) fn narration(&self, snapshot: &Snapshot<'_>, subject: Subject) -> Vec<Sentence> {
        if snapshot.is_final {
            return self.conclusion();
        }
        let Some(popped) = snapshot.last_popped() else {
            return vec![self.opening()];
        };
        let is_part_of_an_expansion =
            self.history().clock() == Clock::Expansions && snapshot.is_fine_step();
        if is_part_of_an_expansion {
            return vec![self.narrate_pop_or_push(snapshot, popped)];
        }
        let happenings = self.happenings(snapshot, subject).into_iter();
        let mut sentences: Vec<_> = happenings
            .flat_map(|happening| self.tell(happening))
            .collect();
        if snapshot.shows_popped() {
            sentences.push(self.narrate_pop(popped));
        } else {
            sentences.extend(self.narrate_level(snapshot.at.step, subject));
        }
        sentences
    }

    pub(super) fn describe(&self, entry: EntryId) -> Message {
        self.puzzle.describe(self.history().entries().state(entry))
    }

    /// A sentence that names the cell of one entry.
    fn on(&self, entry: EntryId, text: Message) -> Sentence {
        Sentence::about([self.history().entries().pos(entry)], text)
    }

    fn opening(&self) -> Sentence {
        let count = self.history().listing(0).len() as u64;
        if count == 0 {
            return words::starts_from(count).into();
        }
        let first = self.history().entries().state(0);
        let own = self.puzzle.level(self.strategy, 0, first, count);
        own.unwrap_or_else(|| match count {
            1 => self.on(0, words::starts_at(&self.describe(0))),
            _ => words::starts_from(count).into(),
        })
    }

    fn conclusion(&self) -> Vec<Sentence> {
        let history = self.history();
        let entries = history.entries();
        let steps = history.step_count();
        let goal = history.goal();
        let has_failed = goal.is_none() && P::AIM == Aim::Goal;
        let text = match (has_failed, history.clock(), self.strategy.open_set()) {
            (true, Clock::Expansions, OpenSet::Queue) => words::queue_is_empty(steps),
            (true, Clock::Expansions, OpenSet::Stack) => words::stack_is_empty(steps),
            (true, Clock::Expansions, OpenSet::Heap(_)) => words::heap_is_empty(steps),
            _ => self.puzzle.conclusion(Ending {
                goal: goal.map(|goal| entries.state(goal)),
                moves: goal.map_or(steps - 1, |goal| history.depth(goal)),
                entries: entries.len().into(),
                answer: self.recorder.answer(),
                left_out: self.left_out.first().copied(),
            }),
        };
        // It is one sentence with the route's length, so that there is always room for both.
        let text = match (goal, history.clock()) {
            (Some(_), Clock::Expansions) => words::with_work(&text, steps),
            _ => text,
        };
        let named = goal
            .map(|goal| entries.pos(goal))
            .or(self.left_out.first().copied());
        let mut sentences = vec![Sentence::about(named, text)];
        let legs = goal.map(|goal| self.legs_to(goal)).unwrap_or_default();
        let told: Vec<Message> = legs
            .iter()
            .filter_map(|&leg| self.leg_in_words(leg, &[]))
            .collect();
        if told.len() > 1 {
            sentences.push(words::legs_in_a_sentence(&told).into());
        }
        sentences
    }

    fn tell(&self, happening: Happening<P::Refusal>) -> Vec<Sentence> {
        let entries = self.history().entries();
        let sentence = match happening {
            Happening::Arrivals(arrivals) => {
                let states = arrivals
                    .iter()
                    .map(|arrival| (arrival.mark, entries.state(arrival.entry)));
                return self
                    .puzzle
                    .landmarks(self.strategy, &states.collect::<Vec<_>>());
            }
            Happening::Reentries(pushed) => return self.tell_reentries(pushed),
            Happening::TrailTurns(entry) => {
                self.on(entry, words::picture_follows(&self.describe(entry)))
            }
            Happening::LayersOpen(1, entry) => {
                self.on(entry, words::layer_opens(&self.describe(entry)))
            }
            Happening::LayersOpen(count, _) => words::layers_open(count).into(),
            Happening::Blocked(attempt, refusal) => {
                Sentence::about([attempt.to], self.puzzle.blocked(attempt, refusal))
            }
            Happening::WaveEnds(entry) => words::wave_ends(&self.name_wave(entry)).into(),
            Happening::DeadEnd(entry) => self.on(entry, words::dead_end(entries.pos(entry))),
        };
        vec![sentence]
    }

    fn tell_reentries(&self, pushed: Range<EntryId>) -> Vec<Sentence> {
        let entries = self.history().entries();
        let entry = pushed.start;
        let others = entries.count_revisits_among(pushed) as usize - 1;
        let state = entries.state(entry);
        let earlier = self.latest_like(state, entry).unwrap_or(entry);
        let [has, had] = [entry, earlier].map(|entry| self.holds(entry));
        let mut sentences = vec![self.on(entry, words::entered_again(state.pos, &has, &had))];
        sentences.extend((others > 0).then(|| words::others_entered_again(others).into()));
        sentences
    }

    fn name_wave(&self, entry: EntryId) -> Message {
        if self.has_several_waves() {
            words::wave_with(&self.holds(entry))
        } else {
            words::THE_WAVE
        }
    }

    /// How the wave on show has spread; or each of a few; or else all of them together.
    fn narrate_level(&self, step: u64, subject: Subject) -> Vec<Sentence> {
        let history = self.history();
        let level = history.listing(step);
        let first = history.entries().state(level.start);
        if let Some(own) = self
            .puzzle
            .level(self.strategy, step, first, level.len() as u64)
        {
            return vec![own];
        }
        if !self.has_several_waves() {
            return self.narrate_wave(step, None);
        }
        let Some(mut waves) = self.waves_of(level.clone()) else {
            return vec![words::frontier_holds(level.len()).into()];
        };
        let in_all = words::in_all(level.len(), waves.len());
        let count = waves.len();
        match subject.layer() {
            Some(layer) if waves.contains(&layer) => waves = vec![layer],
            _ if count > MOST_WAVES_TOLD => waves.clear(),
            // The newest wave is the news.
            _ => waves.sort_by_key(|&tag| {
                Reverse(
                    self.tag_layers
                        .as_ref()
                        .and_then(|layers| layers.place(tag)),
                )
            }),
        }
        let told = waves
            .iter()
            .flat_map(|&tag| self.narrate_wave(step, Some(tag)));
        let mut told: Vec<_> = told.collect();
        if waves.len() < count || told.is_empty() {
            told.push(in_all.into());
        }
        told
    }

    fn narrate_wave(&self, step: u64, layer: Option<Tag>) -> Vec<Sentence> {
        let history = self.history();
        let entries = history.entries();
        let runs = [step - 1, step].map(|step| self.wave_among(history.listing(step), layer));
        let [before, width] = runs
            .each_ref()
            .map(|runs| runs.iter().map(Range::len).sum::<usize>());
        // Only a narrow wave is told by its cells.
        let now: Vec<EntryId> = runs[1]
            .iter()
            .cloned()
            .flatten()
            .take(MOST_CELLS_TOLD)
            .collect();
        if before == 0 && width == 1 {
            // It has only just begun, which the landmark's sentence tells.
            return Vec::new();
        }
        let first = now[0];
        let wave = self.name_wave(first);
        let pos = entries.pos(first);
        let parent = history.parent(first).unwrap_or(first);
        let has_one_parent = || {
            now.iter()
                .all(|&entry| history.parent(entry) == Some(parent))
        };
        let way = moves_back(entries.pos(parent), pos).next();

        let mut sentences = vec![match (before, width, way) {
            (1, 1, Some((_, way))) => self.on(first, words::moves_to(&wave, way, pos)),
            (_, 1, _) => self.on(first, words::narrows_to(&wave, pos)),
            (1, ways @ ..=MOST_CELLS_TOLD, _)
                if has_one_parent() && !self.strategy.pushes_runs() =>
            {
                self.on(parent, words::forks(&wave, entries.pos(parent), ways))
            }
            (before, now, _) if before < now && before > 0 => {
                words::widens(&wave, before, now).into()
            }
            (before, now, _) if before > now => words::narrows(&wave, before, now).into(),
            (_, ..=MOST_CELLS_TOLD, _) => {
                let cells: Vec<_> = now.iter().map(|&entry| entries.pos(entry)).collect();
                let text = words::moves_on_to(&wave, &cells);
                Sentence::about(cells, text)
            }
            (_, now, _) => words::moves_on(&wave, now).into(),
        }];
        let overlaps = |runs: &[Range<EntryId>]| {
            runs.iter().cloned().flatten().any(|entry| {
                entries.is_revisit(entry)
                    && history
                        .parent(entry)
                        .is_some_and(|parent| entries.tag(parent) == entries.tag(entry))
            })
        };
        if layer.is_some() && overlaps(&runs[1]) && !overlaps(&runs[0]) {
            sentences.push(words::REACHED_BEFORE.into());
        }
        sentences
    }

    /// A sentence on one pop, and all that it pushes.
    fn narrate_pop(&self, popped: EntryId) -> Sentence {
        let state = self.describe(popped);
        let pushed = self.history().pushed_by(popped);
        let mut directions = Vec::new();
        for judged in self.moves_from(popped) {
            if matches!(judged.verdict, Verdict::Taken(child) if pushed.contains(&child)) {
                directions.push(judged.direction);
            }
        }
        let text = match pushed.len() {
            0 => words::popped_in_vain(&state),
            count if count > directions.len() => words::popped_with_free_moves(
                &state,
                &self.puzzle.entries(count as u64),
                &directions,
            ),
            count => words::popped(&state, &self.puzzle.entries(count as u64), &directions),
        };
        self.on(popped, text)
    }

    fn narrate_pop_or_push(&self, snapshot: &Snapshot<'_>, popped: EntryId) -> Sentence {
        let entries = self.history().entries();
        if let Some(pushed) = snapshot.just_pushed.clone().next() {
            let from = entries.pos(popped);
            return Sentence::about(
                [entries.pos(pushed), from],
                words::pushed(&self.describe(pushed), from),
            );
        }
        let state = self.describe(popped);
        let (cost, estimate) = (self.cost(popped), self.estimate(popped));
        let text = match (self.overtaken_at(snapshot, popped), self.strategy) {
            (Some(step), _) => words::popped_stale(&state, step),
            (None, Strategy::Heap(Priority::Cost)) => words::popped_at_cost(&state, cost),
            (None, Strategy::Heap(Priority::Estimate)) => {
                words::popped_at_estimate(&state, estimate)
            }
            (None, Strategy::Heap(Priority::CostPlusEstimate)) => {
                words::popped_at_sum(&state, cost, estimate)
            }
            (None, _) => words::popped_to_expand(&state, self.history().depth(popped)),
        };
        self.on(popped, text)
    }
}
