//! The layers of tags, in the order in which their pane lists them at one moment.

use rustc_hash::FxHashMap;

use super::tag_layers::TagLayers;
use super::waves::MOST_RUNS;
use crate::history::Snapshot;
use crate::scene::{Layer, LayerId, LayerList, LayerStatus};
use crate::search::Tag;

/// A stack can hold most of a search. Of a deeper one than this, the layers show no counts.
const DEEPEST_COUNTED: u32 = 1 << 14;

/// A few layers are all listed, in the order in which they open. Of a crowd, only those so far
/// are: the followed one, then those with entries waiting, then the rest.
pub struct TagLayerList<'a> {
    layers: &'a TagLayers,
    /// How many have opened by this moment, and how many are listed.
    opened: usize,
    listed: usize,
    /// How many entries wait in each, where that is known.
    waiting: Option<FxHashMap<Tag, u32>>,
    /// The places of those that come first, in rising order.
    ahead: Vec<usize>,
    /// The index among those of the one that comes before them all.
    leader: usize,
}

impl<'a> TagLayerList<'a> {
    pub fn new(layers: &'a TagLayers, snapshot: &Snapshot<'_>, followed: Option<Tag>) -> Self {
        let opened = layers.opened_by(0..snapshot.end()).len();
        let mut list = Self {
            layers,
            opened,
            listed: layers.all().len(),
            waiting: count_waiting(snapshot).filter(|_| !snapshot.is_final),
            ahead: Vec::new(),
            leader: 0,
        };
        if layers.is_crowded() {
            let waiting = list
                .waiting
                .iter()
                .flat_map(|counts| counts.keys().copied());
            list.ahead = waiting
                .chain(followed)
                .filter_map(|tag| layers.place(tag))
                .collect();
            list.ahead.sort_unstable();
            list.ahead.dedup();
            let followed = followed.and_then(|tag| layers.place(tag));
            list.leader = followed.map_or(0, |place| list.ahead.partition_point(|&it| it < place));
            list.hide_future();
        }
        list
    }

    /// Leaves out those that are still to open.
    pub fn hide_future(&mut self) {
        self.listed = self.opened;
    }

    fn place_at(&self, index: usize) -> usize {
        let Some(among_the_rest) = index.checked_sub(self.ahead.len()) else {
            return self.ahead[match index {
                0 => self.leader,
                _ if index <= self.leader => index - 1,
                _ => index,
            }];
        };
        let skip = |place, &ahead: &usize| place + usize::from(ahead <= place);
        self.ahead.iter().fold(among_the_rest, skip)
    }
}

impl LayerList for TagLayerList<'_> {
    fn count(&self) -> usize {
        self.listed
    }

    fn get(&self, index: usize) -> Layer {
        let place = self.place_at(index);
        let layer = &self.layers.all()[place];
        let status = |waiting: &FxHashMap<Tag, u32>| match waiting.get(&layer.tag) {
            _ if place >= self.opened => LayerStatus::NotYet,
            None => LayerStatus::Idle,
            Some(&states) => LayerStatus::Waiting(states),
        };
        Layer {
            id: layer.tag,
            status: self.waiting.as_ref().map(status),
            entrance: layer.entrance,
        }
    }

    fn index_of(&self, layer: LayerId) -> Option<usize> {
        let place = self.layers.place(layer).filter(|&it| it < self.listed)?;
        Some(match self.ahead.binary_search(&place) {
            Ok(index) if index == self.leader => 0,
            Ok(index) if index < self.leader => index + 1,
            Ok(index) => index,
            Err(earlier) => self.ahead.len() + place - earlier,
        })
    }
}

/// `None` where that would keep a key waiting.
fn count_waiting(snapshot: &Snapshot<'_>) -> Option<FxHashMap<Tag, u32>> {
    let tags = snapshot.history.entries().tags();
    let mut counts = FxHashMap::default();
    match snapshot.waiting_range() {
        Some(range) if tags.count_runs(range.clone()) <= MOST_RUNS => {
            for run in tags.runs(range) {
                *counts.entry(run.tag).or_default() += run.entries.len() as u32;
            }
        }
        None if snapshot.waiting_count() <= DEEPEST_COUNTED => {
            for entry in snapshot.waiting() {
                *counts.entry(tags.get(entry)).or_default() += 1;
            }
        }
        _ => return None,
    }
    Some(counts)
}
