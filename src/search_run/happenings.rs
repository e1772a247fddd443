//! What a step of a search has brought about, as facts. `narration` words them.

use std::ops::Range;

use super::layers::Subject;
use super::milestones::FirstArrival;
use super::painter::Painter;
use super::run::SearchRun;
use super::verdict::Verdict;
use crate::history::{EntryId, Snapshot};
use crate::search::{Aim, Move, RawState, Strategy};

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
        let mut opened = openings.map(|layer| layer.entry).filter(is_untold);
        let opening = opened
            .next()
            .map(|first| Happening::LayersOpen(1 + opened.count(), first));

        let mut happenings = Vec::new();
        if !arrivals.is_empty() {
            happenings.push(Happening::Arrivals(arrivals));
        }
        happenings.extend(turn.map(Happening::TrailTurns));
        happenings.extend(opening.filter(|_| subject.layer().is_none()));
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

    fn reentries(&self, pushed: Range<EntryId>) -> Option<Happening<P::Refusal>> {
        if !self.strategy.reenters() {
            return None;
        }
        let first = self
            .history()
            .entries()
            .first_revisit_among(pushed.clone())?;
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
            let is_new = self.latest_like(beyond, snapshot.end()).is_none();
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
        let history = self.history();
        let tag = |entry| history.entries().tag(entry);
        let mut going_on = self.waves_of(snapshot.just_listed())?;
        going_on.sort_unstable();
        let ended = popped.find(|&entry| going_on.binary_search(&tag(entry)).is_err())?;
        // A wave whose last state picks something up does not end: it turns into the next.
        let level = history.listed_by(snapshot.at.step - 1);
        let has_turned = self
            .wave_among(level, Some(tag(ended)))
            .into_iter()
            .any(|run| history.pushed_by(run.start).start < history.pushed_by(run.end - 1).end);
        (!has_turned).then_some(ended)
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
