//! Everything that depends on the operating system: signals, process groups and file owners.
//!
//! `unix` offers the same names as `windows` and `fallback` together, so no other module needs a
//! `cfg`.

#[cfg(windows)]
mod fallback;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::*;
pub use usage::Usage;
#[cfg(windows)]
pub use {fallback::*, windows::*};
