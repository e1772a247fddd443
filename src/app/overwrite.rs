//! What may happen to a file that is in the way of a save or an export.

use std::path::PathBuf;

use crate::files::Fingerprint;

/// When it may be replaced without a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    Never,
    /// Only if it is still as it was read.
    IfUnchanged(Fingerprint),
    Always,
}

/// Why it was not, so that nothing was written.
#[derive(Clone, Debug)]
pub enum Conflict {
    Exists(PathBuf),
    Changed(PathBuf),
}
