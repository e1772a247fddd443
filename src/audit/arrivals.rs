//! The states that have come to each cell, to tell whether another would be any better.

use std::collections::VecDeque;

use super::replay::{Arrival, Replay};
use crate::grid::{Direction, Grid, Pos};
use crate::search::{RawState, Rules, Tag};

/// All searches from one table together try at most this many moves, so an audit always ends soon.
const MOST_WORK: usize = 200_000_000;

/// A link of a cell's list.
struct Link {
    tag: Tag,
    moves: u32,
    earlier: Option<u32>,
}

pub struct Arrivals<'a, R> {
    replay: &'a Replay<R>,
    /// The newest link of each cell.
    newest: Grid<Option<u32>>,
    links: Vec<Link>,
    work: usize,
}

impl<'a, R: Rules> Arrivals<'a, R> {
    pub fn none(replay: &'a Replay<R>) -> Self {
        Self {
            replay,
            newest: Grid::filled(replay.rules.walls().size(), None),
            links: Vec::new(),
            work: 0,
        }
    }

    /// Those of the program's legal entries.
    pub fn of_program(replay: &'a Replay<R>) -> Self {
        let mut arrivals = Self::none(replay);
        for entry in replay.transcript.entry_ids() {
            if replay.is_legal(entry) {
                arrivals.add(replay.arrival(entry));
            }
        }
        arrivals
    }

    pub fn has_any_on(&self, pos: Pos) -> bool {
        self.newest[pos].is_some()
    }

    /// The moves of the latest arrival there that was better than all before it.
    pub fn moves_to(&self, pos: Pos) -> Option<u32> {
        Some(self.links[self.newest[pos]? as usize].moves)
    }

    pub fn cells(&self) -> usize {
        self.newest.cells().iter().flatten().count()
    }

    /// Adds it, unless one as good is there. Tells whether it has.
    pub fn add(&mut self, arrival: Arrival) -> bool {
        let Arrival { state, moves } = arrival;
        let mut next = self.newest[state.pos];
        while let Some(link) = next.map(|link| &self.links[link as usize]) {
            self.work += 1;
            let earlier = Arrival {
                state: RawState {
                    tag: link.tag,
                    ..state
                },
                moves: link.moves,
            };
            if earlier.covers(arrival, &self.replay.rules) {
                return false;
            }
            next = link.earlier;
        }
        let earlier = self.newest[state.pos].replace(self.links.len() as u32);
        self.links.push(Link {
            tag: state.tag,
            moves,
            earlier,
        });
        true
    }

    /// Searches on from an arrival that has been added, through whatever is better than all that
    /// is there, and at a cost of at most `most_cost`. Tells whether it comes to one that is wanted.
    pub fn spread(
        &mut self,
        from: Arrival,
        most_cost: u32,
        is_wanted: impl Fn(Arrival) -> bool,
    ) -> bool {
        let mut queue = VecDeque::from([from]);
        while let Some(arrival) = queue.pop_front().filter(|_| self.work < MOST_WORK) {
            if is_wanted(arrival) {
                return true;
            }
            let rules = &self.replay.rules;
            if arrival.cost(rules) > most_cost || rules.is_goal(arrival.state) {
                continue;
            }
            for direction in Direction::ALL {
                let Ok(state) = self.replay.step(arrival.state, direction) else {
                    continue;
                };
                let moves = arrival.moves + 1;
                let next = Arrival { state, moves };
                if !self.add(next) {
                    continue;
                }
                // Taking free moves first spares most cells a second, better arrival.
                if self.replay.rules.is_free(direction) {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
        }
        false
    }
}
