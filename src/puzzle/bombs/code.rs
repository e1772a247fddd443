//! The pseudocode of a simulation. One line is current.

use super::rule::Rule;
use super::run::BombsRun;
use super::tick::Phase;
use crate::messages::{Message, bombs as words};
use crate::scene::{CodeLine, Moment};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Stamp,
    Wait,
    Repeat,
    /// A line that only a mistake has.
    Shortcut,
    Plant,
    FindDue,
    Clear,
}

impl BombsRun {
    pub(super) fn code_lines(&self, at: Moment) -> Vec<CodeLine> {
        let current = self.current_job(at);
        let right = |job: Job, text: Message| CodeLine {
            job: job as u8,
            text,
            is_current: job == current,
            is_mistake: false,
        };
        let mistake = |job, text| CodeLine {
            is_mistake: true,
            ..right(job, text)
        };
        let mut code = vec![
            right(Job::Stamp, words::CODE_STAMP),
            right(Job::Wait, words::CODE_WAIT),
            right(Job::Repeat, words::CODE_EACH_SECOND),
        ];
        match self.rule {
            Rule::RestartCycle => code.push(mistake(Job::Shortcut, words::CODE_RESTART)),
            Rule::StopWhenEmpty => code.push(mistake(Job::Shortcut, words::CODE_STOP)),
            Rule::Simulate | Rule::OneByOne | Rule::ChainReaction => {}
        }
        code.push(right(Job::Plant, words::CODE_PLANT));
        code.push(right(Job::FindDue, words::CODE_DUE));
        code.push(match self.rule {
            Rule::OneByOne => mistake(Job::Clear, words::CODE_CLEAR_ONE_BY_ONE),
            Rule::ChainReaction => mistake(Job::Clear, words::CODE_CLEAR_IN_A_CHAIN),
            _ => right(Job::Clear, words::CODE_CLEAR),
        });
        code
    }

    fn current_job(&self, at: Moment) -> Job {
        let still = self.still(at);
        match still.snapshot.tick.phase {
            _ if still.is_before_blast => Job::FindDue,
            Phase::Given if still.second == 0 => Job::Stamp,
            Phase::Given if still.second == 1 => Job::Wait,
            Phase::Given | Phase::Stopped => Job::Shortcut,
            // The second half of an even second looks for due bombs, and finds none.
            Phase::Filled if at.part == Some(0) => Job::FindDue,
            Phase::Filled => Job::Plant,
            Phase::Blast(_) => Job::Clear,
        }
    }
}
