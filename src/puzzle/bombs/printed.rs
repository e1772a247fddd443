//! The grids that a user's program prints, second by second, held to the right ones.

use std::sync::Arc;

use super::board::{BOMB, Board, GLYPHS};
use super::rule::Rule;
use super::snapshot::CellSet;
use super::tick::Tick;
use crate::audit::Outcome;
use crate::grid::{BitGrid, Grid, Pos, Size};
use crate::messages::{Message, bombs as words};
use crate::program_run::{conclusion_of, summary_of};
use crate::scene::{Fault, FaultKind, Finding, Moment, Note, Sentence, SourceFile, Tone};

pub struct PrintedSeconds {
    pub file: SourceFile,
    pub board: Board,
    /// In order. The first is second 0, which is the map itself.
    pub seconds: Vec<PrintedSecond>,
    pub finding: Finding,
}

pub struct PrintedSecond {
    pub outcome: Outcome,
    pub right: Tick,
    /// `None` if the output is no grid of the map's size.
    pub bombs: Option<CellSet>,
    /// The cells in which that grid is wrong.
    pub wrong: BitGrid,
}

impl PrintedSeconds {
    pub fn new(board: &Board, file: SourceFile, mut outcomes: Vec<(u64, Outcome)>) -> Self {
        let mut simulation = board.simulation(Rule::Simulate);
        if outcomes.first().is_none_or(|&(second, _)| second > 0) {
            let given = simulation.clone().skip_to(0, &mut |_| {});
            outcomes.insert(0, (0, Outcome::Printed(given.to_string())));
        }
        let seconds: Vec<_> = outcomes
            .into_iter()
            .map(|(second, outcome)| {
                PrintedSecond::new(simulation.skip_to(second, &mut |_| {}), outcome)
            })
            .collect();
        Self {
            finding: finding_of(&seconds, board.seconds()),
            board: board.clone(),
            file,
            seconds,
        }
    }

    /// `None` if the program was not run for that second.
    pub fn second(&self, second: u64) -> Option<&PrintedSecond> {
        let place = self
            .seconds
            .binary_search_by_key(&second, |printed| printed.right.second());
        Some(&self.seconds[place.ok()?])
    }
}

impl PrintedSecond {
    fn new(right: Tick, outcome: Outcome) -> Self {
        let right_bombs = right.bombs();
        let size = right_bombs.size();
        let bombs = match &outcome {
            Outcome::Printed(output) => read_grid(output, size),
            _ => None,
        };
        let wrong = bombs.as_ref().map(|bombs| bombs.xor(&right_bombs));
        Self {
            wrong: wrong.unwrap_or(BitGrid::empty(size)),
            bombs: bombs.map(|bombs| CellSet::of(&Arc::new(bombs))),
            outcome,
            right,
        }
    }

    pub fn is_right(&self) -> bool {
        self.bombs.is_some() && self.wrong.is_empty()
    }

    /// What the program has made of this second.
    pub fn sentence(&self) -> Sentence {
        let second = self.right.second();
        match (self.wrong.positions().next(), conclusion_of(&self.outcome)) {
            (_, Some(ending)) => words::asked_for(second, &ending).into(),
            (Some(pos), None) => Sentence::about(
                [pos],
                words::prints_wrong_cells(second, self.wrong.count(), &self.wrong_cell(pos)),
            ),
            (None, None) if self.bombs.is_none() => {
                words::prints_no_grid(second, self.wrong.size()).into()
            }
            (None, None) => words::prints_the_right_grid(second).into(),
        }
    }

    /// What the rules say of a cell that is wrong.
    pub fn wrong_cell(&self, pos: Pos) -> Message {
        let mut around = [pos].into_iter().chain(self.wrong.size().neighbours(pos));
        let bomb = (self.right.fired()).and_then(|fired| around.find(|&near| fired.get(near)));
        match (self.right.fuse(pos), bomb) {
            (Some(_), _) => words::should_hold_a_bomb(pos),
            (None, Some(bomb)) => words::should_be_cleared(pos, bomb),
            (None, None) => words::should_be_empty(pos),
        }
    }
}

/// A judge forgives blank space at the ends of the lines, and nothing else.
fn read_grid(output: &str, size: Size) -> Option<BitGrid> {
    let rows = output.trim_ascii_end().lines().map(str::trim_ascii_end);
    let is_row = |row: &str| row.len() == size.cols && row.bytes().all(|it| GLYPHS.contains(&it));
    let is_grid = rows.clone().count() == size.rows && rows.clone().all(is_row);
    let tiles = is_grid.then(|| Grid::from_cells(size, rows.flat_map(str::bytes).collect()))?;
    Some(BitGrid::matching(&tiles, |glyph| glyph == BOMB))
}

/// `asked` is the second that the map asks for.
fn finding_of(seconds: &[PrintedSecond], asked: u64) -> Finding {
    let first_wrong = seconds.iter().find(|second| !second.is_right());
    let is_in_time = |second: &&PrintedSecond| !matches!(second.outcome, Outcome::TooSlow(_));
    let fault = first_wrong.filter(is_in_time).map(|wrong| Fault {
        kind: FaultKind::WrongSecond,
        line: None,
        from: None,
        to: wrong.wrong.positions().next().map(Into::into),
        at: Moment::at(wrong.right.second()),
        explanation: vec![wrong.sentence()],
    });
    let summary = match first_wrong {
        Some(wrong) if matches!(wrong.outcome, Outcome::Printed(_)) => {
            Note::new(Tone::Refused, words::wrong_at(wrong.right.second()))
        }
        Some(wrong) => Note::new(
            Tone::Refused,
            summary_of(&wrong.outcome, &Message::default()),
        ),
        None => Note::new(Tone::Taken, words::right_at(asked)),
    };
    let last = first_wrong.or(seconds.last());
    Finding {
        has_failed: first_wrong.is_some(),
        summary,
        conclusion: last.map(|it| it.sentence().text).into_iter().collect(),
        fault,
        has_unseen_work: false,
    }
}
