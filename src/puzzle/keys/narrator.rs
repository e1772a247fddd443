//! What is special in the telling of a maze: keys, doors and bit masks.

use super::key_set::{KeySet, door_letter, key_letter};
use super::maze::{Feature, Goal};
use super::rules::{KeysRules, Locked, Variant};
use crate::messages::{Message, keys as words, search};
use crate::scene::{Column, Mark, Sentence, Sign};
use crate::search::{Move, RawState, Strategy};
use crate::search_run::{Act, CodeText, Ending, Narrator, Unreached};

impl KeysRules {
    /// How many bits to print: the judge's six, or more if the map has later letters.
    fn mask_width(&self) -> usize {
        let letters = self.maze.keys.bits() | self.maze.doors.bits();
        (u32::BITS - letters.leading_zeros()).max(6) as usize
    }

    fn mask(&self, bits: u32) -> String {
        format!("{bits:0width$b}", width = self.mask_width())
    }
}

impl Narrator for KeysRules {
    fn holds(&self, state: RawState) -> Message {
        KeySet(state.tag).name()
    }

    fn has_holdings(&self) -> bool {
        self.maze.has_keys()
    }

    fn refusal(&self, Locked(key): Locked) -> Message {
        words::locked(door_letter(key))
    }

    fn own_name(&self, sign: Sign) -> Option<Message> {
        match sign {
            Sign::Gate => Some(words::DOOR),
            Sign::Item => Some(words::KEY),
            _ => None,
        }
    }

    fn landmarks(&self, strategy: Strategy, arrivals: &[(Mark, RawState)]) -> Vec<Sentence> {
        let mut keys = Vec::new();
        let mut sentences = Vec::new();
        for &(mark, state) in arrivals {
            match mark {
                Mark::Item(key) => keys.push((key.letter, state.pos)),
                Mark::Gate(door) => {
                    let text = words::door_passed(door.letter, state.pos, &self.holds(state));
                    sentences.push(Sentence::about([state.pos], text));
                }
                Mark::Start | Mark::Exit => {}
            }
        }
        keys.sort_unstable_by_key(|&(letter, _)| letter);
        let (letters, cells): (Vec<_>, Vec<_>) = keys.iter().copied().unzip();
        let text = match keys[..] {
            [] => return sentences,
            [(key, pos)] if strategy == Strategy::RestartingQueue => words::key_restarts(key, pos),
            [(key, pos)] => words::key_taken(key, pos),
            _ => words::keys_taken(&letters),
        };
        sentences.insert(0, Sentence::about(cells, text));
        sentences
    }

    fn blocked(&self, attempt: Move, Locked(key): Locked) -> Message {
        if self.maze.keys.has(key) {
            words::blocked(door_letter(key), attempt.to, &self.holds(attempt.from))
        } else {
            words::blocked_for_good(door_letter(key), attempt.to)
        }
    }

    fn conclusion(&self, ending: Ending) -> Message {
        let moves = ending.moves;
        match (ending.goal, self.maze.goal) {
            (Some(state), Goal::Exit) => search::exit_reached(state.pos, moves),
            (Some(_), Goal::ExitCountingCells) => words::exit_reached_counting_cells(moves),
            (Some(_), Goal::EveryKey) => words::every_key_held(moves),
            (None, Goal::Exit | Goal::ExitCountingCells) => search::no_exit_reached(moves),
            (None, Goal::EveryKey) => words::not_every_key_held(moves),
        }
    }

    fn working(&self, attempt: Move) -> Option<Message> {
        let Feature::Door(key) = self
            .maze
            .feature(attempt.to)
            .filter(|_| self.has_holdings())?
        else {
            return None;
        };
        let keys = self.keys_at_door(attempt).bits();
        let bit = 1 << key;
        let sentence = match keys & bit {
            0 => words::test_gives_zero,
            1 => words::test_gives_one,
            _ => words::test_gives_another_bit,
        };
        let test = sentence(&self.mask(keys), &self.mask(bit), &self.mask(keys & bit));
        Some(match self.variant {
            Variant::SharedKeys => words::test_of_shared_keys(&test),
            _ => test,
        })
    }

    fn why_unreached(&self, cell: &Unreached<'_, Locked>) -> Option<Message> {
        let (door, Locked(key)) = cell.refused.filter(|_| cell.is_exhausted)?;
        Some(if cell.is_mistake {
            words::key_never_brought(cell.algorithm, key_letter(key), door)
        } else {
            words::BEHIND_LOCKED_DOORS
        })
    }

    /// Beside costs and estimates there is no room for the mask.
    fn columns(&self, strategy: Strategy) -> Vec<Column> {
        let width = self.mask_width();
        let letters: String = (0..width as u8).rev().map(key_letter).collect();
        if strategy.takes_one_state_at_a_time() {
            return vec![Column::left(words::KEYS, 0)];
        }
        vec![
            Column::right(Message::verbatim(letters), width as u16 + 1),
            Column::left(words::KEYS, width as u16),
        ]
    }

    fn row(&self, strategy: Strategy, state: RawState) -> Vec<Message> {
        let keys = Message::verbatim(KeySet(state.tag));
        if strategy.takes_one_state_at_a_time() {
            return vec![keys];
        }
        vec![Message::verbatim(self.mask(state.tag)), keys]
    }

    fn can_happen(&self, act: Act) -> bool {
        match act {
            Act::Refuse => self.maze.has_doors(),
            Act::Change => self.maze.has_keys(),
            _ => true,
        }
    }

    fn code(&self, strategy: Strategy, act: Act) -> Option<CodeText> {
        let right = CodeText::right;
        let mistake = CodeText::mistake;
        Some(match (act, self.variant, strategy) {
            (Act::Refuse, Variant::SharedKeys, _) => mistake(words::CODE_DOOR_SHARED),
            (Act::Change, _, Strategy::RestartingQueue) => mistake(words::CODE_KEY_RESTARTS),
            (Act::Seen, Variant::ForgetKeys, _) => mistake(words::CODE_SEEN_CELL),
            (Act::Seen, Variant::CountKeys, _) => mistake(words::CODE_SEEN_COUNT),
            (Act::Finish, ..) => right(match self.maze.goal {
                Goal::Exit => words::CODE_EXIT,
                Goal::ExitCountingCells => words::CODE_EXIT_COUNTING_CELLS,
                Goal::EveryKey => words::CODE_EVERY_KEY,
            }),
            (Act::Refuse, ..) if !self.maze.has_keys() => right(words::CODE_DOOR_WITHOUT_KEYS),
            _ if !self.maze.has_keys() => return None,
            (Act::Wall | Act::Take | Act::PushFree | Act::Remark | Act::GiveUp, ..)
            | (Act::Pop, _, Strategy::Stack)
            | (Act::Pop | Act::Seen | Act::Push, _, Strategy::Heap(_)) => return None,
            (Act::Start, ..) => right(words::CODE_START),
            (Act::Pop, ..) => right(words::CODE_POP),
            (Act::Refuse, ..) => right(words::CODE_DOOR),
            (Act::Change, ..) => right(words::CODE_KEY),
            (Act::Seen, ..) => right(words::CODE_SEEN),
            (Act::Push, _, Strategy::Stack) => right(words::CODE_PUSH),
            (Act::Push, ..) => right(words::CODE_MARK_AND_PUSH),
        })
    }
}
