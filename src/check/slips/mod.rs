//! Faults that are not in the algorithm: in how a program reads, counts or prints. The
//! counterexample suggests one, and further runs must bear it out.

mod output;
mod shape;
mod slip;
mod streams;

pub use output::of_output;
pub use shape::of_shape;
pub use slip::Slip;
pub use streams::of_streams;
