//! Every picture that a simulation has: its seconds, up to the first that repeats.
//!
//! The right simulation has eight, but `one-by-one` takes thousands of seconds to repeat on a large
//! map. So only a few grids are kept, and a frame is worked out from the nearest before it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::simulation::CycleFinder;
use super::{Board, Rule, Simulation, Tick};
use crate::grid::{BitGrid, Density, Region, Size};
use crate::scene::{MAX_NUMBER, RecordingStatus, RunProgress};
use crate::search::OutOfMemory;

/// The inspector looks this many seconds ahead, to say what becomes of a bomb.
const LOOKAHEAD: u64 = 3;
/// The seconds from one kept grid to the next.
const STRIDE: usize = 32;
/// Enough for all that one screen asks about, and for the whole of the right simulation.
const RECENT_FRAMES: usize = 8;

/// A set of cells, ready to be drawn at any zoom.
pub struct Plane {
    pub bits: Arc<BitGrid>,
    pub count: usize,
    density: Density,
}

impl Plane {
    fn of(bits: &Arc<BitGrid>) -> Self {
        Self {
            bits: Arc::clone(bits),
            count: bits.count(),
            density: Density::of(bits),
        }
    }

    pub fn share(&self, region: Region) -> f32 {
        self.density.share(&self.bits, region)
    }
}

pub struct Frame {
    /// Its second is that of its first showing.
    pub tick: Tick,
    pub standing: Plane,
    pub fired: Option<Plane>,
}

/// What the timeline needs to know of every second.
#[derive(Clone, Copy)]
pub struct Outline {
    pub is_ticking: bool,
    pub has_blast: bool,
}

pub struct Film {
    simulation: Simulation,
    cycle: CycleFinder,
    outlines: Vec<Outline>,
    /// Every [`STRIDE`]th second.
    kept: Vec<Tick>,
    /// The newest first. It saves work, and changes no result.
    recent: RefCell<VecDeque<Rc<Frame>>>,
    period: Option<u64>,
    seconds: u64,
    limit: usize,
}

impl Film {
    pub fn new(board: &Board, rule: Rule, limit: usize) -> Self {
        let mut film = Self {
            simulation: board.simulation(rule),
            cycle: CycleFinder::default(),
            outlines: Vec::new(),
            kept: Vec::new(),
            recent: RefCell::default(),
            period: None,
            seconds: board.seconds(),
            limit,
        };
        film.add_second();
        film
    }

    pub fn size(&self) -> Size {
        self.kept[0].standing.size()
    }

    pub fn record(&mut self, work: usize) {
        let cost = self.kept[0].standing.bytes() / 8 + 8;
        for _ in 0..work.div_ceil(cost) {
            if self.progress().status != RecordingStatus::Recording {
                break;
            }
            self.add_second();
        }
    }

    pub fn progress(&self) -> RunProgress {
        let newest = self.len() - 1;
        let bytes = self.kept.len() * (size_of::<Tick>() + self.kept[0].standing.bytes())
            + size_of_val(&*self.outlines);
        let (status, recorded) = match self.period {
            Some(_) => (RecordingStatus::Done, MAX_NUMBER),
            None if bytes > self.limit => (
                RecordingStatus::Stopped(OutOfMemory { limit: self.limit }),
                newest,
            ),
            None => (RecordingStatus::Recording, newest.saturating_sub(LOOKAHEAD)),
        };
        RunProgress {
            status,
            recorded,
            last: Some(self.seconds),
            period: self.period,
            states: newest + 1,
        }
    }

    /// How many seconds it holds. A search through that many meets every picture.
    pub fn len(&self) -> u64 {
        self.outlines.len() as u64
    }

    pub fn outline(&self, second: u64) -> Option<Outline> {
        Some(self.outlines[self.first_showing(second)? as usize])
    }

    pub fn get(&self, second: u64) -> Option<Rc<Frame>> {
        self.first_showing(second)
            .map(|second| self.develop(second))
    }

    /// The frame of a second within [`RunProgress::recorded`].
    pub fn frame(&self, second: u64) -> Rc<Frame> {
        self.develop(self.first_showing(second).unwrap_or(0))
    }

    fn first_showing(&self, second: u64) -> Option<u64> {
        match second.checked_sub(self.len()) {
            Some(beyond) => self
                .period
                .map(|period| self.len() - period + beyond % period),
            None => Some(second),
        }
    }

    fn develop(&self, second: u64) -> Rc<Frame> {
        let mut recent = self.recent.borrow_mut();
        if let Some(frame) = recent.iter().find(|frame| frame.tick.second == second) {
            return Rc::clone(frame);
        }
        let earlier = recent
            .iter()
            .map(|frame| &frame.tick)
            .filter(|tick| tick.second < second);
        let kept = &self.kept[second as usize / STRIDE];
        let nearest = earlier
            .chain([kept])
            .max_by_key(|tick| tick.second)
            .unwrap_or(kept);
        let tick =
            (nearest.second..second).fold(nearest.clone(), |tick, _| self.simulation.after(&tick));
        let frame = Rc::new(Frame {
            standing: Plane::of(&tick.standing),
            fired: tick.fired().map(Plane::of),
            tick,
        });
        recent.truncate(RECENT_FRAMES - 1);
        recent.push_front(Rc::clone(&frame));
        frame
    }

    fn add_second(&mut self) {
        let tick = self.simulation.skip_to(self.len(), &mut |_| {});
        self.period = self.cycle.observe(&tick);
        if self.period.is_none() {
            let has_blast = tick.fired().is_some_and(|fired| !fired.is_empty());
            let outline = Outline {
                is_ticking: tick.phase.is_ticking(),
                has_blast,
            };
            self.kept
                .extend(self.outlines.len().is_multiple_of(STRIDE).then_some(tick));
            self.outlines.push(outline);
        }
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
        let draft = (bombs::SPEC.generators[0].generate)(Size::new(200, 200), &mut random);
        let Ok(Puzzle::Bombs(board)) = draft.build() else {
            panic!()
        };
        let mut film = Film::new(&board, Rule::OneByOne, 200_000);
        film.record(usize::MAX);
        assert!(film.progress().status == RecordingStatus::Done && film.len() > 4 * STRIDE as u64);
        for second in (0..200).map(|_| random.below(1000) as u64) {
            let (shown, true_tick) = (
                film.frame(second),
                board
                    .simulation(Rule::OneByOne)
                    .skip_to(second, &mut |_| {}),
            );
            assert!(
                shown.tick.phase == true_tick.phase && shown.tick.standing == true_tick.standing,
                "{second}"
            );
        }
    }
}
