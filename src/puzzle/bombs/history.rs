//! Every picture that a simulation has: its seconds, up to the first that repeats.
//!
//! The right simulation has eight, but `one-by-one` takes thousands of seconds to repeat on a large
//! map. So only a few grids are kept, and the others are worked out from the nearest before them.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::board::Board;
use super::rule::Rule;
use super::simulation::{CycleFinder, Simulation};
use super::snapshot::Snapshot;
use super::tick::{Phase, Tick};
use crate::grid::Size;
use crate::scene::{MAX_NUMBER, RecordingStatus, RunProgress};

/// The inspector looks this many seconds ahead, to say what becomes of a bomb.
const LOOKAHEAD: u64 = 3;
/// The seconds from one kept grid to the next.
const STRIDE: usize = 36;
/// Enough for all that one screen asks about, and for the whole of the right simulation.
const RECENT_SNAPSHOTS: usize = 8;
const FIRST_FULL_SECOND: u64 = 2;
/// The seconds that show how the right simulation comes round. Those between them are full.
pub const CYCLE_SECONDS: [u64; 4] = [1, 3, 5, 7];

/// What the timeline needs to know of every second.
#[derive(Clone, Copy)]
pub struct Outline {
    pub is_ticking: bool,
    pub has_blast: bool,
    /// How many bombs it leaves standing, not counting those that it plants.
    pub standing: u32,
}

pub struct TickHistory {
    simulation: Simulation,
    cycle: CycleFinder,
    outlines: Vec<Outline>,
    /// Every [`STRIDE`]th second.
    kept: Vec<Tick>,
    /// Those of [`CYCLE_SECONDS`], which every screen shows, once they have been asked for.
    cycle_snapshots: [OnceCell<Rc<Snapshot>>; CYCLE_SECONDS.len()],
    /// The newest first. It saves work, and changes no result.
    recent: RefCell<VecDeque<Rc<Snapshot>>>,
    period: Option<u64>,
    seconds: u64,
    limit: usize,
}

impl TickHistory {
    pub fn new(board: &Board, rule: Rule, limit: usize) -> Self {
        let mut history = Self {
            simulation: board.simulation(rule),
            cycle: CycleFinder::default(),
            outlines: Vec::new(),
            kept: Vec::new(),
            cycle_snapshots: Default::default(),
            recent: RefCell::default(),
            period: None,
            seconds: board.seconds(),
            limit,
        };
        history.add_second();
        history
    }

    pub fn size(&self) -> Size {
        self.kept[0].standing.size()
    }

    pub fn record(&mut self, work: usize) {
        let work_per_second = self.kept[0].standing.bytes() / 8 + 8;
        for _ in 0..work.div_ceil(work_per_second) {
            if self.progress().status != RecordingStatus::Recording {
                break;
            }
            self.add_second();
        }
    }

    pub fn progress(&self) -> RunProgress {
        let newest = self.len() - 1;
        let (status, recorded) = if self.period.is_some() {
            (RecordingStatus::Done, MAX_NUMBER)
        } else if self.bytes() > self.limit {
            (RecordingStatus::Stopped, newest)
        } else {
            (RecordingStatus::Recording, newest.saturating_sub(LOOKAHEAD))
        };
        RunProgress {
            status,
            recorded,
            last: Some(self.seconds),
            period: self.period,
            states: self.len(),
        }
    }

    /// How many seconds it holds. A search through that many meets every picture.
    pub fn len(&self) -> u64 {
        self.outlines.len() as u64
    }

    pub fn outline(&self, second: u64) -> Option<Outline> {
        Some(self.outlines[self.first_showing(second)? as usize])
    }

    pub fn get(&self, second: u64) -> Option<Rc<Snapshot>> {
        self.first_showing(second)
            .map(|second| self.work_out(second))
    }

    /// The snapshot of a second within [`RunProgress::recorded`].
    pub fn snapshot(&self, second: u64) -> Rc<Snapshot> {
        self.work_out(self.first_showing(second).unwrap_or(0))
    }

    /// The snapshot of one of [`CYCLE_SECONDS`], by its place among them, once that is recorded.
    pub fn in_cycle(&self, place: usize) -> Option<&Snapshot> {
        let second = self.first_showing(CYCLE_SECONDS[place])?;
        Some(self.cycle_snapshots[place].get_or_init(|| self.work_out(second)))
    }

    /// An earlier second with the same grid, if one is known: the first of the cycle that has it.
    pub fn twin(&self, second: u64) -> Option<u64> {
        let first = self.first_showing(second)?;
        let tick = &self.get(first)?.tick;
        let is_same = |place: usize| {
            self.in_cycle(place)
                .is_some_and(|other| other.tick.standing == tick.standing)
        };
        let twin = match tick.phase {
            Phase::Filled => FIRST_FULL_SECOND,
            _ => (0..CYCLE_SECONDS.len())
                .find(|&place| is_same(place))
                .map_or(first, |place| CYCLE_SECONDS[place]),
        };
        (twin < second).then_some(twin)
    }

    fn bytes(&self) -> usize {
        let per_tick = size_of::<Tick>() + self.kept[0].standing.bytes();
        self.kept.len() * per_tick + size_of_val(self.outlines.as_slice())
    }

    fn first_showing(&self, second: u64) -> Option<u64> {
        match second.checked_sub(self.len()) {
            Some(beyond) => self
                .period
                .map(|period| self.len() - period + beyond % period),
            None => Some(second),
        }
    }

    fn work_out(&self, second: u64) -> Rc<Snapshot> {
        let mut recent = self.recent.borrow_mut();
        let mut nearest = &self.kept[second as usize / STRIDE];
        for snapshot in recent.iter() {
            if snapshot.tick.second == second {
                return Rc::clone(snapshot);
            }
            if (nearest.second..second).contains(&snapshot.tick.second) {
                nearest = &snapshot.tick;
            }
        }
        let mut tick = nearest.clone();
        while tick.second < second {
            tick = self.simulation.after(&tick);
        }
        let snapshot = Rc::new(Snapshot::of(tick));
        recent.truncate(RECENT_SNAPSHOTS - 1);
        recent.push_front(Rc::clone(&snapshot));
        snapshot
    }

    fn add_second(&mut self) {
        let tick = self.simulation.skip_to(self.len(), &mut |_| {});
        self.period = self.cycle.observe(&tick);
        if self.period.is_some() {
            return;
        }
        let outline = Outline {
            standing: tick.standing.count() as u32,
            is_ticking: tick.phase.is_ticking(),
            has_blast: tick.fired().is_some_and(|fired| !fired.is_empty()),
        };
        if self.outlines.len().is_multiple_of(STRIDE) {
            self.kept.push(tick);
        }
        self.outlines.push(outline);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, bombs};
    use crate::random::Random;

    #[test]
    fn a_slow_cycle_fits_in_little_memory_and_shows_any_second_in_any_order() {
        let mut random = Random::new(0);
        let draft =
            bombs::SPEC.generate(&bombs::SPEC.generators[0], Size::new(200, 200), &mut random);
        let Ok(Puzzle::Bombs(board)) = draft.build() else {
            panic!()
        };
        let mut history = TickHistory::new(&board, Rule::OneByOne, 200_000);
        history.record(usize::MAX);
        assert_eq!(history.progress().status, RecordingStatus::Done);
        assert!(history.len() > 4 * STRIDE as u64);
        for second in (0..200).map(|_| random.below(1000) as u64) {
            let shown = &history.snapshot(second).tick;
            let simulated = board
                .simulation(Rule::OneByOne)
                .skip_to(second, &mut |_| {});
            assert!(
                shown.phase == simulated.phase && shown.standing == simulated.standing,
                "{second}"
            );
        }
    }
}
