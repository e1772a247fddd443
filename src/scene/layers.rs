//! Other pictures of the same moment, each of which can take the main map.

use super::cell_grid::CellGrid;
use super::cell_view::{Emblem, Hue};
use super::progress::Moment;
use crate::messages::Message;

/// It means the same in every run on one map, so that both sides of a comparison can show it.
pub type LayerId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub id: LayerId,
    /// Where that means something, and is known.
    pub status: Option<LayerStatus>,
    /// The layer from which a state first came into this one, and what it picked up to do so.
    pub entrance: Option<(LayerId, Emblem)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerStatus {
    NotYet,
    Waiting(u32),
    /// None of its states waits.
    Idle,
}

#[derive(Clone, Debug)]
pub struct TintedText {
    pub hue: Hue,
    pub text: Message,
}

/// The layers of a moment, in the order shown. There may be millions, so each is made when asked for.
pub trait LayerList {
    fn count(&self) -> usize;
    fn get(&self, index: usize) -> Layer;
    fn index_of(&self, layer: LayerId) -> Option<usize>;
}

impl LayerList for Vec<Layer> {
    fn count(&self) -> usize {
        self.len()
    }

    fn get(&self, index: usize) -> Layer {
        self[index]
    }

    fn index_of(&self, layer: LayerId) -> Option<usize> {
        self.iter().position(|other| other.id == layer)
    }
}

pub trait Layers {
    /// What the layers are, such as `Key sets`.
    fn title(&self) -> Message;
    /// What the main map shows while none is chosen.
    fn name_of_default(&self, at: Moment) -> TintedText;
    fn name(&self, layer: LayerId) -> TintedText;
    /// The word that names it on the command line.
    fn flag_value(&self, layer: LayerId) -> String;
    /// The layer that such a word names, if this map can have it.
    fn find(&self, flag_value: &str) -> Option<LayerId>;
    fn list(&self, at: Moment) -> Box<dyn LayerList + '_>;
    /// The one to keep in view while none is chosen.
    fn most_telling(&self, at: Moment) -> Option<LayerId>;
    /// How many there are in all that has been recorded.
    fn count(&self) -> usize;
    /// Whether the layer occurs anywhere in what has been recorded.
    fn has(&self, layer: LayerId) -> bool;
    /// The blocks of a small map must be a multiple of this many cells wide.
    fn finest_block(&self) -> usize;
    /// Paints a small map of a layer, which need not be prepared.
    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid);
}
