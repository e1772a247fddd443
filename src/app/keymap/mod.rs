//! The one table of keys. A [`Binding`] holds a key, its action and its description together, and
//! dispatch, the footer, the help and the manual's test all read those records.
//!
//! The table is built from the state of what is in front, so it holds what works right now.

mod binding;
mod common;
mod dispatch;
mod key;
mod overlays;
mod screens;
#[cfg(test)]
mod tests;
mod viewer;

pub use binding::{Binding, Group, Hint};
pub use dispatch::Keymap;
pub use key::Key;
