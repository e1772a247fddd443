//! How the grid comes round again, and what the judge expects of it.

use super::board::GLYPHS;
use super::history::CYCLE_SECONDS;
use super::rule::Rule;
use super::run::BombsRun;
use crate::grid::{Pos, Size};
use crate::messages::{Message, bombs as words};
use crate::scene::{Cycle, CycleStep, Moment, Output, Recording};

/// The right simulation repeats after this many seconds.
const PERIOD: u64 = 4;

impl BombsRun {
    pub(super) fn cycle_at(&self, at: Moment) -> Cycle {
        let now = self.history.twin(at.step).unwrap_or(at.step);
        let step = |second: u64| {
            let twin = self.history.twin(second);
            let captions = match (twin, second.checked_sub(PERIOD)) {
                (Some(twin), _) => vec![
                    words::second_equals(second, twin),
                    words::equals(second, twin),
                ],
                (None, Some(earlier)) => vec![
                    words::second_differs(second, earlier),
                    words::differs(second, earlier),
                ],
                (None, None) => vec![words::second(second)],
            };
            CycleStep {
                step: second,
                captions,
                is_current: second == at.step
                    || (second == now && !CYCLE_SECONDS.contains(&at.step)),
            }
        };
        let recorded = self.progress().recorded;
        let seconds = CYCLE_SECONDS
            .into_iter()
            .filter(|&second| second <= recorded);
        Cycle {
            title: words::CYCLE_TITLE,
            steps: seconds.map(step).collect(),
        }
    }

    pub(super) fn output_at(&self, at: Moment, room: Size) -> Output {
        let tick = &self.history.snapshot(at.step).tick;
        let size = self.history.size();
        let glyph =
            |row, col| char::from(GLYPHS[usize::from(tick.fuse(Pos::new(row, col)).is_some())]);
        let row = |row| {
            (0..size.cols.min(room.cols))
                .map(|col| glyph(row, col))
                .collect()
        };
        let title = match self.rule {
            Rule::Simulate => words::expected_output(at.step),
            _ => words::own_output(&self.info().name, at.step),
        };
        Output {
            title,
            rows: (0..size.rows.min(room.rows)).map(row).collect(),
            blank: GLYPHS[0].into(),
            remarks: self.remarks(at.step),
        }
    }

    /// Such as `Second 7 is second 3.`
    pub(super) fn twin_in_words(&self, second: u64) -> Option<Message> {
        Some(words::is_second(second, self.history.twin(second)?))
    }

    fn remarks(&self, second: u64) -> Vec<Message> {
        let mut remarks: Vec<Message> = self.twin_in_words(second).into_iter().collect();
        if self.rule == Rule::Simulate {
            remarks.push(words::REPEATS);
        }
        if let Some(last) = self.progress().last.filter(|&last| last != second)
            && self.rule == Rule::Simulate
            && let Some(twin) = self.history.twin(last)
        {
            remarks.push(words::asks_for(last, twin));
        }
        remarks
    }
}
