//! A route as stretches of a few hundred moves, so that one of millions need not be walked for each
//! frame. Stretches end at entries that are picked by their ids alone. So routes that meet share
//! all stretches from there to the start, and those of a long route are walked only once.

use rustc_hash::FxHashMap;

use super::painter::Painter;
use crate::grid::Region;
use crate::history::{EntryId, History};
use crate::scene::{Mark, Percent};

/// One entry in `1 << RARITY` ends a stretch.
const RARITY: u32 = 8;
const LONGEST: usize = 1024;
/// A frame walks at most this many moves that have not been learnt.
const MOST_MOVES_AT_ONCE: usize = 1 << 14;
/// A generous figure for a stretch in the hash map.
const BYTES_PER_STRETCH: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// The entry that it leaves, and the one that it comes to.
    pub first: EntryId,
    pub last: EntryId,
    /// It holds both of those, and all between.
    pub bounds: Region,
    pub changes_tag: bool,
    /// The [`gate_bit`] of each gate that it comes to.
    pub gates: u32,
}

impl Stretch {
    /// The entries that it comes to, last first.
    pub fn entries(self, history: &History) -> impl Iterator<Item = EntryId> {
        let lineage = history.lineage(self.last);
        lineage.take_while(move |&entry| entry != self.first)
    }

    /// It takes its moves off `room`.
    fn walk_back(
        puzzle: &impl Painter,
        history: &History,
        last: EntryId,
        room: &mut usize,
    ) -> Self {
        let entries = history.entries();
        let mut stretch = Self {
            first: last,
            last,
            bounds: Region::of_cell(entries.pos(last)),
            changes_tag: false,
            gates: 0,
        };
        let mut reached = entries.pos(last);
        for mover in history.lineage(last).skip(1).take(LONGEST) {
            if let Some(Mark::Gate(gate)) = puzzle.mark(reached) {
                stretch.gates |= gate_bit(gate.letter);
            }
            reached = entries.pos(mover);
            stretch.first = mover;
            stretch.bounds = stretch.bounds.including(reached);
            *room = room.saturating_sub(1);
            if ends_a_stretch(mover) {
                break;
            }
        }
        // Where tags are layers, a route never comes back to one that it has left.
        stretch.changes_tag = entries.tag(stretch.first) != entries.tag(last);
        stretch
    }
}

pub fn gate_bit(letter: char) -> u32 {
    1 << (u32::from(letter) % u32::BITS)
}

/// The ids on a route often rise evenly. The product scatters them.
fn ends_a_stretch(entry: EntryId) -> bool {
    entry.wrapping_mul(0x9e37_79b1) >> (EntryId::BITS - RARITY) == 0
}

#[derive(Default)]
pub struct Stretches {
    /// Those that have been learnt, by their last entries.
    known: FxHashMap<EntryId, Stretch>,
    /// The entry whose route is being learnt, and the one back to which that has got.
    learning: Option<(EntryId, EntryId)>,
}

impl Stretches {
    /// The route to an entry, last stretch first. `None` if it is long, and still to be learnt.
    pub fn to(
        &self,
        puzzle: &impl Painter,
        history: &History,
        mut last: EntryId,
    ) -> Option<Vec<Stretch>> {
        let mut stretches = Vec::new();
        let mut room = MOST_MOVES_AT_ONCE;
        while !history.entries().is_start(last) {
            let stretch = match self.known.get(&last) {
                Some(&known) => known,
                None if room == 0 => return None,
                None => Stretch::walk_back(puzzle, history, last, &mut room),
            };
            stretches.push(stretch);
            last = stretch.first;
        }
        Some(stretches)
    }

    /// Learns about `work` more moves of the route to an entry. Tells how far it has got, unless
    /// it is done.
    pub fn learn(
        &mut self,
        puzzle: &impl Painter,
        history: &History,
        goal: EntryId,
        mut work: usize,
    ) -> Option<Percent> {
        let resumed = self.learning.filter(|&(earlier, _)| earlier == goal);
        let mut last = resumed.map_or(goal, |(_, last)| last);
        while !history.entries().is_start(last) {
            last = match self.known.get(&last) {
                Some(known) => known.first,
                None if work == 0 => return Some(Percent::of(goal - last, goal)),
                None => {
                    let stretch = Stretch::walk_back(puzzle, history, last, &mut work);
                    self.known.insert(last, stretch);
                    stretch.first
                }
            };
            self.learning = Some((goal, last));
        }
        None
    }

    pub fn bytes(&self) -> usize {
        self.known.len() * BYTES_PER_STRETCH
    }
}
