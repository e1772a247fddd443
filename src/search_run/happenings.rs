//! What a step of a search has brought about, as facts. `narration` words them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::layers::Subject;
use super::milestones::FirstArrival;
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::{Verdict, latest_like};
use crate::history::{EntryId, Snapshot};
use crate::search::{Aim, Move, RawState, Strategy, Tag};

/// Of more pops than this, a sample is searched for refusals and dead ends.
const SAMPLED_POPS: usize = 512;

pub enum Happening<Refusal> {
    /// Marks of these kinds are reached for the first time.
    Arrivals(Vec<FirstArrival>),
    /// The route that the picture follows comes into another layer.
    TrailTurns(EntryId),
    /// That many new layers open, the first with that entry.
    LayersOpen(usize, EntryId),
    /// The first of those entries enters a cell again, and the others may.
    Reentries(Range<EntryId>),
    Blocked(Move, Refusal),
    /// The wave of that entry has pushed nothing.
    WaveEnds(EntryId),
    DeadEnd(EntryId),
}

impl<P: Painter> SearchRun<P> {
    /// The most telling first. What is of one wave alone is told only of the picture's.
    pub(super) fn happenings(
        &self,
        snapshot: &Snapshot<'_>,
        subject: Subject,
    ) -> Vec<Happening<P::Refusal>> {
        let pushed = snapshot.just_listed();
        let arrivals: Vec<_> = self.milestones.arrivals_among(pushed.clone()).collect();
        let is_untold = |entry: &EntryId| arrivals.iter().all(|arrival| arrival.entry != *entry);
        let trail = self
            .trail
            .as_ref()
            .filter(|_| matches!(subject, Subject::Followed(_)));
        let turn = trail
            .and_then(|trail| trail.arrival_among(&pushed))
            .filter(is_untold);
        let openings = self
            .tag_layers
            .iter()
            .flat_map(|layers| layers.opened_by(pushed.clone()));
        let opened: Vec<EntryId> = openings
            .map(|opening| opening.entry)
            .filter(is_untold)
            .collect();

        let mut happenings = Vec::new();
        if !arrivals.is_empty() {
            happenings.push(Happening::Arrivals(arrivals));
        }
        happenings.extend(turn.map(Happening::TrailTurns));
        if let (Some(&first), None) = (opened.first(), subject.layer()) {
            happenings.push(Happening::LayersOpen(opened.len(), first));
        }
        happenings.extend(self.reentries(pushed));
        let popped = || {
            let popped = snapshot.just_popped(SAMPLED_POPS);
            popped.filter(|&entry| self.is_in_layer(entry, subject.layer()))
        };
        happenings.extend(popped().find_map(|entry| self.refusal_of(snapshot, entry)));
        if !snapshot.shows_popped() && P::AIM != Aim::EveryCell {
            happenings.extend(self.ended_wave(snapshot, popped()).map(Happening::WaveEnds));
            happenings.extend(
                popped()
                    .find(|&entry| self.is_dead_end(entry))
                    .map(Happening::DeadEnd),
            );
        }
        happenings
    }

    /// The tags of some entries, each once, in the order in which they come.
    pub(super) fn waves_of(&self, entries: Range<EntryId>) -> Vec<Tag> {
        let tags = &self.history().entries().tags()[entries.start as usize..entries.end as usize];
        let mut seen = FxHashSet::default();
        let runs = tags.chunk_by(|a, b| a == b).map(|run| run[0]);
        runs.filter(|&tag| seen.insert(tag)).collect()
    }

    fn reentries(&self, pushed: Range<EntryId>) -> Option<Happening<P::Refusal>> {
        if !self.strategy.reenters() {
            return None;
        }
        let first = pushed
            .clone()
            .find(|&entry| self.history().entries().is_revisit(entry))?;
        Some(Happening::Reentries(first..pushed.end))
    }

    /// A move that the rules refuse, and that would have led somewhere new.
    fn refusal_of(&self, snapshot: &Snapshot<'_>, entry: EntryId) -> Option<Happening<P::Refusal>> {
        let history = self.history();
        let entries = history.entries();
        let from = entries.state(entry);
        // Asking the rules is quick. Only then is it worth finding out what the search did.
        let may_be_refused = self.order.directions().into_iter().any(|direction| {
            let to = entries.size().neighbour(from.pos, direction);
            to.filter(|&to| !self.puzzle.walls().get(to))
                .is_some_and(|to| {
                    let pooled = from.tag;
                    self.puzzle
                        .try_move(Move {
                            from,
                            direction,
                            to,
                            pooled,
                        })
                        .is_err()
                })
        });
        if !may_be_refused || !snapshot.has_expanded(entry) {
            return None;
        }
        self.moves_from(entry).into_iter().find_map(|judged| {
            let (Some(attempt), Verdict::Refused(refusal)) = (judged.attempt, judged.verdict)
            else {
                return None;
            };
            let beyond = RawState {
                pos: attempt.to,
                ..from
            };
            let is_new = latest_like(&self.puzzle, history, beyond, snapshot.end()).is_none();
            is_new.then_some(Happening::Blocked(attempt, refusal))
        })
    }

    fn ended_wave(
        &self,
        snapshot: &Snapshot<'_>,
        mut popped: impl Iterator<Item = EntryId>,
    ) -> Option<EntryId> {
        if !self.has_several_waves() || self.strategy == Strategy::RestartingQueue {
            return None;
        }
        let going_on = self.waves_of(snapshot.just_listed());
        let history = self.history();
        // A wave whose last state picks something up does not end: it turns into the next.
        let has_turned = |tag| {
            let parents = snapshot
                .just_listed()
                .filter_map(|entry| history.parent(entry));
            parents
                .map(|parent| history.entries().tag(parent))
                .any(|other| other == tag)
        };
        let ended = popped.find(|&entry| !going_on.contains(&history.entries().tag(entry)))?;
        (!has_turned(history.entries().tag(ended))).then_some(ended)
    }

    fn is_dead_end(&self, entry: EntryId) -> bool {
        let entries = self.history().entries();
        let neighbours = entries.size().neighbours(entries.pos(entry));
        neighbours
            .filter(|&pos| !self.puzzle.walls().get(pos))
            .count()
            == 1
            && self.history().pushed_by(entry).is_empty()
    }
}
