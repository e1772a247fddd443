//! Running a search for its answer, and telling how far it has come.

use crate::search::{Search, SearchState};

/// How many states pass between two reports.
const REPORT_EVERY: u64 = 1 << 18;

/// Hears, now and then, which step a long solve has come to.
pub type OnStep<'a> = &'a mut dyn FnMut(u64);

/// Runs a fresh search until it ends or has made more than that many states. Tells whether it has ended.
pub fn advance_by<S: SearchState>(
    search: &mut Search<S>,
    most_states: u64,
    on_step: OnStep<'_>,
) -> bool {
    let mut step = 0;
    let mut states = 0;
    let mut next_report = REPORT_EVERY;
    while search.advance() {
        states += search.nodes().len() as u64;
        if states > most_states {
            return false;
        }
        if states >= next_report {
            on_step(step);
            next_report = states + REPORT_EVERY;
        }
        step += 1;
    }
    true
}
