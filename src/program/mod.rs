//! Builds a user's source file and runs it, as a judge would, and leaves nothing of it behind.
//!
//! `build` makes a [`Program`] of a source, and `process` runs any command once. `warm`
//! spares most of the runs the start of an interpreter.

mod alarm;
mod build;
mod capture;
mod digest;
mod error;
mod executable;
mod language;
pub mod leetcode;
mod limits;
mod meter;
mod options;
mod process;
mod source;
mod tokens;
mod warm;

pub use alarm::{Alarm, AlarmKind, WITH_LINES};
pub use build::compile;
pub use error::ProgramError;
pub use executable::Program;
pub use language::{NATIVE_TESTS, SourceLanguage, USUAL_TESTS, is_log, is_program};
pub use limits::{KeptErrors, LONGEST_WAIT, Limits, MIB, TimeLimit, USUAL_MEMORY};
pub use options::BuildOptions;
pub use process::{Ending, Execution, IsCancelled};
pub use source::{SourceLine, source_file, without_byte_order_mark};
pub use tokens::{token_length, words};
pub use warm::{Forecast, WarmPool};
