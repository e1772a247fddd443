//! The tags that occur in a search, each as a layer of the map.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::sketch::Sketch;
use crate::history::{Entries, EntryId, History, TagRun};
use crate::scene::{Emblem, Hue};
use crate::search::Tag;
use crate::storage::{LongList, PackedList, ShardedMap};

/// Up to this many layers, one whose item's colour is taken gets a spare colour.
const FEW: usize = 4;
/// A layer of no more entries keeps no sketch. It is drawn from them when it is wanted.
const MOST_UNSKETCHED: u32 = 4096;

#[derive(Clone, Copy)]
pub struct TagLayer {
    pub tag: Tag,
    /// The first entry with its tag.
    pub entry: EntryId,
    /// How many entries have it.
    pub size: u32,
    /// The colour of its wave.
    pub hue: Hue,
    /// The tag of that entry's parent, and the item that it picked up.
    pub entrance: Option<(Tag, Emblem)>,
    /// The first entry of its newest run.
    newest_run: EntryId,
}

pub struct TagLayers {
    /// In the order in which they open.
    layers: LongList<TagLayer>,
    /// Each tag's place in `layers`.
    places: ShardedMap<Tag, u32>,
    /// For each run of equal tags, how many entries back the run before it with that tag begins; or
    /// zero. So the entries of one layer are found without a look at the others.
    links: PackedList,
    sketches: FxHashMap<Tag, Sketch>,
    entries_seen: EntryId,
    /// The colours that no item on the map has, and no wave yet.
    spare_hues: Vec<Hue>,
    is_crowded: bool,
}

impl TagLayers {
    pub fn new(spare_hues: Vec<Hue>) -> Self {
        Self {
            layers: LongList::default(),
            places: ShardedMap::default(),
            links: PackedList::default(),
            sketches: FxHashMap::default(),
            entries_seen: 0,
            spare_hues,
            is_crowded: false,
        }
    }

    /// Takes in the entries that have been pushed since the last call. `item` tells what one of
    /// them has picked up.
    pub fn catch_up(&mut self, history: &History, item: impl Fn(EntryId) -> Option<Emblem>) {
        let entries = history.entries();
        for run in entries.tags().runs(self.entries_seen..entries.len()) {
            let first = run.entries.start;
            let place = self.place(run.tag).unwrap_or_else(|| {
                let parent = history.parent(first).map(|parent| entries.tag(parent));
                self.open(run.tag, first, parent.zip(item(first)))
            });
            self.add_run(entries, place, run);
        }
    }

    /// Gives a new tag its place, and the colour of the item that led to it.
    fn open(&mut self, tag: Tag, entry: EntryId, entrance: Option<(Tag, Emblem)>) -> usize {
        let place = self.layers.len();
        let mut hue = entrance.map_or(Hue::Base, |(_, item)| item.hue);
        if !self.is_crowded && self.with_hue(hue).is_some() {
            match self.spare_hues.pop().filter(|_| place < FEW) {
                Some(spare) => hue = spare,
                None => self.is_crowded = true,
            }
        }
        self.layers.push(TagLayer {
            tag,
            entry,
            size: 0,
            hue,
            entrance,
            newest_run: entry,
        });
        self.places.insert(tag, place as u32);
        place
    }

    fn add_run(&mut self, entries: &Entries, place: usize, run: TagRun) {
        let layer = &mut self.layers[place];
        let first = run.entries.start;
        // The last call may have ended in the middle of this run.
        if entries.tags().run_of(first) == self.links.len() {
            self.links.push(first - layer.newest_run);
            layer.newest_run = first;
        }
        layer.size += run.entries.len() as u32;
        self.entries_seen = run.entries.end;
        if layer.size <= MOST_UNSKETCHED {
            return;
        }
        match self.sketches.get_mut(&run.tag) {
            Some(sketch) => sketch.add(entries, run.entries),
            None => {
                let sketch = self.sketch(entries, run.tag).into_owned();
                self.sketches.insert(run.tag, sketch);
            }
        }
    }

    /// Whether there are so many waves that their colours no longer tell them apart.
    pub fn is_crowded(&self) -> bool {
        self.is_crowded
    }

    /// In the order in which they open.
    pub fn all(&self) -> &[TagLayer] {
        &self.layers
    }

    pub fn get(&self, tag: Tag) -> Option<&TagLayer> {
        Some(&self.layers[self.place(tag)?])
    }

    pub fn hue(&self, tag: Tag) -> Hue {
        self.get(tag).map_or(Hue::Base, |layer| layer.hue)
    }

    /// How many layers open before it.
    pub fn place(&self, tag: Tag) -> Option<usize> {
        self.places.get(tag).map(|place| place as usize)
    }

    pub fn set_hue(&mut self, tag: Tag, hue: Hue) {
        if let Some(place) = self.place(tag) {
            self.layers[place].hue = hue;
        }
    }

    /// The first layer whose wave has that colour.
    pub fn with_hue(&self, hue: Hue) -> Option<Tag> {
        let layer = self.layers.iter().find(|layer| layer.hue == hue)?;
        Some(layer.tag)
    }

    /// The layers whose first entry is among these.
    pub fn opened_by(&self, entries: Range<EntryId>) -> &[TagLayer] {
        let before = |end| self.layers.partition_point(|layer| layer.entry < end);
        &self.layers[before(entries.start)..before(entries.end)]
    }

    /// The runs of entries with that tag, newest first.
    pub fn runs_of(&self, entries: &Entries, tag: Tag) -> impl Iterator<Item = Range<EntryId>> {
        let tags = entries.tags();
        let before = |&first: &EntryId| match self.links.get(tags.run_of(first)) {
            0 => None,
            link => Some(first - link),
        };
        let firsts = std::iter::successors(self.get(tag).map(|layer| layer.newest_run), before);
        firsts.filter_map(|first| Some(tags.runs(first..self.entries_seen).next()?.entries))
    }

    pub fn sketch(&self, entries: &Entries, tag: Tag) -> Cow<'_, Sketch> {
        if let Some(sketch) = self.sketches.get(&tag) {
            return Cow::Borrowed(sketch);
        }
        let mut sketch = Sketch::new(entries.size());
        for run in self.runs_of(entries, tag) {
            sketch.add(entries, run);
        }
        Cow::Owned(sketch)
    }

    pub fn bytes(&self) -> usize {
        let per_sketch = self.sketches.values().next().map_or(0, Sketch::bytes);
        self.layers.bytes()
            + self.places.bytes()
            + self.links.bytes()
            + self.sketches.len() * per_sketch
    }
}
