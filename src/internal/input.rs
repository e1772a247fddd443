//! Maps, and the command line.

pub use crate::cli::main;
pub use crate::files::Fingerprint;
pub use crate::format::{Document, FORMATS, Format, ReadOptions};
pub use crate::gallery::BUILTIN_MAPS;
pub use crate::map::{Map, Origin, RunFlags};
