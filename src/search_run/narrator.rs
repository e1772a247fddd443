//! What a search puzzle says in its own words. Two methods are needed; the rest have defaults.

use crate::grid::Pos;
use crate::messages::{Message, search as words};
use crate::scene::{Column, Mark, Sentence, Sign};
use crate::search::{Move, RawState, Rules, Strategy};

/// What a line of pseudocode does, so that it can light up when that happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Start,
    Pop,
    /// A popped entry is not stale, so it is marked and expanded.
    Take,
    Wall,
    Refuse,
    /// The tag changes: something is picked up, or a move is paid for.
    Change,
    Seen,
    Push,
    /// What free moves lead to is pushed along with the entry that they start from.
    PushFree,
    /// A comment, which is never the current line.
    Remark,
    /// A goal is reached.
    Finish,
    /// Nothing waits any more.
    GiveUp,
}

pub struct CodeText {
    pub text: Message,
    pub is_mistake: bool,
}

impl CodeText {
    pub fn right(text: Message) -> Self {
        Self {
            text,
            is_mistake: false,
        }
    }

    pub fn mistake(text: Message) -> Self {
        Self {
            text,
            is_mistake: true,
        }
    }
}

/// How a search ends.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    /// `None` if nothing waits any more.
    pub goal: Option<RawState>,
    /// The moves to the goal, or else to the last level.
    pub moves: u64,
    /// How many entries were pushed.
    pub entries: u64,
    pub answer: Option<u64>,
    /// Where every cell is to be reached, the first that is not.
    pub left_out: Option<Pos>,
}

/// What is known of a cell that is never reached, though walls do not cut it off.
pub struct Unreached<'a, Refusal> {
    pub pos: Pos,
    /// The moves to it when only walls count, without the free ones.
    pub distance: u32,
    pub algorithm: &'a str,
    pub is_mistake: bool,
    /// Whether the search has gone on until nothing waits.
    pub is_exhausted: bool,
    /// The cell on the most direct way there that the rules keep the search from, and why.
    pub refused: Option<(Pos, Refusal)>,
}

pub trait Narrator: Rules {
    /// What a state holds, such as `keys ab`.
    fn holds(&self, state: RawState) -> Message;

    /// Whether a state on this map can hold anything. If not, it is spoken of as a mere cell.
    fn has_holdings(&self) -> bool {
        true
    }

    /// Such as `(3, 4) with key a`.
    fn describe(&self, state: RawState) -> Message {
        if self.has_holdings() {
            words::state(state.pos, &self.holds(state))
        } else {
            Message::verbatim(state.pos)
        }
    }

    /// Why the rules refuse a move, such as `door B without its key`.
    fn refusal(&self, refusal: Self::Refusal) -> Message;

    /// Its own word for something in the picture, such as `door` for a gate.
    fn own_name(&self, _sign: Sign) -> Option<Message> {
        None
    }

    /// That word, or else the usual one.
    fn name(&self, sign: Sign) -> Message {
        self.own_name(sign).unwrap_or_else(|| sign.usual_meaning())
    }

    /// Such as `door B`.
    fn name_of_mark(&self, mark: Mark) -> Message {
        let name = self.name(Sign::of_mark(mark));
        match mark.emblem() {
            Some(emblem) => words::lettered(&name, emblem.letter),
            None => name,
        }
    }

    /// That many of what the search pushes, such as `3 states`.
    fn entries(&self, count: u64) -> Message {
        words::states(count)
    }

    // The narration.

    /// A sentence of its own on a step that has reached `count` states, of which `first` is the
    /// first, in place of the usual one on the wave's width.
    fn level(
        &self,
        _strategy: Strategy,
        _step: u64,
        _first: RawState,
        _count: u64,
    ) -> Option<Sentence> {
        None
    }

    /// Sentences on the states of one step that are the first to reach marks of their kinds.
    fn landmarks(&self, _strategy: Strategy, _arrivals: &[(Mark, RawState)]) -> Vec<Sentence> {
        Vec::new()
    }

    /// A sentence on a move that the rules refuse.
    fn blocked(&self, attempt: Move, refusal: Self::Refusal) -> Message {
        words::blocked(attempt.to, &self.refusal(refusal))
    }

    fn conclusion(&self, ending: Ending) -> Message {
        match ending.goal {
            Some(state) => words::exit_reached(state.pos, ending.moves),
            None => words::no_exit_reached(ending.moves),
        }
    }

    // The inspector.

    /// A move that pushes a state, onto a cell where it has no other of its class.
    fn taken(&self, _state: RawState) -> Message {
        words::TAKEN
    }

    /// A move that offers a state, and is passed over for an `earlier` one marked `when`.
    fn seen(&self, offered: RawState, earlier: RawState, when: &Message) -> Message {
        if offered.tag == earlier.tag || !self.has_holdings() {
            words::seen(when)
        } else {
            words::seen_with(&self.holds(earlier), when)
        }
    }

    /// The sum by which the rules decide a move, to be shown below the verdict.
    fn working(&self, _attempt: Move) -> Option<Message> {
        None
    }

    /// A sentence on a cell that walls cut off from every start, or on a wall.
    fn why_walled_off(&self, pos: Pos) -> Message {
        if self.walls().get(pos) {
            words::IS_A_WALL
        } else {
            words::CUT_OFF_BY_WALLS
        }
    }

    /// A sentence of its own on a cell that is never reached, in place of the usual one.
    fn why_unreached(&self, _cell: &Unreached<'_, Self::Refusal>) -> Option<Message> {
        None
    }

    // The queue and the pseudocode.

    /// The columns that follow the cell's, and a stack's or a heap's own.
    fn columns(&self, _strategy: Strategy) -> Vec<Column> {
        vec![Column::left(words::HOLDS, 0)]
    }

    fn row(&self, _strategy: Strategy, state: RawState) -> Vec<Message> {
        vec![self.holds(state)]
    }

    /// Whether that can happen on this map at all. If not, the pseudocode has no line for it.
    fn can_happen(&self, _act: Act) -> bool {
        true
    }

    /// A line of its own for an act, in place of the strategy's.
    fn code(&self, _strategy: Strategy, _act: Act) -> Option<CodeText> {
        None
    }
}
