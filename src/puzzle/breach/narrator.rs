//! What is special in the telling: the walls that a route has broken.

use super::rules::{BreachRules, NoBreaksLeft, Variant};
use crate::messages::{Message, breach as words, search};
use crate::scene::{Column, Mark, Sentence, Sign};
use crate::search::{RawState, Strategy};
use crate::search_run::{Act, CodeText, Ending, Narrator};

impl Narrator for BreachRules {
    fn holds(&self, state: RawState) -> Message {
        words::broken(state.tag)
    }

    fn refusal(&self, _: NoBreaksLeft) -> Message {
        words::NO_BREAKS_LEFT
    }

    fn own_name(&self, sign: Sign) -> Option<Message> {
        (sign == Sign::Item).then_some(words::BREAK)
    }

    fn landmarks(&self, _strategy: Strategy, arrivals: &[(Mark, RawState)]) -> Vec<Sentence> {
        let tell = |&(_, state): &(Mark, RawState)| {
            let text = words::wall_broken(state.pos, state.tag, self.fort.breaks);
            Sentence::about([state.pos], text)
        };
        arrivals.iter().map(tell).collect()
    }

    fn conclusion(&self, ending: Ending) -> Message {
        match (ending.goal, self.fort.counts_cells) {
            (Some(goal), true) => words::exit_reached_counting_cells(ending.moves, goal.tag),
            (Some(goal), false) => words::exit_reached(ending.moves, goal.tag),
            (None, _) => search::no_exit_reached(ending.moves),
        }
    }

    fn taken(&self, state: RawState) -> Message {
        if self.fort.walls.get(state.pos) {
            words::taken_through_a_wall(state.tag, self.fort.breaks)
        } else {
            search::TAKEN
        }
    }

    fn columns(&self, _strategy: Strategy) -> Vec<Column> {
        vec![Column::right(words::BROKEN_COLUMN, 0)]
    }

    fn row(&self, _strategy: Strategy, state: RawState) -> Vec<Message> {
        vec![Message::verbatim(state.tag)]
    }

    fn code(&self, strategy: Strategy, act: Act) -> Option<CodeText> {
        let right = CodeText::right;
        Some(match (act, self.variant, strategy) {
            (Act::Seen, Variant::ForgetWalls, _) => CodeText::mistake(search::CODE_SEEN),
            (Act::Start, ..) => right(words::CODE_START),
            (Act::Wall, ..) => right(search::CODE_EDGE),
            (Act::Refuse, ..) => right(words::CODE_NO_BREAKS),
            (Act::Change, ..) => right(words::CODE_BREAK),
            (Act::Pop, _, Strategy::Queue) => right(words::CODE_POP),
            (Act::Seen, _, Strategy::Queue | Strategy::Stack) => right(words::CODE_SEEN),
            (Act::Finish, ..) if self.fort.counts_cells => right(words::CODE_EXIT_COUNTING_CELLS),
            _ => return None,
        })
    }
}
