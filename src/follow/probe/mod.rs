//! Builds a copy of a program that reports its pushes, pops and conditions to a file.
//!
//! The probes themselves are in assets/probes. Python's rewrites the syntax tree as it starts. For
//! C++ and Java, `rewrite` finds the places by their tokens, and `cpp` and `java` say what to insert.
//! Nothing adds a line, so every line number is the user's own.

mod code;
mod cpp;
mod dialect;
mod java;
mod lexer;
mod names;
mod probed;
mod reports;
mod rewrite;

pub use probed::{Probed, ProbedRun, has_probe};
pub use reports::{Access, Detail, EntryReport, ProbeReport, QueueSet, read_reports};
