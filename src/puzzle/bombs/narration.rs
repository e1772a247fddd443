//! What the narration and the side panes say about a second.

use std::ops::RangeInclusive;

use super::rule::FUSE;
use super::run::BombsRun;
use super::still::Turn;
use super::tick::{Phase, Tick};
use crate::grid::{Pos, Size};
use crate::messages::{Message, bombs as words};
use crate::scene::{
    CodeLine, Cycle, Explanation, Moment, Note, NoteList, Output, Pane, Picture, Quiz, Recording,
    Selection, Sentence, Tone,
};

impl Explanation for BombsRun {
    fn narrate(&self, at: Moment, _selection: Selection) -> Vec<Sentence> {
        let still = self.still(at);
        if let Some(turn) = &still.turn {
            return vec![narrate_turn(turn, &still.snapshot.tick)];
        }
        let twin = self
            .twin_in_words(at.step)
            .filter(|_| at.parts_done() == 0 && !self.hides_future);
        [self.narrate_second(at)]
            .into_iter()
            .chain(twin)
            .map(Sentence::from)
            .collect()
    }

    fn part_name(&self, at: Moment) -> Message {
        match at.parts_done() {
            0 => words::WHOLE_SECOND,
            1 => words::planted_for(at.step + 1),
            parts => words::turn(parts - 1, self.parts(at.step) - 2),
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

    fn inspect(&self, at: Moment, selection: Selection, _rows: usize) -> NoteList {
        let Some(pos) = selection.cursor else {
            return NoteList::default();
        };
        let still = self.still(at);
        let tick = &still.snapshot.tick;
        let now = still.grid_second();
        let mut notes = Vec::new();
        if let Some(fuse) = tick.fuse(pos) {
            let left = still.burnt(pos, fuse);
            let due = still.second + u64::from(left);
            // Before its last fine step, a second may still clear the bomb.
            let next = at.step + 1;
            notes.push(lifetime(due));
            notes.extend(self.fate(pos, next..=due).filter(|_| !self.hides_future));
            return NoteList {
                title: words::bomb_heading(pos, left),
                notes,
            };
        }
        if let Some(cause) = cleared_by(tick, pos) {
            notes.push(Note::new(Tone::Refused, words::was_cleared(now, &cause)));
            let fuse_before = self.history.snapshot(now - 1).tick.fuse(pos);
            notes.extend(fuse_before.map(|fuse| lifetime(now - 1 + u64::from(fuse))));
        } else if tick.phase == Phase::Stopped {
            notes.push(Note::new(Tone::Plain, words::NOTHING_IS_PLANTED));
        } else {
            notes.push(Note::new(Tone::Plain, words::NO_BOMB_HERE));
        }
        NoteList {
            title: words::empty_heading(pos),
            notes,
        }
    }

    fn code(&self, at: Moment) -> Vec<CodeLine> {
        self.code_lines(at)
    }

    fn panes(&self, has_fine_steps: bool) -> Vec<Pane> {
        if self.hides_future {
            // The other two show, or speak of, later seconds.
            vec![Pane::Code]
        } else if has_fine_steps {
            vec![Pane::Code, Pane::Cycle, Pane::Output]
        } else {
            vec![Pane::Cycle, Pane::Output, Pane::Code]
        }
    }

    fn quiz(&self) -> Option<&dyn Quiz> {
        Some(self)
    }

    fn cycle(&self, at: Moment) -> Cycle {
        self.cycle_at(at)
    }

    fn output(&self, at: Moment, room: Size) -> Output {
        self.output_at(at, room)
    }
}

impl BombsRun {
    fn narrate_second(&self, at: Moment) -> Message {
        let still = self.still(at);
        let second = still.second;
        let standing = still.snapshot.standing.count;
        let others = self.size().cells() - standing;
        if still.is_before_blast {
            return words::plants_nothing(second, standing);
        }
        match still.snapshot.tick.phase {
            Phase::Given if second == 0 => words::first_bombs(standing),
            Phase::Given if second == 1 => words::NOTHING_HAPPENS,
            Phase::Given => words::first_map_returns(second),
            Phase::Filled if at.part == Some(0) => words::explodes_nothing(second),
            Phase::Filled if others == 0 => words::is_full_already(second),
            Phase::Filled => words::fills_the_grid(second, others),
            Phase::Blast(_) => match still.snapshot.fired.as_ref().map_or(0, |fired| fired.count) {
                0 => words::none_left_to_explode(second - u64::from(FUSE)),
                fired => words::blast(fired, others, standing),
            },
            Phase::Stopped => words::HAS_STOPPED,
        }
    }

    /// What will become of the bomb at `pos`, in one of those seconds.
    fn fate(&self, pos: Pos, mut seconds: RangeInclusive<u64>) -> Option<Note> {
        seconds.find_map(|second| {
            let cause = cleared_by(&self.history.get(second)?.tick, pos)?;
            Some(Note::new(
                Tone::Faint,
                words::will_be_cleared(second, &cause),
            ))
        })
    }
}

fn narrate_turn(turn: &Turn, tick: &Tick) -> Sentence {
    let Turn { number, pos, .. } = *turn;
    let has_fired = |pos: &Pos| tick.fired().is_some_and(|fired| fired.get(*pos));
    let mut neighbours = tick.standing.size().neighbours(pos);
    match neighbours.find(has_fired).filter(|_| !has_fired(&pos)) {
        Some(bomb) => Sentence::about([pos, bomb], words::turn_is_lost(number, pos, bomb)),
        None => Sentence::about([pos], words::turn_explodes(number, pos)),
    }
}

fn lifetime(due: u64) -> Note {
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
