//! A second's grid, ready to be drawn at any zoom.

use std::sync::{Arc, OnceLock};

use super::tick::Tick;
use crate::grid::{BitGrid, Density, Region};

/// A set of cells, ready to be drawn at any zoom.
pub struct CellSet {
    pub bits: Arc<BitGrid>,
    pub count: usize,
    /// Many a second is only asked about one cell.
    density: OnceLock<Density>,
}

impl CellSet {
    pub fn of(bits: &Arc<BitGrid>) -> Self {
        Self {
            bits: Arc::clone(bits),
            count: bits.count(),
            density: OnceLock::new(),
        }
    }

    pub fn share(&self, region: Region) -> f32 {
        let density = self.density.get_or_init(|| Density::of(&self.bits));
        match density.share(&self.bits, region) {
            // A large region is rounded, which must not make a bomb of its neighbour's.
            share if share > 0.0 && share < 0.25 => {
                self.bits.count_in(region) as f32 / region.size().cells() as f32
            }
            share => share,
        }
    }
}

/// A tick, ready to be drawn.
pub struct Snapshot {
    /// Its second is that of its first showing.
    pub tick: Tick,
    pub standing: CellSet,
    pub fired: Option<CellSet>,
}

impl Snapshot {
    pub fn of(tick: Tick) -> Self {
        Self {
            standing: CellSet::of(&tick.standing),
            fired: tick.fired().map(CellSet::of),
            tick,
        }
    }
}
