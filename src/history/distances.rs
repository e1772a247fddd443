//! How far a cell is from a start when only walls count, without the free moves. It is known for
//! the cells that a search never reached, and for their neighbours.

use super::first_visits::FirstVisits;
use crate::grid::{Pos, Region};

pub enum Distances {
    Surveyed(FirstVisits),
    /// With no wall in the way, it is the rows plus the columns from this start, and takes no memory.
    Direct(Pos),
}

impl Distances {
    /// `None` if walls cut it off.
    pub fn at(&self, pos: Pos) -> Option<u32> {
        match self {
            Self::Surveyed(distances) => distances.at(pos),
            Self::Direct(start) => Some(start.distance(pos) as u32),
        }
    }

    /// That of some cell of the region, unless walls cut them all off.
    pub fn in_region(&self, region: Region) -> Option<u32> {
        match self {
            Self::Surveyed(distances) => distances.any_before(u32::MAX, region),
            Self::Direct(_) => self.at(region.from),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Surveyed(distances) => distances.bytes(),
            Self::Direct(_) => 0,
        }
    }
}
