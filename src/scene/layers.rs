//! Other pictures of the same moment, each of which can take the main map.

use super::cell_grid::CellGrid;
use super::cell_view::Hue;
use super::progress::Moment;
use crate::messages::Message;

/// The most cell views along a side of a layer's small map.
pub const THUMBNAIL_SIDE: usize = 32;

/// It means the same in every run on one map, so that both sides of a comparison can show it.
pub type LayerId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub id: LayerId,
    /// How many of the waiting states lie in it, where that means something.
    pub waiting: Option<u32>,
}

/// A piece of a layer's name.
#[derive(Clone, Debug)]
pub struct TintedText {
    pub hue: Hue,
    pub text: Message,
}

pub trait Layers {
    /// What the layers are, such as `Key sets`.
    fn title(&self) -> Message;
    /// What the main map shows while none is chosen.
    fn name_of_all(&self) -> Message;
    fn name(&self, layer: LayerId) -> Vec<TintedText>;
    /// The layers so far, those with states waiting first.
    fn list(&self, at: Moment) -> Vec<Layer>;
    /// Whether the layer occurs anywhere in what has been recorded.
    fn has(&self, layer: LayerId) -> bool;
    /// Paints a layer no larger than [`THUMBNAIL_SIDE`]; it need not be prepared.
    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid);
}
