//! How a search of a maze is told: its narration, its queue, and why each move went as it did.

use super::Mark;
use super::key_set::{door_letter, key_letter};
use super::story::{KeysStory, keys_of};
use super::{Goal, KeySet, Rule};
use crate::grid::Pos;
use crate::text::count;
use crate::timeline::{Act, History, Move, Record, StateId, Verdict, Window, Words};

impl KeysStory {
    /// How many bits to print: the judge's six, or more if the map has later letters.
    fn mask_width(&self) -> usize {
        (32 - (self.maze.keys.bits() | self.maze.doors.bits()).leading_zeros() as usize).max(6)
    }

    /// The mask that a door is tested against in this move.
    fn keys_at_door(&self, history: &History, attempt: Move) -> KeySet {
        self.rule.at_door(
            keys_of(history, attempt.from),
            self.firsts.keys_taken(attempt.tried_at),
        )
    }

    /// The earlier visit that this algorithm takes for the same state.
    fn blocker(&self, history: &History, attempt: Move) -> Option<StateId> {
        let keys = match (keys_of(history, attempt.from), self.maze.mark(attempt.to)) {
            (keys, Some(Mark::Key(key))) => keys.with(key),
            (keys, _) => keys,
        };
        history
            .visits(attempt.to, attempt.tried_at)
            .find(|&visit| self.rule.table(keys_of(history, visit)) == self.rule.table(keys))
    }
}

impl Words for KeysStory {
    fn highlight(&self, history: &History, window: &Window) -> Option<String> {
        let pushed = window.pushed.start.max(1)..window.pushed.end.max(1);
        let firsts = self
            .firsts
            .among(pushed.clone())
            .map(|(state, mark)| match mark {
                Mark::Key(key) if self.rule == Rule::RestartOnKey => {
                    format!(
                        "Key {} taken at {}: every other state is dropped.",
                        key_letter(key),
                        history.pos(state)
                    )
                }
                Mark::Key(key) => format!(
                    "Key {} taken at {}: a new layer opens.",
                    key_letter(key),
                    history.pos(state)
                ),
                Mark::Door(key) => {
                    format!(
                        "Door {} passed at {} with {}.",
                        door_letter(key),
                        history.pos(state),
                        keys_of(history, state).in_words()
                    )
                }
                Mark::Start | Mark::Exit => String::new(),
            });
        let sentences: Vec<String> = firsts.collect();
        match self.layers.opened_by(pushed) {
            _ if !sentences.is_empty() => Some(sentences.join(" ")),
            [] => None,
            [(keys, state)] => Some(format!(
                "At {} a state comes to hold {}: a new layer opens.",
                history.pos(*state),
                keys.in_words()
            )),
            several => Some(format!(
                "{} new layers open, as states take keys that they lacked.",
                several.len()
            )),
        }
    }

    fn narrate(&self, history: &History, step: u64) -> String {
        match (step, history.level(step).len()) {
            (0, _) => format!(
                "The search starts at {} with {}.",
                self.maze.start,
                keys_of(history, 0).in_words()
            ),
            (_, 1) => format!("1 state is first reached in {}.", count(step, "move")),
            (_, states) => format!(
                "{states} states are first reached in {}.",
                count(step, "move")
            ),
        }
    }

    fn conclude(&self, record: &Record) -> String {
        let history = &record.history;
        let moves = count(history.steps() - 1, "move");
        match (self.firsts.goal, self.maze.goal) {
            (Some(_), Goal::EveryKey) => format!("Every key is held after {moves}."),
            (Some(state), Goal::Exit) => {
                format!(
                    "The exit at {} is reached in {moves}, with {}.",
                    history.pos(state),
                    keys_of(history, state).in_words()
                )
            }
            (Some(_), Goal::ExitCountingCells) => {
                format!("The exit is reached in {moves}; this judge counts the start's cell too.")
            }
            (None, Goal::EveryKey) => {
                format!("The queue runs dry after {moves}, and no state holds every key.")
            }
            (None, _) => format!("The queue runs dry after {moves}, and no exit was reached."),
        }
    }

    fn holds(&self, history: &History, state: StateId) -> String {
        keys_of(history, state).in_words()
    }

    fn queue_heading(&self) -> String {
        let letters: String = (0..self.mask_width() as u8).rev().map(key_letter).collect();
        format!("{letters}  keys")
    }

    fn queue_row(&self, history: &History, state: StateId) -> String {
        let keys = keys_of(history, state);
        format!(
            "{:0width$b}  {keys}",
            keys.bits(),
            width = self.mask_width()
        )
    }

    fn code(&self) -> Vec<(&'static str, Act, bool)> {
        self.rule.code(self.maze.goal)
    }

    fn tile_name(&self, pos: Pos) -> String {
        match self.maze.mark(pos) {
            Some(Mark::Key(key)) => format!("key {}", key_letter(key)),
            Some(Mark::Door(key)) => format!("door {}", door_letter(key)),
            Some(Mark::Exit) => "exit".to_owned(),
            _ if pos == self.maze.start => "start".to_owned(),
            _ => "floor".to_owned(),
        }
    }

    fn refusal(&self, history: &History, attempt: Move) -> Verdict {
        match self.maze.mark(attempt.to) {
            Some(Mark::Door(key)) if !self.keys_at_door(history, attempt).has(key) => {
                Verdict::Barred
            }
            _ if self.restarts_at(history, history.step_of(attempt.from) + 1)
                && self.blocker(history, attempt).is_none() =>
            {
                Verdict::Dropped
            }
            _ => Verdict::Seen,
        }
    }

    fn explain(
        &self,
        history: &History,
        attempt: Move,
        verdict: Verdict,
    ) -> (String, Option<String>) {
        let tile = self.tile_name(attempt.to);
        let reason = match (verdict, self.maze.mark(attempt.to)) {
            (Verdict::Taken(child), _) if history.tag(child) != history.tag(attempt.from) => {
                format!("taken, and {tile} with it")
            }
            (Verdict::Taken(_), Some(Mark::Door(_))) => format!("taken: {tile} opens"),
            (Verdict::Taken(_), _) => "taken".to_owned(),
            (Verdict::Barred, _) => format!("{tile} without its key"),
            (Verdict::Dropped, _) => "dropped by the restart".to_owned(),
            _ => match self
                .blocker(history, attempt)
                .map(|visit| (history.step_of(visit), keys_of(history, visit)))
            {
                Some((step, keys)) if keys == keys_of(history, attempt.from) => {
                    format!("seen with these keys (step {step})")
                }
                Some((step, keys)) => format!("seen with {} (step {step})", keys.in_words()),
                None => "seen".to_owned(),
            },
        };
        let Some(Mark::Door(key)) = self.maze.mark(attempt.to) else {
            return (reason, None);
        };
        let (mask, bit, width) = (
            self.keys_at_door(history, attempt).bits(),
            1u32 << key,
            self.mask_width(),
        );
        let moral = match mask & bit {
            0 => "zero",
            1 => "not zero",
            _ => "not zero, and not 1 either",
        };
        (
            reason,
            Some(format!(
                "{mask:0width$b} & {bit:0width$b} = {:0width$b}: {moral}",
                mask & bit
            )),
        )
    }

    fn why_unreached(&self, record: &Record, _pos: Pos, survey_step: u32) -> String {
        let last = record.history.steps() - 1;
        match (self.firsts.goal, self.rule) {
            (Some(_), _) if u64::from(survey_step) > last => {
                format!(
                    "it is at least {} away, and the search ends at step {last}.",
                    count(survey_step, "move")
                )
            }
            (Some(_), _) => {
                format!("doors bar the short ways, and the search ends at step {last}.")
            }
            (None, Rule::Bfs) => {
                "every way to it passes a door whose key no route can bring.".to_owned()
            }
            (None, _) => format!(
                "{} never brings the right key to the doors on the way.",
                self.config.algorithm.name
            ),
        }
    }
}
