//! The layers of a program's search, which are those of its history at whole steps.

use crate::messages::Message;
use crate::scene::{CellGrid, LayerId, LayerList, Layers, Moment, TintedText};
use crate::search_run::{Painter, SearchRun};

pub struct AtWholeSteps<P: Painter>(pub SearchRun<P>);

/// The history knows nothing of a program's fine steps.
pub fn whole(at: Moment) -> Moment {
    Moment::at(at.step)
}

impl<P: Painter> Layers for AtWholeSteps<P> {
    fn title(&self) -> Message {
        self.0.title()
    }

    fn name_of_default(&self, at: Moment) -> TintedText {
        self.0.name_of_default(whole(at))
    }

    fn name(&self, layer: LayerId) -> TintedText {
        self.0.name(layer)
    }

    fn flag_value(&self, layer: LayerId) -> String {
        self.0.flag_value(layer)
    }

    fn find(&self, flag_value: &str) -> Option<LayerId> {
        self.0.find(flag_value)
    }

    fn list(&self, at: Moment) -> Box<dyn LayerList + '_> {
        self.0.list(whole(at))
    }

    fn most_telling(&self, at: Moment) -> Option<LayerId> {
        self.0.most_telling(whole(at))
    }

    fn count(&self) -> usize {
        self.0.count()
    }

    fn has(&self, layer: LayerId) -> bool {
        self.0.has(layer)
    }

    fn finest_block(&self) -> usize {
        self.0.finest_block()
    }

    fn paint_thumbnail(&self, at: Moment, layer: LayerId, cell_grid: &mut CellGrid) {
        self.0.paint_thumbnail(whole(at), layer, cell_grid);
    }
}
