//! What is special in the telling: days, and fruit in place of floor and walls.

use super::painter::COLOURS;
use super::rules::{NotUnripe, SpreadRules, Variant};
use crate::grid::Pos;
use crate::messages::{Message, spread as words};
use crate::scene::{Role, Sentence, Sign};
use crate::search::{Move, RawState, Strategy};
use crate::search_run::{Act, CodeText, Ending, Narrator, Painter, Unreached};

impl Narrator for SpreadRules {
    fn holds(&self, state: RawState) -> Message {
        words::wave_from(self.tray.source(state.tag))
    }

    fn has_holdings(&self) -> bool {
        false
    }

    fn refusal(&self, refusal: NotUnripe) -> Message {
        match refusal {
            NotUnripe::FromTheStart => words::RIPE_FROM_THE_START,
            NotUnripe::Flooded(source) => words::flooded_before(self.tray.source(source)),
        }
    }

    fn own_name(&self, sign: Sign) -> Option<Message> {
        let sources = self.tray.sources.len() as u32;
        Some(match sign {
            Sign::Role(Role::Floor) => words::UNRIPE,
            Sign::Role(Role::Wall) => words::EMPTY,
            Sign::Start => words::RIPE,
            Sign::Numbers => words::NUMBERS_ARE_DAYS,
            Sign::Wave(hue) if sources <= COLOURS / 2 => {
                let source = (0..sources).find(|&source| self.hue(source) == hue)?;
                words::wave_from(self.tray.source(source))
            }
            Sign::Wave(_) => words::WAVES,
            _ => return None,
        })
    }

    fn entries(&self, count: u64) -> Message {
        words::cells(count)
    }

    fn level(
        &self,
        _strategy: Strategy,
        day: u64,
        _first: RawState,
        count: u64,
    ) -> Option<Sentence> {
        Some(match day {
            0 => words::starts_from(count).into(),
            _ => words::ripen_on(day, count).into(),
        })
    }

    fn blocked(&self, attempt: Move, refusal: NotUnripe) -> Message {
        match refusal {
            NotUnripe::FromTheStart => words::blocked(attempt.to),
            NotUnripe::Flooded(_) => words::blocked_by_a_flood(attempt.to),
        }
    }

    fn conclusion(&self, ending: Ending) -> Message {
        match (ending.left_out, self.still_unripe(ending.entries)) {
            (Some(pos), 1) => words::one_never_ripens(pos),
            (Some(pos), cells) => words::some_never_ripen(cells, pos),
            (None, _) if self.tray.unripe == 0 => words::NONE_IS_UNRIPE,
            (None, _) => words::all_ripe(ending.answer.unwrap_or(0)),
        }
    }

    fn taken(&self, state: RawState) -> Message {
        words::ripened(&self.holds(state))
    }

    fn why_walled_off(&self, pos: Pos) -> Message {
        match self.variant {
            _ if self.tray.empty.get(pos) => words::IS_EMPTY,
            Variant::OneSource if self.tray.ripe.get(pos) => words::NEVER_PUSHED,
            Variant::OneSource => words::CUT_OFF_FROM_THE_FIRST,
            Variant::Right | Variant::SourceBySource => words::CUT_OFF,
        }
    }

    fn why_unreached(&self, cell: &Unreached<'_, NotUnripe>) -> Option<Message> {
        Some(self.why_walled_off(cell.pos))
    }

    fn can_happen(&self, act: Act) -> bool {
        match act {
            Act::Refuse => self.variant != Variant::Right,
            Act::Change | Act::Finish => false,
            _ => true,
        }
    }

    fn code(&self, _strategy: Strategy, act: Act) -> Option<CodeText> {
        let right = CodeText::right;
        Some(match (act, self.variant) {
            (Act::Start, Variant::Right) => right(words::CODE_START),
            (Act::Start, Variant::OneSource) => CodeText::mistake(words::CODE_START_FIRST),
            (Act::Start, Variant::SourceBySource) => CodeText::mistake(words::CODE_START_EACH),
            (Act::Wall, _) => right(words::CODE_EMPTY_CELL),
            (Act::Refuse, _) => right(words::CODE_RIPE_BEFORE),
            (Act::Seen, _) => right(words::CODE_RIPE),
            (Act::Push, _) => right(words::CODE_RIPEN),
            (Act::GiveUp, _) => right(words::CODE_END),
            _ => return None,
        })
    }
}
