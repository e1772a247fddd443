//! What a search puzzle may add to its picture. Every method has a default.

use crate::grid::{BitGrid, Pos};
use crate::messages::Message;
use crate::scene::{Hue, Label, LayerId, Mark, Role};
use crate::search::{RawState, Rules, Tag};

/// The other pictures that a puzzle has of each moment.
pub struct Layering {
    /// What the layers are, such as `Key sets`.
    pub title: Message,
    /// What the main map shows while none is chosen.
    pub name_of_all: Message,
    pub kind: LayerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    /// A layer for each tag that occurs, which holds the states with that tag. The tag is its id.
    ByTag,
    /// That many heat maps of [`Painter::gauge`], each over all states, whose ids count from 0.
    /// One more layer follows them, of how often each cell is entered.
    Heat(u32),
}

/// How much a state has left of something.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gauge {
    pub remaining: u64,
    pub whole: u64,
}

pub trait Painter: Rules {
    /// Of the waves that have reached a cell the picture shows the newest, or else that whose tag is
    /// the lowest.
    const SHOWS_LOWEST_TAG: bool = false;

    fn layering(&self) -> Option<Layering> {
        None
    }

    /// The landmark on a cell. Only the exit and the [`Rules::special_cells`] may have one.
    fn mark(&self, pos: Pos) -> Option<Mark> {
        (self.exit() == Some(pos)).then_some(Mark::Exit)
    }

    /// The landmark that a state has come to. It is that of its cell, unless the state makes its own.
    fn mark_of(&self, state: RawState) -> Option<Mark> {
        self.mark(state.pos)
    }

    /// How many different landmarks states can make.
    fn kinds_of_own_marks(&self) -> usize {
        0
    }

    /// What is drawn as walls, where that is more than the rules keep every route from.
    fn drawn_walls(&self) -> &BitGrid {
        self.walls()
    }

    /// What it costs to enter a cell, where cells differ in that.
    fn ground(&self, _pos: Pos) -> Option<u8> {
        None
    }

    /// The look of a wall, once a wave has entered it.
    fn entered_wall(&self) -> Role {
        Role::Wall
    }

    /// Whether a landmark is mere floor to the states of a layer, as a key that they hold is.
    fn is_spent(&self, _mark: Mark, _layer: LayerId) -> bool {
        false
    }

    /// The number to show for a state whose route makes that many moves.
    fn label(&self, state: RawState, moves: impl FnOnce() -> u64) -> Label {
        Label::Number(self.cost(state, moves() as u32).into())
    }

    fn layer_name(&self, layer: LayerId) -> Message {
        Message::verbatim(layer)
    }

    /// The word for a layer on the command line.
    fn layer_flag(&self, layer: LayerId) -> String {
        layer.to_string()
    }

    fn find_layer(&self, flag_value: &str) -> Option<LayerId> {
        flag_value.parse().ok()
    }

    /// For [`LayerKind::Heat`].
    fn gauge(&self, _state: RawState, _layer: LayerId) -> Gauge {
        Gauge::default()
    }

    /// The colour of the wave of a tag, where the tags are not layers.
    fn hue(&self, _tag: Tag) -> Hue {
        Hue::Base
    }

    /// How the last picture shows floor that was never reached; a block of cells has no `pos`.
    /// `distance` is the moves to it when only walls count, unless they cut it off.
    fn unreached(&self, _pos: Option<Pos>, _distance: Option<u32>) -> Role {
        Role::Floor
    }
}
