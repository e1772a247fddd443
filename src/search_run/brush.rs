//! The strokes with which every search is painted: walls, the area reached, the wake and
//! the frontier. Each costs what the screen shows, or what a frontier holds. A stroke that is given
//! a `wave` paints only the entries with that tag.

use std::ops::Range;

use crate::grid::{BitGrid, Density, Pos, Region};
use crate::history::{Entries, EntryId, Snapshot};
use crate::scene::{CellGrid, CellView, Label, Role};
use crate::search::Tag;

/// A wider step is sampled. No screen has that many views, so it fills its area all the same.
const MOST_STATES: usize = 1 << 17;
/// Up to this many entries of a stack or a heap are painted one by one.
const MOST_SCATTERED: u32 = 1 << 14;
/// With this many for each view, a sample of a frontier seldom misses one.
const STATES_PER_VIEW: usize = 8;
/// The age of each band of the wake, from the frontier backwards. A band is one view wide.
const WAKE: [u8; 4] = [0, 1, 2, 2];

/// For each view, an entry that has been pushed there, if any has.
pub struct FirstEntries(Vec<Option<EntryId>>);

pub struct Brush<'a> {
    pub cell_grid: &'a mut CellGrid,
    pub snapshot: &'a Snapshot<'a>,
}

impl<'a> Brush<'a> {
    fn entries(&self) -> &'a Entries {
        self.snapshot.history.entries()
    }

    pub fn walls(&mut self, walls: &BitGrid, density: &Density) {
        self.cell_grid.for_each(|region, view| {
            let share = density.share(walls, region);
            *view = if share >= 1.0 {
                CellView::of(Role::Wall)
            } else {
                CellView::thinned(Role::Floor, 1.0 - share)
            };
        });
    }

    /// A block of cells shows the cost of its first.
    pub fn ground(&mut self, cost: impl Fn(Pos) -> Option<u8>) {
        self.cell_grid.for_each(|region, view| {
            if let Some(cost) = cost(region.from) {
                *view = CellView::ground(cost);
            }
        });
    }

    /// Asks for each view's `earliest` entry. It is the dearest part of a zoomed-out frame, so it
    /// is done once, in a short loop in which the processor can wait for several views at a time.
    pub fn first_entries(&mut self, earliest: impl Fn(Region) -> Option<EntryId>) -> FirstEntries {
        let end = self.snapshot.end();
        let mut firsts = Vec::new();
        self.cell_grid
            .for_each(|region, _| firsts.push(earliest(region).filter(|&entry| entry < end)));
        FirstEntries(firsts)
    }

    /// Paints the views that have been reached. Floor takes the `role` of the entry that arrived,
    /// and a wall the look of an `entered_wall`.
    pub fn reached(
        &mut self,
        firsts: &FirstEntries,
        role: impl Fn(EntryId) -> Role,
        entered_wall: Role,
    ) {
        self.for_each_reached(firsts, |entry, view| {
            view.role = match view.role {
                Role::Wall => entered_wall,
                Role::Ground { cost, .. } => Role::Ground {
                    cost,
                    is_reached: true,
                },
                _ => role(entry),
            };
        });
    }

    /// Brightens the steps behind the newest, oldest first. A front moves one cell a step, so when a
    /// view is `n` cells wide, every `n`th step is enough to cover the views that it crossed.
    pub fn wake(&mut self, wave: Option<Tag>) {
        let history = self.snapshot.history;
        let block = self.cell_grid.block() as u64;
        // Zoomed out, many states share a view, and a sample of them paints the same.
        let most = match block {
            1 => MOST_STATES,
            _ => 4 * self.cell_grid.views().size().cells(),
        };
        for (band, &age) in WAKE.iter().enumerate().rev() {
            let behind = (band as u64 + 1) * block;
            let Some(step) = self.snapshot.newest_step().checked_sub(behind) else {
                continue;
            };
            self.sample(history.listed_by(step), most, wave, |_, role| match role {
                Role::Reached { hue, .. } => Role::Reached { hue, age },
                other => other,
            });
        }
    }

    /// Paints what waits. `newest` gives the wave's newest entry on a cell.
    pub fn frontier(
        &mut self,
        wave: Option<Tag>,
        firsts: &FirstEntries,
        newest: impl Fn(Pos) -> Option<EntryId>,
        role: impl Fn(EntryId) -> Role,
    ) {
        if let Some(waiting) = self.snapshot.waiting_range() {
            // Of two entries in one view, the one that enters again is the news.
            let repaint = |entry, old| {
                if old == Role::Reentered {
                    old
                } else {
                    role(entry)
                }
            };
            return self.sample(waiting, self.most_of_a_frontier(), wave, repaint);
        }
        // Only the newest entry on a cell counts: one that has been overtaken still waits, but its
        // state does not.
        let snapshot = self.snapshot;
        let entries = self.entries();
        let open_entry = |pos| newest(pos).filter(|&entry| snapshot.is_waiting(entry));
        // Zoomed out, a thin front would seldom lie on the one cell that a view asks below.
        if self.cell_grid.block() > 1 && snapshot.waiting_count() <= MOST_SCATTERED {
            let of_wave = snapshot
                .waiting()
                .filter(|&entry| is_of(wave, entries, entry));
            for pos in of_wave.map(|entry| entries.pos(entry)) {
                if let Some(view) = self
                    .cell_grid
                    .view_at(pos)
                    .filter(|it| !it.role.is_active())
                    && let Some(open) = open_entry(pos)
                {
                    view.role = role(open);
                }
            }
            return;
        }
        // There may be far more that waits than the screen has room for.
        self.for_each_reached(firsts, |first, view| {
            if let Some(open) = open_entry(entries.pos(first)) {
                view.role = role(open);
            }
        });
    }

    /// Paints the entry that has just been popped.
    pub fn popped(&mut self, wave: Option<Tag>) {
        if let Some(entry) = self.snapshot.last_popped() {
            self.sample(entry..entry + 1, 1, wave, |_, _| Role::Popped);
        }
    }

    pub fn labels(&mut self, label: impl Fn(Pos) -> Option<Label>) {
        if self.cell_grid.shows_labels() {
            self.cell_grid
                .for_each(|region, view| view.label = label(region.from).or(view.label));
        }
    }

    fn for_each_reached(
        &mut self,
        firsts: &FirstEntries,
        mut paint: impl FnMut(EntryId, &mut CellView),
    ) {
        let mut firsts = firsts.0.iter();
        self.cell_grid.for_each(|_, view| {
            if let Some(&Some(entry)) = firsts.next() {
                paint(entry, view);
            }
        });
    }

    /// A small picture of the whole map has few views, and each entry falls in one of them.
    fn most_of_a_frontier(&self) -> usize {
        let is_whole = self.cell_grid.region().size() == self.entries().size();
        if is_whole && self.cell_grid.block() > 1 {
            (STATES_PER_VIEW * self.cell_grid.views().size().cells()).min(MOST_STATES)
        } else {
            MOST_STATES
        }
    }

    /// Paints some entries; of more than `most`, an even sample.
    fn sample(
        &mut self,
        range: Range<EntryId>,
        most: usize,
        wave: Option<Tag>,
        repaint: impl Fn(EntryId, Role) -> Role,
    ) {
        let entries = self.entries();
        let stride = range.len().div_ceil(most.max(1)).max(1);
        let mut paint = |entry| {
            if let Some(view) = self.cell_grid.view_at(entries.pos(entry)) {
                view.role = repaint(entry, view.role);
            }
        };
        // Whole runs of other waves can be passed over, which pays unless the runs are short.
        let runs = entries.tags().count_runs(range.clone()) as usize;
        if wave.is_none() || runs > range.len() / stride / 2 {
            let sample = range.step_by(stride);
            return sample
                .filter(|&entry| is_of(wave, entries, entry))
                .for_each(paint);
        }
        for run in entries
            .tags()
            .runs(range.clone())
            .filter(|run| Some(run.tag) == wave)
        {
            let first =
                range.start + (run.entries.start - range.start).next_multiple_of(stride as u32);
            (first..run.entries.end)
                .step_by(stride)
                .for_each(&mut paint);
        }
    }
}

fn is_of(wave: Option<Tag>, entries: &Entries, entry: EntryId) -> bool {
    wave.is_none_or(|tag| entries.tag(entry) == tag)
}
