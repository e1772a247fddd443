//! Where a history's pushes and pops come from.

use super::log::History;
use super::steps::Clock;
use crate::grid::Order;
use crate::search::{
    Advance, Allowance, MOST_GROWTH_AT_ONCE, Node, OneByOne, OutOfMemory, Rules, Search,
    SearchState, Strategy,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceStatus {
    Running,
    /// With the judge's answer, where `None` is -1.
    Ended(Option<u64>),
}

/// Anything that searches: a built-in strategy, or a record of someone else's search.
pub trait Source {
    /// Reports about `batch` more entries; or fewer, if it grows by [`MOST_GROWTH_AT_ONCE`].
    fn report(
        &mut self,
        history: &mut History,
        batch: usize,
        memory: Allowance,
    ) -> Result<SourceStatus, OutOfMemory>;

    /// The memory that it takes itself.
    fn bytes(&self) -> usize;
}

/// The source that runs the very code with which `solve` answers.
pub fn built_in_source<R: Rules>(rules: R, strategy: Strategy, order: Order) -> Box<dyn Source> {
    match strategy {
        Strategy::Stack => Box::new(OneByOne::new(rules, None, order)),
        Strategy::Heap(priority) => Box::new(OneByOne::new(rules, Some(priority), order)),
        _ => Box::new(LevelSource {
            effort: match strategy {
                // Each state passes over its whole column.
                Strategy::LeapingQueue => rules.walls().size().rows.div_ceil(16),
                _ => 1,
            },
            search: Search::new(rules, strategy, order),
            reported: 0,
            has_level: false,
        }),
    }
}

impl<R: Rules> Source for OneByOne<R> {
    fn report(
        &mut self,
        history: &mut History,
        batch: usize,
        memory: Allowance,
    ) -> Result<SourceStatus, OutOfMemory> {
        if history.entries().len() == 0 {
            for &start in self.just_pushed() {
                history.push_start(start);
            }
        }
        let too_large = OneByOne::bytes(self) + MOST_GROWTH_AT_ONCE;
        for _ in 0..batch.div_ceil(2) {
            let bytes = OneByOne::bytes(self);
            memory.check(bytes)?;
            if bytes >= too_large {
                break;
            }
            if let Some(stale) = self.pop_stale() {
                history.pop_stale(stale);
                continue;
            }
            let Some(taken) = self.step() else {
                return Ok(SourceStatus::Ended(self.answer()));
            };
            history.pop(taken.id);
            if taken.is_goal {
                history.set_goal(taken.id);
                return Ok(SourceStatus::Ended(self.answer()));
            }
            for &state in self.just_pushed() {
                history.push(state);
            }
        }
        Ok(SourceStatus::Running)
    }

    fn bytes(&self) -> usize {
        OneByOne::bytes(self)
    }
}

/// A search that yields whole levels. Its pops need no telling: they come in the order pushed,
/// and each state names the one that pushed it.
struct LevelSource<S> {
    search: Search<S>,
    /// How many ordinary states it is as much work to expand as one of these.
    effort: usize,
    /// Whether the search's latest level is still to be reported in full.
    has_level: bool,
    /// How many of its states have been.
    reported: usize,
}

impl<S: SearchState> LevelSource<S> {
    /// Reports at most `most` more states of the level, and tells how many.
    fn report_states(&mut self, history: &mut History, most: usize) -> usize {
        let rest = &self.search.nodes()[self.reported..];
        let nodes = &rest[..rest.len().min(most)];
        let state = |node| self.search.state(node);
        if self.search.first_number() > 0 {
            history.push_from_queue(nodes.iter().map(|&node| (node.parent, state(node))));
        } else {
            for &node in nodes {
                match node.parent {
                    Node::NO_PARENT => history.push_start(state(node)),
                    _ => history.push(state(node)),
                }
            }
        }
        self.reported += nodes.len();
        nodes.len()
    }

    fn end_level(&mut self, history: &mut History) {
        self.has_level = false;
        self.reported = 0;
        if history.goal().is_some() {
            // These were the children of the states ahead of the goal.
            return;
        }
        let report = self.search.report();
        let first = self.search.first_number();
        if report.has_restarted {
            history.restart();
        } else {
            history.pop_oldest(first);
        }
        history.end_level();
        if let Some(place) = report.goal {
            history.set_goal(first + place as u32);
            if history.clock() == Clock::Expansions {
                self.search.go_on_ahead_of_goal();
            }
        }
    }

    fn end(&mut self, history: &mut History) -> Result<SourceStatus, OutOfMemory> {
        let answer = self.search.finish()?;
        match (history.goal(), history.clock()) {
            // The last level was expanded too, and pushed nothing.
            (None, _) => history.pop_oldest(history.entries().len()),
            (Some(goal), Clock::Expansions) => history.pop_oldest(goal + 1),
            (Some(_), Clock::Levels) => {}
        }
        Ok(SourceStatus::Ended(answer))
    }
}

impl<S: SearchState> Source for LevelSource<S> {
    fn report(
        &mut self,
        history: &mut History,
        batch: usize,
        memory: Allowance,
    ) -> Result<SourceStatus, OutOfMemory> {
        let too_large = self.search.bytes() + MOST_GROWTH_AT_ONCE;
        let mut room = batch;
        while room > 0 && self.search.bytes() < too_large {
            if !self.has_level {
                match self.search.advance_by(batch.div_ceil(self.effort), memory) {
                    Advance::NewStep => self.has_level = true,
                    Advance::PartOfAStep => break,
                    Advance::Ended => return self.end(history),
                }
            }
            room -= self.report_states(history, room);
            if self.reported == self.search.nodes().len() {
                self.end_level(history);
                // Step 0 is wanted at once, and the rules may not be ready for more.
                if self.search.first_number() == 0 {
                    break;
                }
            }
        }
        Ok(SourceStatus::Running)
    }

    fn bytes(&self) -> usize {
        self.search.bytes()
    }
}
