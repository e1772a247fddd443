//! What is special in the telling of a budget: what each entry has left to spend.

use super::field::Budget;
use super::rules::{BudgetRules, Unaffordable, Variant};
use crate::messages::{Message, budget as words};
use crate::scene::{Column, Sentence, Sign};
use crate::search::{RawState, Rules, Strategy};
use crate::search_run::{Act, CodeText, Ending, Narrator, Unreached};

impl Narrator for BudgetRules {
    fn holds(&self, state: RawState) -> Message {
        let state = self.spell_out(state);
        words::remaining(state.left, state.right)
    }

    fn refusal(&self, Unaffordable(direction): Unaffordable) -> Message {
        match self.variant {
            Variant::ColumnWindow => words::OUTSIDE_THE_WINDOW,
            Variant::Right | Variant::SwapSides => words::no_moves_remaining(direction),
        }
    }

    fn own_name(&self, sign: Sign) -> Option<Message> {
        (sign == Sign::Numbers).then_some(words::NUMBERS_ARE_BUDGETS)
    }

    fn entries(&self, count: u64) -> Message {
        words::entries(count)
    }

    fn level(
        &self,
        strategy: Strategy,
        step: u64,
        first: RawState,
        count: u64,
    ) -> Option<Sentence> {
        let Budget { left, right } = self.budget;
        match strategy {
            Strategy::ZeroOne => Some(words::cheapest_routes(count, step).into()),
            _ if step == 0 => Some(Sentence::about(
                [first.pos],
                words::starts_at(first.pos, left, right),
            )),
            _ => None,
        }
    }

    fn conclusion(&self, ending: Ending) -> Message {
        let cells = ending.answer.unwrap_or(0);
        words::all_reached(cells, ending.entries - cells)
    }

    fn taken(&self, state: RawState) -> Message {
        words::taken_with(&self.holds(state))
    }

    fn seen(&self, offered: RawState, earlier: RawState, _when: &Message) -> Message {
        if offered.tag < earlier.tag {
            words::seen_though_better(&self.holds(earlier))
        } else {
            words::seen_with(&self.holds(earlier))
        }
    }

    fn why_unreached(&self, cell: &Unreached<'_, Unaffordable>) -> Option<Message> {
        let needed = self.field.spent(cell.pos, cell.distance);
        let budget = self.field.budget;
        Some(if self.field.can_afford(needed) {
            words::missed(needed.left, needed.right, cell.algorithm)
        } else {
            words::beyond_the_budget(needed.left, needed.right, budget.left, budget.right)
        })
    }

    fn columns(&self, _strategy: Strategy) -> Vec<Column> {
        vec![
            Column::right(words::LEFT_COLUMN, 6),
            Column::right(words::RIGHT_COLUMN, 5),
        ]
    }

    fn row(&self, _strategy: Strategy, state: RawState) -> Vec<Message> {
        let state = self.spell_out(state);
        vec![
            Message::verbatim(state.left),
            Message::verbatim(state.right),
        ]
    }

    fn can_happen(&self, act: Act) -> bool {
        act != Act::Finish
    }

    fn code(&self, strategy: Strategy, act: Act) -> Option<CodeText> {
        let right = CodeText::right;
        let mistake = CodeText::mistake;
        Some(match (act, self.variant, strategy) {
            (Act::Start, _, Strategy::ZeroOne) => right(words::CODE_START_ON_DEQUE),
            (Act::Start, Variant::SwapSides, _) => mistake(words::CODE_START_SWAPPED),
            (Act::Start, ..) => right(words::CODE_START),
            (Act::Pop, _, Strategy::ZeroOne) => return None,
            (Act::Pop, ..) => right(words::CODE_POP),
            (Act::Refuse, Variant::ColumnWindow, _) => mistake(words::CODE_OUT_OF_RANGE),
            (Act::Refuse, ..) => right(words::CODE_NO_MOVES),
            (Act::Change, Variant::ColumnWindow, _) => right(words::CODE_CHANGE_COLUMN),
            (Act::Change, ..) => right(words::CODE_PAY),
            (Act::Seen, _, Strategy::ReenteringQueue) => right(words::CODE_NO_BETTER),
            (Act::Seen, Variant::Right, Strategy::Queue) => mistake(words::CODE_SEEN),
            (Act::Push, _, Strategy::ZeroOne) => right(words::CODE_PUSH_BACK),
            (Act::Push, _, Strategy::SweepingQueue) => mistake(words::CODE_PUSH_AND_SWEEP),
            (Act::Push, _, Strategy::LeapingQueue) => mistake(words::CODE_PUSH_AND_LEAP),
            (Act::Push, _, Strategy::ReenteringQueue) => right(words::CODE_PUSH_BEST),
            (Act::PushFree, ..) => right(words::CODE_PUSH_FREE),
            (Act::GiveUp, ..) => right(words::CODE_EMPTY),
            (Act::Take | Act::Wall | Act::Seen | Act::Push | Act::Remark | Act::Finish, ..) => {
                return None;
            }
        })
    }
}
