//! Everything that a search puzzle gets from its rules: `solve`, `trace`, runs and comparisons.

use std::io::{self, Write};
use std::sync::Arc;

use super::algorithm::{Algorithm, RunConfig};
use super::auditing::{Audit, SearchAudit};
use super::progress::{OnStep, advance_by};
use super::solving::{Answer, Brief, Solvable, TraceError};
use super::spec::PuzzleSpec;
use crate::audit::Setting;
use crate::history::{Clock, Recorder, Source, built_in_source};
use crate::program_run::{AuditedProgram, AuditedSearch, ObservedSearch, SearchPuzzleParts};
use crate::scene::{Comparison, Run, StepUnit};
use crate::search::{OutOfMemory, Rules, Search, SearchState, Strategy};
use crate::search_run::{Narrator, Painter, SearchComparison, SearchRun};

/// A tuned loop's copies of the map take less than this, and it runs only where this much is allowed.
const QUICK_BYTES_PER_CELL: usize = 32;

type StateOf<P> = <<P as SearchPuzzle>::Rules as Rules>::State;

/// A map that is solved by a search.
pub trait SearchPuzzle {
    type Rules: Painter + Narrator;

    const SPEC: &'static PuzzleSpec;

    fn brief(&self) -> Brief;

    /// Whether an algorithm is worth offering on this map.
    fn offers(&self, _algorithm: &Algorithm) -> bool {
        true
    }

    /// The rules as one of the puzzle's algorithms sees them, and its strategy.
    fn rules(&self, algorithm: &Algorithm) -> (Self::Rules, Strategy);

    /// The right answer from a loop that is tuned for that alone, if there is one that suits this
    /// map. A property test holds it to the search. A loop whose memory or time can outgrow the
    /// map's size must give up at `memory` bytes, and tell its progress.
    fn quick_answer(&self, _memory: usize, _on_step: OnStep<'_>) -> Option<Answer> {
        None
    }

    /// Writes the fields of a state in a trace, after its row and column.
    fn write_fields(state: StateOf<Self>, out: &mut dyn Write) -> io::Result<()>;
}

impl<P: SearchPuzzle> Solvable for P {
    fn brief(&self) -> Brief {
        SearchPuzzle::brief(self)
    }

    fn offers(&self, algorithm: &Algorithm) -> bool {
        SearchPuzzle::offers(self, algorithm)
    }

    fn right_answer(&self, memory: usize, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory> {
        let fastest = RunConfig {
            memory,
            ..P::SPEC.config(P::SPEC.fastest)
        };
        let size = self.rules(fastest.algorithm).0.walls().size();
        let has_room = memory / QUICK_BYTES_PER_CELL >= size.cells();
        if has_room && let Some(answer) = self.quick_answer(memory, on_step) {
            return Ok(answer);
        }
        self.solve(fastest, on_step)
    }

    fn solve(&self, config: RunConfig, on_step: OnStep<'_>) -> Result<Answer, OutOfMemory> {
        let (rules, strategy) = self.rules(config.algorithm);
        let mut search =
            Search::new(rules, strategy, config.order).with_memory_limit(config.memory);
        advance_by(&mut search, u64::MAX, on_step);
        search.finish().map(Answer::Number)
    }

    fn trace(&self, config: RunConfig, out: &mut dyn Write) -> Result<Answer, TraceError> {
        let (rules, strategy) = self.rules(config.algorithm);
        let mut search =
            Search::new(rules, strategy, config.order).with_memory_limit(config.memory);
        let mut frontiers = search.by_ref().peekable();
        if frontiers.peek().is_none() {
            writeln!(out, r#"{{"step":0,"frontier":[]}}"#)?;
        }
        for (step, frontier) in frontiers.enumerate() {
            write!(out, r#"{{"step":{step},"frontier":["#)?;
            for (n, state) in frontier.iter().enumerate() {
                out.write_all(if n == 0 { b"{" } else { b"},{" })?;
                let pos = state.pos();
                write!(out, r#""row":{},"col":{},"#, pos.row, pos.col)?;
                P::write_fields(state, out)?;
            }
            out.write_all(b"}]}\n")?;
        }
        Ok(Answer::Number(search.finish()?))
    }

    fn run(&self, config: RunConfig) -> Box<dyn Run> {
        Box::new(search_run(self, config, clock(self, &[config])))
    }

    fn run_beside(&self, config: RunConfig, other: StepUnit) -> Box<dyn Run> {
        match other {
            StepUnit::Expansion => Box::new(search_run(self, config, Clock::Expansions)),
            _ => self.run(config),
        }
    }

    fn audit(&self) -> Audit<'_> {
        Audit::OfSearch(self)
    }

    fn comparison(&self, configs: [RunConfig; 2]) -> Box<dyn Comparison> {
        let clock = clock(self, &configs);
        Box::new(SearchComparison::new(
            configs.map(|config| search_run(self, config, clock)),
        ))
    }
}

impl<P: SearchPuzzle> SearchAudit for P {
    fn setting(&self) -> Setting {
        let (rules, _) = self.rules(P::SPEC.default_algorithm());
        Setting {
            starts: rules.starts().map(|start| start.pos).collect(),
            has_costs: P::Rules::HAS_COSTS,
        }
    }

    fn audit(&self, observed: ObservedSearch) -> Arc<dyn AuditedProgram> {
        let (rules, strategy) = self.rules(P::SPEC.default_algorithm());
        let answer = match self.right_answer(usize::MAX, &mut |_| {}) {
            Ok(Answer::Number(answer)) => answer,
            Ok(Answer::Grid(..)) | Err(_) => None,
        };
        let parts = SearchPuzzleParts {
            rules,
            strategy,
            answer: answer.map_or(-1, |answer| answer as i64),
            write_fields: P::write_fields,
        };
        Arc::new(AuditedSearch::new(observed, parts))
    }
}

/// Beside a strategy that takes one state at a time, the only fair clock counts states.
fn clock(puzzle: &impl SearchPuzzle, configs: &[RunConfig]) -> Clock {
    let mut strategies = configs
        .iter()
        .map(|config| puzzle.rules(config.algorithm).1);
    if strategies.any(Strategy::takes_one_state_at_a_time) {
        Clock::Expansions
    } else {
        Clock::Levels
    }
}

fn search_run<P: SearchPuzzle>(puzzle: &P, config: RunConfig, clock: Clock) -> SearchRun<P::Rules> {
    let (rules, strategy) = puzzle.rules(config.algorithm);
    let source: Box<dyn Source> = built_in_source(rules.clone(), strategy, config.order);
    let mut info = config.algorithm.info();
    if clock == Clock::Expansions {
        info.step_unit = StepUnit::Expansion;
    }
    let recorder = Recorder::new(rules, source, clock, config.memory);
    SearchRun::new(info, recorder, strategy, config.order)
}
