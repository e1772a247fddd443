//! Everything that depends on the operating system: signals, process groups and file owners.
//!
//! `unix` and `fallback` offer the same names, so no other module needs a `cfg`.

#[cfg(not(unix))]
mod fallback;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use fallback::*;
#[cfg(unix)]
pub use unix::*;
