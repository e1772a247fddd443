//! What is special in the picture of a budget: what remains of it, and the cells beyond it.

use super::rules::BudgetRules;
use crate::grid::Pos;
use crate::messages::{Message, budget as words};
use crate::scene::{Hue, Label, LayerId, Role, Shade, TintedText};
use crate::search::{RawState, Rules};
use crate::search_run::{Gauge, LayerKind, Layering, Leftovers, Painter};

/// The heat map of the moves that remain to the left. The other is of those to the right.
const LEFT_LAYER: LayerId = 0;

impl Painter for BudgetRules {
    const LEFTOVERS: Option<Leftovers> = Some(Leftovers {
        role: Role::Custom {
            glyph: '$',
            shade: Shade::Dull,
        },
        meaning: words::OUT_OF_BUDGET,
    });
    const LAYERING: Option<Layering> = Some(Layering {
        title: words::HEAT_MAPS,
        name_of_all: words::CELLS_REACHED,
        kind: LayerKind::Heat(2),
    });
    const LABELS: Message = words::NUMBERS_ARE_BUDGETS;

    fn label(&self, state: RawState, _moves: impl FnOnce() -> u64) -> Label {
        let state = self.spell_out(state);
        Label::LeftRight(Label::digits(state.left), Label::digits(state.right))
    }

    fn layer_name(&self, layer: LayerId) -> Vec<TintedText> {
        let text = match layer {
            LEFT_LAYER => words::LEFT_REMAINING,
            _ => words::RIGHT_REMAINING,
        };
        vec![TintedText {
            hue: Hue::Plain,
            text,
        }]
    }

    fn gauge(&self, state: RawState, layer: LayerId) -> Gauge {
        let state = self.spell_out(state);
        match layer {
            LEFT_LAYER => Gauge {
                remaining: state.left,
                whole: self.budget.left,
            },
            _ => Gauge {
                remaining: state.right,
                whole: self.budget.right,
            },
        }
    }

    fn is_within_reach(&self, pos: Pos, sideways: u32) -> bool {
        self.field.can_afford(self.field.spent(pos, sideways))
    }
}
