//! The colour of everything, in the dark theme and in the light. `tests` holds each pair that must
//! be told apart to its contrast.

mod schemes;
#[cfg(test)]
mod tests;

pub use schemes::{Colours, DARK, LIGHT};
