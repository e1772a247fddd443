//! A program that has been run on a map and audited, whatever the puzzle.

use std::io::{self, Write};
use std::sync::Arc;

use crate::scene::{Finding, Run, SourceFile, StepUnit};

pub trait AuditedProgram: Send + Sync {
    fn file(&self) -> &SourceFile;
    fn finding(&self) -> &Finding;
    fn step_unit(&self) -> StepUnit;
    /// `memory` is the limit of its recording, in bytes.
    fn run(self: Arc<Self>, memory: usize) -> Box<dyn Run>;
    /// Writes a line of JSON for each step, and one for what the program printed.
    fn trace(&self, out: &mut dyn Write) -> io::Result<()>;
}

impl std::fmt::Debug for dyn AuditedProgram {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.file().name)
    }
}
