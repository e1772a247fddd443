//! A map in use: where it came from, what it holds, and the flags that it was opened with.

mod command;
mod error;
mod loaded;
mod origin;
mod run_flags;
mod saving;
mod source;

pub use error::{MapError, MapProblem};
pub use loaded::Map;
pub use origin::Origin;
pub use run_flags::{RunFlagError, RunFlags};
pub use saving::SavedText;
