//! The key sets that occur in a search, each as a layer of the map.

use std::collections::HashMap;

use super::KeySet;
use super::bfs::Held;
use crate::grid::{Pos, Region, Size};
use crate::scene::{Layer, THUMBNAIL_SIDE};
use crate::timeline::{Earliest, History, StateId, Window};

const NEVER: StateId = StateId::MAX;

/// The layer on the main map, at full detail.
struct Detail {
    layer: u32,
    first_visits: Earliest,
}

pub struct LayerLog {
    /// By layer: its key set and its first state.
    opened: Vec<(KeySet, StateId)>,
    layer_of: HashMap<u32, u32>,
    /// By layer, a coarse grid of the earliest state in each block: enough for a small map,
    /// and of a fixed size however large the maze is.
    sketches: Vec<StateId>,
    sketch_size: Size,
    shift: u32,
    detail: Option<Detail>,
}

impl LayerLog {
    pub fn new(size: Size) -> Self {
        let shift = size
            .rows
            .max(size.cols)
            .div_ceil(THUMBNAIL_SIDE)
            .next_power_of_two()
            .ilog2();
        let sketch_size = size.in_blocks(1 << shift);
        Self {
            opened: Vec::new(),
            layer_of: HashMap::new(),
            sketches: Vec::new(),
            sketch_size,
            shift,
            detail: None,
        }
    }

    pub fn note(&mut self, state: StateId, pos: Pos, held: Held) {
        let cells = self.sketch_size.cells();
        if held.layer as usize == self.opened.len() {
            self.opened.push((held.keys, state));
            self.layer_of.insert(held.keys.bits(), held.layer);
            self.sketches.resize(self.opened.len() * cells, NEVER);
        }
        let block = self
            .sketch_size
            .index(Pos::new(pos.row >> self.shift, pos.col >> self.shift));
        let earliest = &mut self.sketches[held.layer as usize * cells + block];
        *earliest = state.min(*earliest);
        if let Some(detail) = &mut self.detail
            && detail.layer == held.keys.bits()
        {
            detail.first_visits.insert(pos, state);
        }
    }

    /// One pass over the history, so that every later frame of this layer is cheap.
    pub fn prepare(&mut self, history: &History, layer: Option<u32>) {
        if self.detail.as_ref().map(|detail| detail.layer) == layer {
            return;
        }
        self.detail = layer.map(|layer| {
            let (keys, first) = self.opened[self.layer_of[&layer] as usize];
            let mut first_visits = Earliest::new(history.size());
            for (state, _) in (first..)
                .zip(history.tags(first..history.len()))
                .filter(|&(_, &tag)| tag == keys.bits())
            {
                first_visits.insert(history.pos(state), state);
            }
            Detail {
                layer,
                first_visits,
            }
        });
    }

    pub fn keys(&self, layer: u32) -> KeySet {
        KeySet(layer)
    }

    pub fn detail(&self, layer: u32) -> Option<&Earliest> {
        self.detail
            .as_ref()
            .filter(|detail| detail.layer == layer)
            .map(|detail| &detail.first_visits)
    }

    pub fn earliest_in_sketch(&self, layer: u32, region: Region) -> Option<StateId> {
        let sketch = &self.sketches[self.layer_of[&layer] as usize * self.sketch_size.cells()..];
        region
            .in_blocks(self.shift)
            .positions()
            .map(|block| sketch[self.sketch_size.index(block)])
            .min()
    }

    /// The layers whose first state is among `states`.
    pub fn opened_by(&self, states: std::ops::Range<StateId>) -> &[(KeySet, StateId)] {
        let before = |end: StateId| self.opened.partition_point(|&(_, first)| first < end);
        &self.opened[before(states.start)..before(states.end)]
    }

    /// The layers reached so far, those with states waiting first.
    pub fn list(&self, history: &History, window: &Window) -> Vec<Layer> {
        let mut waiting = vec![0; self.opened_by(0..window.end()).len()];
        // Children follow their parents, so a frontier is made of long runs of one key set.
        for run in history.tags(window.waiting.clone()).chunk_by(|a, b| a == b) {
            waiting[self.layer_of[&run[0]] as usize] += run.len() as u32;
        }
        let layers = self
            .opened
            .iter()
            .map(|(keys, _)| keys.bits())
            .zip(waiting)
            .map(|(id, waiting)| Layer {
                id,
                waiting: Some(waiting),
            });
        let (mut active, idle): (Vec<_>, Vec<_>) =
            layers.partition(|layer| layer.waiting > Some(0));
        active.extend(idle);
        active
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.sketches.as_slice()) + 32 * self.opened.len()
    }
}
