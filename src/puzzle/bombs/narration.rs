//! What the narration and the side panes say about a second.

use super::rule::FUSE;
use super::run::BombsRun;
use super::tick::{Phase, Tick};
use crate::grid::Pos;
use crate::messages::{Message, bombs as words};
use crate::scene::{
    CodeLine, Column, Explanation, Moment, Note, Picture, Recording, Selection, Tone, WaitingList,
};

impl Explanation for BombsRun {
    fn narrate(&self, at: Moment) -> Message {
        let still = self.history.still(at);
        let second = still.second;
        let standing = still.snapshot.standing.count;
        let others = self.size().cells() - standing;
        if still.is_before_blast {
            return words::plants_nothing(second, standing);
        }
        match still.snapshot.tick.phase {
            Phase::Given if second == 0 => words::first_bombs(standing),
            Phase::Given if second == 1 => words::FUSES_BURN,
            Phase::Given => words::first_map_returns(second),
            Phase::Filled if at.part == Some(0) => words::explodes_nothing(second),
            Phase::Filled => words::fills_the_grid(second, others),
            Phase::Blast(_) => match still.snapshot.fired.as_ref().map_or(0, |fired| fired.count) {
                0 => words::none_left_to_explode(second - u64::from(FUSE)),
                fired => words::blast(fired, others, standing),
            },
            Phase::Stopped => words::HAS_STOPPED,
        }
    }

    fn part_name(&self, at: Moment) -> Message {
        match at.parts_done() {
            0 => words::WHOLE_SECOND,
            _ => words::planted_for(at.step + 1),
        }
    }

    fn answer(&self, at: Moment) -> Option<Message> {
        if self.progress().last != Some(at.step) || at.parts_done() > 0 {
            return None;
        }
        let snapshot = self.history.snapshot(at.step);
        Some(words::answer(match snapshot.tick.phase {
            Phase::Filled => self.size().cells(),
            _ => snapshot.standing.count,
        }))
    }

    fn inspect(&self, at: Moment, selection: Selection, _rows: usize) -> Vec<Note> {
        let Some(pos) = selection.cursor else {
            return Vec::new();
        };
        let still = self.history.still(at);
        let tick = &still.snapshot.tick;
        let now = still.grid_second();
        let mut notes = Vec::new();
        if let Some(fuse) = tick.fuse(pos) {
            notes.push(Note::new(
                Tone::Heading,
                words::bomb_heading(pos, still.burnt(fuse)),
            ));
            notes.push(lifetime(now, fuse));
            notes.extend(self.fate(pos, now, fuse));
            return notes;
        }
        notes.push(Note::new(Tone::Heading, words::empty_heading(pos)));
        if let Some(cause) = cleared_by(tick, pos) {
            notes.push(Note::new(Tone::Refused, words::was_cleared(now, &cause)));
            let fuse_before = self.history.snapshot(now - 1).tick.fuse(pos);
            notes.extend(fuse_before.map(|fuse| lifetime(now - 1, fuse)));
        } else if tick.phase == Phase::Stopped {
            notes.push(Note::new(Tone::Plain, words::NOTHING_IS_PLANTED));
        } else {
            notes.push(Note::new(Tone::Plain, words::NO_BOMB_HERE));
        }
        notes
    }

    /// The bombs that are due next, in reading order.
    fn waiting(&self, at: Moment, rows: usize) -> WaitingList {
        let still = self.history.still(at);
        let bombs = &still.snapshot.standing;
        let due = still.grid_second() + u64::from(still.snapshot.tick.standing_fuse());
        let planted = due - u64::from(FUSE);
        let row = |pos: Pos| {
            [pos.row as u64, pos.col as u64, planted]
                .map(Message::verbatim)
                .to_vec()
        };
        let mut columns = Column::of_position().to_vec();
        columns.push(Column::right(words::PLANTED, 8));
        WaitingList {
            title: words::due_title(due, bombs.count),
            columns,
            rows: bombs.bits.positions().take(rows).map(row).collect(),
        }
    }

    fn code(&self, at: Moment) -> Vec<CodeLine> {
        self.code_lines(at)
    }
}

impl BombsRun {
    /// What will become of the bomb at `pos`, which has that fuse at second `now`.
    fn fate(&self, pos: Pos, now: u64, fuse: u8) -> Option<Note> {
        (now + 1..=now + u64::from(fuse)).find_map(|second| {
            let cause = cleared_by(&self.history.get(second)?.tick, pos)?;
            Some(Note::new(
                Tone::Faint,
                words::will_be_cleared(second, &cause),
            ))
        })
    }
}

fn lifetime(now: u64, fuse: u8) -> Note {
    let due = now + u64::from(fuse);
    Note::new(Tone::Plain, words::lifetime(due - u64::from(FUSE), due))
}

/// What cleared `pos` in this tick's blast, if anything did.
fn cleared_by(tick: &Tick, pos: Pos) -> Option<Message> {
    let fired = tick.fired()?;
    if fired.get(pos) {
        return Some(words::ITS_OWN_BLAST);
    }
    let neighbours = fired.size().neighbours(pos);
    let bombs: Vec<Pos> = neighbours.filter(|&next| fired.get(next)).collect();
    match bombs.as_slice() {
        [] => None,
        [bomb] => Some(words::the_bomb_at(*bomb)),
        several => Some(words::the_bombs_at(several)),
    }
}
