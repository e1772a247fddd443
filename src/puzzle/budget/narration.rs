//! How a search on a budget is told: its narration, its queue, and why each move went as it did.

use super::field::{Budget, Spent};
use super::story::{BudgetStory, is_re_entry};
use super::{Rule, State};
use crate::grid::Pos;
use crate::search::State as _;
use crate::text::count;
use crate::timeline::{Act, History, Move, Record, StateId, Verdict, Window, Words};

impl Words for BudgetStory {
    fn highlight(&self, history: &History, window: &Window) -> Option<String> {
        let mut again = window
            .pushed
            .clone()
            .filter(|&state| is_re_entry(history, state));
        let state = again.next()?;
        let pos = history.pos(state);
        let before = history.visits(pos, state).next()?;
        let [has, had] = [state, before].map(|state| self.holds(history, state));
        let others = match again.count() {
            0 => String::new(),
            more => format!(", and {more} more"),
        };
        Some(format!(
            "{pos} is entered again with {has}, up from {had}{others}."
        ))
    }

    fn narrate(&self, history: &History, step: u64) -> String {
        let states = history.level(step).len();
        match self.rule {
            Rule::ZeroOne => {
                format!(
                    "The cheapest route to {} makes {}.",
                    count(states, "cell"),
                    count(step, "sideways move")
                )
            }
            _ if step == 0 => {
                let Budget { left, right } = self.budget;
                format!(
                    "The search starts at {} with {} left and {right} right to spend.",
                    self.field.start,
                    count(left, "move")
                )
            }
            Rule::ColumnSweep => format!("Round {step} pushes {}.", count(states, "new cell")),
            _ => format!(
                "After {} the search enters {}.",
                count(step, "move"),
                count(states, "new cell")
            ),
        }
    }

    fn conclude(&self, record: &Record) -> String {
        let reached = record.answer.unwrap_or(0);
        let again = u64::from(record.history.len()) - reached;
        format!(
            "The queue runs dry: {} reached, with {}.",
            count(reached, "cell"),
            count(again, "re-entry")
        )
    }

    fn holds(&self, history: &History, state: StateId) -> String {
        let [left, right] = self.remaining(history, state);
        format!("←{left} {right}→")
    }

    fn queue_heading(&self) -> String {
        " left right".to_owned()
    }

    fn queue_row(&self, history: &History, state: StateId) -> String {
        let [left, right] = self.remaining(history, state);
        format!(
            "{left:>5} {right:>5}{}",
            if is_re_entry(history, state) {
                "  again"
            } else {
                ""
            }
        )
    }

    fn code(&self) -> Vec<(&'static str, Act, bool)> {
        self.rule.code()
    }

    fn tile_name(&self, pos: Pos) -> String {
        if pos == self.field.start {
            "start"
        } else {
            "floor"
        }
        .to_owned()
    }

    fn refusal(&self, history: &History, attempt: Move) -> Verdict {
        match self.rule.pay(
            self.spent(history, attempt.from),
            attempt.direction,
            self.budget,
        ) {
            None => Verdict::Barred,
            Some(_) => Verdict::Seen,
        }
    }

    fn explain(
        &self,
        history: &History,
        attempt: Move,
        verdict: Verdict,
    ) -> (String, Option<String>) {
        let before = history.visits(attempt.to, attempt.tried_at).next();
        let reason = match (verdict, before) {
            (Verdict::Taken(child), Some(_)) => {
                format!("taken again, with {}", self.holds(history, child))
            }
            (Verdict::Taken(child), None) => format!("taken, with {}", self.holds(history, child)),
            (Verdict::Barred, _) if self.rule == Rule::ColumnWindow => {
                "outside the window of columns".to_owned()
            }
            (Verdict::Barred, _) => format!("no {} moves remaining", attempt.direction.name()),
            (_, Some(visit)) if self.rule.enters_again() => {
                format!("no better than before ({})", self.holds(history, visit))
            }
            (_, Some(visit)) => {
                let offered = self.rule.pay(
                    self.spent(history, attempt.from),
                    attempt.direction,
                    self.budget,
                );
                let better = offered.is_some_and(|spent| State::tag(spent) < history.tag(visit));
                format!(
                    "seen with {}{}",
                    self.holds(history, visit),
                    if better {
                        ", though this is better"
                    } else {
                        ""
                    }
                )
            }
            (_, None) => "seen".to_owned(),
        };
        (reason, None)
    }

    fn why_unreached(&self, _record: &Record, pos: Pos, sideways: u32) -> String {
        let (Spent { left, right }, budget) = (self.field.spent(pos, sideways), self.field.budget);
        let verdict = match self.affordable(pos, sideways) {
            true => format!(
                "within the budget, but {} misses it",
                self.config.algorithm.name
            ),
            false => format!("and the budget is {} and {}", budget.left, budget.right),
        };
        format!("its cheapest route needs {left} left and {right} right, {verdict}.")
    }
}
