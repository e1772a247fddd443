//! Undo and redo. An edit keeps only the cells that it changed, and the oldest edits give way, so a
//! huge map can have any number of them.

use std::collections::VecDeque;
use std::mem::replace;

use crate::grid::{Pos, Size};
use crate::puzzle::{Draft, Numbers};

/// In bytes. It is enough to cut the largest map down to one cell, with room to spare.
const HISTORY_LIMIT: usize = 32 << 20;

/// What to put back.
pub struct Edit {
    size: Size,
    /// The tiles that a smaller size cut off, in reading order.
    cut_off: Vec<u8>,
    /// In the order in which they were painted over.
    painted: Vec<OldCell>,
    start: Option<Pos>,
    numbers: Numbers,
}

struct OldCell {
    pos: Pos,
    tile: u8,
}

impl Edit {
    /// An edit that has changed nothing yet.
    pub fn beginning(draft: &Draft) -> Self {
        Self {
            size: draft.size(),
            cut_off: Vec::new(),
            painted: Vec::new(),
            start: draft.start,
            numbers: draft.numbers.clone(),
        }
    }

    /// Resizes the draft, and gives the edit that would put it back.
    pub fn resizing(draft: &mut Draft, size: Size) -> Self {
        let mut edit = Self::beginning(draft);
        let old = draft.size();
        let kept = old.rows.min(size.rows) * old.cols.min(size.cols);
        edit.cut_off.reserve_exact(old.cells() - kept);
        for (index, row) in draft.tiles.rows().enumerate() {
            edit.cut_off
                .extend(&row[kept_of_row(index, size).min(row.len())..]);
        }
        draft.resize(size);
        edit
    }

    /// Paints a cell, and remembers what it was.
    pub fn paint(&mut self, draft: &mut Draft, pos: Pos, glyph: u8) {
        let tile = draft.tiles[pos];
        draft.paint(pos, glyph);
        if draft.tiles[pos] != tile {
            self.painted.push(OldCell { pos, tile });
        }
    }

    fn has_changed(&self, draft: &Draft) -> bool {
        self.size != draft.size()
            || !self.painted.is_empty()
            || self.start != draft.start
            || self.numbers != draft.numbers
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.cut_off.len() + size_of_val(&self.painted[..])
    }

    /// Puts it back, and gives the edit that would redo it.
    fn revert(self, draft: &mut Draft) -> Self {
        let mut redo = Self::resizing(draft, self.size);
        if !self.cut_off.is_empty() {
            let mut cut_off = &self.cut_off[..];
            let rows = draft.tiles_mut().cells_mut().chunks_mut(self.size.cols);
            for (index, row) in rows.enumerate() {
                let lost = &mut row[kept_of_row(index, redo.size).min(self.size.cols)..];
                let (tiles, rest) = cut_off.split_at(lost.len());
                lost.copy_from_slice(tiles);
                cut_off = rest;
            }
        }
        for OldCell { pos, tile } in self.painted.into_iter().rev() {
            let tile = replace(&mut draft.tiles_mut()[pos], tile);
            redo.painted.push(OldCell { pos, tile });
        }
        draft.start = self.start;
        draft.numbers = self.numbers;
        redo
    }
}

/// How many cells of a row a map of that size has.
fn kept_of_row(row: usize, size: Size) -> usize {
    if row < size.rows { size.cols } else { 0 }
}

pub struct UndoStack {
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// What `done` takes, and the most that it may.
    bytes: usize,
    limit: usize,
    /// Whether any edit has given way.
    pub has_forgotten: bool,
}

impl Default for UndoStack {
    fn default() -> Self {
        Self {
            done: VecDeque::new(),
            undone: Vec::new(),
            bytes: 0,
            limit: HISTORY_LIMIT,
            has_forgotten: false,
        }
    }
}

impl UndoStack {
    /// Keeps a finished edit, unless it came to nothing.
    pub fn push(&mut self, edit: Edit, draft: &Draft) {
        if edit.has_changed(draft) {
            self.undone.clear();
            self.keep(edit);
        }
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self, draft: &mut Draft) -> bool {
        let Some(edit) = self.done.pop_back() else {
            return false;
        };
        self.bytes -= edit.bytes();
        self.undone.push(edit.revert(draft));
        true
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self, draft: &mut Draft) -> bool {
        let Some(edit) = self.undone.pop() else {
            return false;
        };
        self.keep(edit.revert(draft));
        true
    }

    fn keep(&mut self, edit: Edit) {
        self.bytes += edit.bytes();
        while self.bytes > self.limit
            && let Some(oldest) = self.done.pop_front()
        {
            self.bytes -= oldest.bytes();
            self.has_forgotten = true;
        }
        self.done.push_back(edit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::keys;

    fn resize(edits: &mut UndoStack, draft: &mut Draft, rows: usize, cols: usize) {
        let edit = Edit::resizing(draft, Size::new(rows, cols));
        edits.push(edit, draft);
    }

    #[test]
    fn a_resize_keeps_only_what_it_cuts_off() {
        let mut draft = Draft::blank(&keys::SPEC, Size::new(100, 100));
        let kept = [(100, 99), (90, 200), (100, 200)].map(|(rows, cols)| {
            Edit::resizing(&mut draft, Size::new(rows, cols))
                .cut_off
                .len()
        });
        assert_eq!(kept, [100, 990, 0]);
    }

    #[test]
    fn the_oldest_edits_give_way_and_the_last_never_does() {
        let mut draft = Draft::blank(&keys::SPEC, Size::new(1000, 1000));
        let mut edits = UndoStack {
            limit: 3500,
            ..UndoStack::default()
        };
        for cols in (990..1000).rev() {
            resize(&mut edits, &mut draft, 1000, cols);
        }
        while edits.undo(&mut draft) {}
        assert!(edits.has_forgotten);
        assert_eq!(draft.size().cols, 993);

        resize(&mut edits, &mut draft, 1, 1);
        assert!(edits.undo(&mut draft) && draft.size().cols == 993);
    }
}
