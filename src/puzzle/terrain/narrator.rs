//! What is special in the picture and in the telling: costs in place of moves.

use super::rules::{NeverThatWay, TerrainRules, Variant};
use crate::grid::Pos;
use crate::messages::{Message, search, terrain as words};
use crate::scene::{Column, Sign};
use crate::search::{RawState, Strategy};
use crate::search_run::{Act, CodeText, Ending, Narrator, Painter};

impl Painter for TerrainRules {
    fn ground(&self, pos: Pos) -> Option<u8> {
        self.land.cost(pos)
    }
}

impl Narrator for TerrainRules {
    fn holds(&self, state: RawState) -> Message {
        words::total(state.tag)
    }

    fn refusal(&self, NeverThatWay(direction): NeverThatWay) -> Message {
        words::never_that_way(direction)
    }

    fn own_name(&self, sign: Sign) -> Option<Message> {
        (sign == Sign::Numbers).then_some(words::NUMBERS_ARE_COSTS)
    }

    fn conclusion(&self, ending: Ending) -> Message {
        words::exit_reached(ending.answer.unwrap_or(0), ending.moves)
    }

    fn taken(&self, state: RawState) -> Message {
        words::taken(self.land.cost(state.pos).unwrap_or(0), state.tag)
    }

    /// A stack and a heap have that column already.
    fn columns(&self, strategy: Strategy) -> Vec<Column> {
        let cost = Column::right(search::COST, 0);
        Vec::from_iter((strategy == Strategy::Queue).then_some(cost))
    }

    fn row(&self, strategy: Strategy, state: RawState) -> Vec<Message> {
        Vec::from_iter((strategy == Strategy::Queue).then(|| Message::verbatim(state.tag)))
    }

    fn can_happen(&self, act: Act) -> bool {
        act != Act::Refuse && act != Act::GiveUp
    }

    fn code(&self, strategy: Strategy, act: Act) -> Option<CodeText> {
        Some(match (act, self.variant, strategy) {
            (Act::Pop, _, Strategy::Queue) => CodeText::mistake(words::CODE_POP_OLDEST),
            (Act::Refuse, Variant::RightAndDown, _) => CodeText::mistake(words::CODE_NEVER_BACK),
            (Act::Wall, ..) => CodeText::right(search::CODE_EDGE),
            (Act::Change, ..) => CodeText::right(words::CODE_PAY),
            (Act::Finish, ..) => CodeText::right(words::CODE_EXIT),
            _ => return None,
        })
    }
}
