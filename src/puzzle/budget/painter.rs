//! What is special in the picture of a budget: what remains of it, and the cells beyond it.

use super::rules::BudgetRules;
use crate::grid::Pos;
use crate::messages::{Message, budget as words};
use crate::scene::{Figure, Label, LayerId, Lettering, Role, Shade};
use crate::search::{RawState, Rules};
use crate::search_run::{Gauge, LayerKind, Layering, Painter};

/// The heat map of the moves that remain to the left. The other is of those to the right.
const LEFT_LAYER: LayerId = 0;
/// What `--layer` calls the two.
const LAYER_FLAGS: [&str; 2] = ["left", "right"];

static OUT_OF_BUDGET: Figure = Figure {
    name: words::OUT_OF_BUDGET,
    glyph: '$',
    lettering: Lettering::Always,
    stands_out: false,
    sprite: |_| Some(Shade::Dull),
};

impl Painter for BudgetRules {
    fn layering(&self) -> Option<Layering> {
        Some(Layering {
            title: words::HEAT_MAPS,
            name_of_all: words::CELLS_REACHED,
            kind: LayerKind::Heat(2),
        })
    }

    fn label(&self, state: RawState, _moves: impl FnOnce() -> u64) -> Label {
        let state = self.spell_out(state);
        Label::Pair([('L', state.left), ('R', state.right)])
    }

    fn layer_name(&self, layer: LayerId) -> Message {
        match layer {
            LEFT_LAYER => words::LEFT_REMAINING,
            _ => words::RIGHT_REMAINING,
        }
    }

    fn layer_flag(&self, layer: LayerId) -> String {
        LAYER_FLAGS[layer as usize].to_owned()
    }

    fn find_layer(&self, flag_value: &str) -> Option<LayerId> {
        (0..)
            .zip(LAYER_FLAGS)
            .find_map(|(layer, flag)| (flag == flag_value).then_some(layer))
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

    /// It is cut off, or missed by a mistake, or beyond the budget.
    fn unreached(&self, pos: Option<Pos>, sideways: Option<u32>) -> Role {
        match (pos, sideways) {
            (_, None) => Role::CutOff,
            (Some(pos), Some(sideways))
                if self.field.can_afford(self.field.spent(pos, sideways)) =>
            {
                Role::Missed
            }
            _ => Role::Figure(&OUT_OF_BUDGET),
        }
    }
}
