//! Builds a user's source file and runs it, as a judge would, and leaves nothing of it behind.
//!
//! `compile` makes a [`Program`] of a source, and `process` runs any command once.

mod compile;
mod error;
mod executable;
mod java;
mod language;
mod process;
mod tokens;

pub use compile::compile;
pub use error::ProgramError;
pub use executable::{NATIVE_TESTS, Program, USUAL_TESTS};
pub use language::{Language, is_log, is_program};
pub use process::{Ending, Execution, IsCancelled, Kept, Limits};
pub use tokens::token_length;
