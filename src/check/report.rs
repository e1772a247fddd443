//! What a check tells: as it goes, and at its end.

use super::slips::Slip;
use super::trial::{Allowance, Trial};
use crate::follow::Followed;
use crate::grid::Size;
use crate::os::Usage;
use crate::program::Alarm;
use crate::puzzle::RunConfig;
use crate::scene::{Fault, FaultKind};

/// What a check is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    Building,
    Testing { done: usize, total: usize },
    Sanitizing { done: usize, total: usize },
    Shrinking(Size),
    Diagnosing,
    Auditing,
}

pub struct Report {
    /// How many maps were tried, up to the first that failed.
    pub tests: usize,
    pub allowance: Allowance,
    /// The most that any run has used.
    pub usage: Usage,
    /// How many of the maps ran under sanitizers too; `None` if the language has none.
    pub sanitized: Option<usize>,
    /// Undefined behaviour that has done no harm.
    pub warning: Option<Alarm>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// After shrinking. It is of the plain program, with the alarm of the sanitized one, so with a
    /// memory fault its verdict may be `Right`.
    pub trial: Trial,
    pub was_shrunk: bool,
    pub ran_out_of_time: bool,
    /// The mistakes, each under each order, that behave as the program does.
    pub suspects: Vec<RunConfig>,
    pub slip: Option<Slip>,
    /// The program's own run on the map, with its fault; or why it cannot be followed. `None` if
    /// that could show nothing.
    pub followed: Option<Followed>,
}

impl Failure {
    /// Once memory is spoilt, a right line may do the wrong thing. So after a memory fault, the audit
    /// is believed only of what the program has pushed, or if a classic mistake bears it out.
    pub fn fault(&self) -> Option<&Fault> {
        let program = self.followed.as_ref()?.as_ref().ok()?;
        let fault = program.finding().fault.as_ref()?;
        let is_of_a_push = matches!(fault.kind, FaultKind::IllegalMove | FaultKind::RepeatedWork);
        let is_in_doubt = self.trial.has_memory_fault() && self.suspects.is_empty();
        (is_of_a_push || !is_in_doubt).then_some(fault)
    }
}
