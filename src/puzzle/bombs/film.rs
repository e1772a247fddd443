//! Every picture that a simulation has: its seconds, up to the first that repeats.

use std::sync::Arc;

use super::simulation::CycleFinder;
use super::{Board, Rule, Simulation, Tick};
use crate::grid::{BitGrid, Density, Region};
use crate::scene::{Extent, MAX_NUMBER, Stage};
use crate::search::OutOfMemory;

/// The inspector looks this many seconds ahead, to say what becomes of a bomb.
const LOOKAHEAD: u64 = 3;

/// A set of cells, ready to be drawn at any zoom.
pub struct Plane {
    pub bits: Arc<BitGrid>,
    pub count: usize,
    density: Density,
}

impl Plane {
    pub fn share(&self, region: Region) -> f32 {
        self.density.share(&self.bits, region)
    }
}

pub struct Frame {
    /// Its second is that of its first showing.
    pub tick: Tick,
    pub standing: Arc<Plane>,
    pub fired: Option<Arc<Plane>>,
}

pub struct Film {
    simulation: Simulation,
    cycle: CycleFinder,
    frames: Vec<Frame>,
    period: Option<u64>,
    seconds: u64,
    bytes: usize,
    limit: usize,
}

impl Film {
    pub fn new(board: &Board, rule: Rule, limit: usize) -> Self {
        let (simulation, seconds) = (board.simulation(rule), board.seconds());
        let mut film = Self {
            simulation,
            cycle: CycleFinder::default(),
            frames: Vec::new(),
            period: None,
            seconds,
            bytes: 0,
            limit,
        };
        film.add_frame();
        film
    }

    pub fn record(&mut self, work: usize) {
        let cost = self.frames[0].tick.standing.bytes() / 8 + 8;
        for _ in 0..work.div_ceil(cost) {
            if self.extent().stage != Stage::Recording {
                break;
            }
            self.add_frame();
        }
    }

    pub fn extent(&self) -> Extent {
        let newest = self.frames.len() as u64 - 1;
        let (stage, recorded) = match self.period {
            Some(_) => (Stage::Done, MAX_NUMBER),
            None if self.bytes > self.limit => (Stage::Stopped(OutOfMemory { limit: self.limit }), newest),
            None => (Stage::Recording, newest.saturating_sub(LOOKAHEAD)),
        };
        Extent { stage, recorded, last: Some(self.seconds), period: self.period, states: newest + 1 }
    }

    /// How many frames it holds. A search through that many seconds meets every picture.
    pub fn len(&self) -> u64 {
        self.frames.len() as u64
    }

    pub fn get(&self, second: u64) -> Option<&Frame> {
        let first_showing = match (self.period, second.checked_sub(self.len())) {
            (Some(period), Some(beyond)) => self.len() - period + beyond % period,
            _ => second,
        };
        self.frames.get(usize::try_from(first_showing).ok()?)
    }

    /// The frame of a second within [`Extent::recorded`].
    pub fn frame(&self, second: u64) -> &Frame {
        self.get(second).unwrap_or(&self.frames[0])
    }

    fn add_frame(&mut self) {
        let tick = self.simulation.skip_to(self.len(), &mut |_| {});
        self.period = self.cycle.observe(&tick);
        if self.period.is_none() {
            let (standing, fired) = (self.plane(&tick.standing), tick.fired().map(|fired| self.plane(fired)));
            self.bytes += size_of::<Frame>();
            self.frames.push(Frame { tick, standing, fired });
        }
    }

    /// Most seconds carry a set over from the second before, and share its plane.
    fn plane(&mut self, bits: &Arc<BitGrid>) -> Arc<Plane> {
        if let Some(frame) = self.frames.last().filter(|frame| Arc::ptr_eq(&frame.standing.bits, bits)) {
            return Arc::clone(&frame.standing);
        }
        let density = Density::of(bits);
        self.bytes += bits.bytes() + density.bytes() + size_of::<Plane>();
        Arc::new(Plane { bits: Arc::clone(bits), count: bits.count(), density })
    }
}
