//! What the binary, the tests and the benchmarks need beyond the API.

mod input;
mod interface;

pub use input::*;
pub use interface::*;

pub use crate::grid::Order;
pub use crate::puzzle::{Draft, Judge, PUZZLES, RunConfig};
pub use crate::random::Random;
pub use crate::scene::{Divergence, Moment};
