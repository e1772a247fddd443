//! The colour of everything, in the dark theme and in the light. `tests` holds each pair that must
//! be told apart to its contrast.

mod indexed;
mod schemes;
#[cfg(test)]
mod tests;

pub use indexed::{Colour, clearer_on, ink_on, rgb};
pub use schemes::{Colours, DARK, LIGHT};
