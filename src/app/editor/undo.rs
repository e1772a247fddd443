//! Undo and redo. An edit keeps only the cells that it changed, so a huge map can have many.

use std::mem::replace;

use crate::grid::Pos;
use crate::puzzle::{Draft, Numbers};

/// What to put back.
pub enum Edit {
    Cells {
        /// In the order in which they were changed.
        cells: Vec<OldCell>,
        start: Option<Pos>,
        numbers: Numbers,
    },
    /// A resize moves every cell.
    Whole(Draft),
}

pub struct OldCell {
    pos: Pos,
    tile: u8,
}

impl Edit {
    /// An edit that has changed nothing yet.
    pub fn beginning(draft: &Draft) -> Self {
        Self::Cells {
            cells: Vec::new(),
            start: draft.start,
            numbers: draft.numbers.clone(),
        }
    }

    /// Notes a cell that is about to change.
    pub fn remember(&mut self, pos: Pos, draft: &Draft) {
        if let Self::Cells { cells, .. } = self {
            let tile = draft.tiles[pos];
            cells.push(OldCell { pos, tile });
        }
    }

    fn has_changed(&self, draft: &Draft) -> bool {
        match self {
            Self::Cells {
                cells,
                start,
                numbers,
            } => {
                *start != draft.start
                    || *numbers != draft.numbers
                    || cells.iter().any(|old| draft.tiles[old.pos] != old.tile)
            }
            Self::Whole(old) => old != draft,
        }
    }

    /// Puts it back, and gives the edit that would redo it.
    fn revert(self, draft: &mut Draft) -> Self {
        match self {
            Self::Whole(old) => Self::Whole(replace(draft, old)),
            Self::Cells {
                mut cells,
                start,
                numbers,
            } => {
                cells.reverse();
                for cell in &mut cells {
                    cell.tile = replace(&mut draft.tiles_mut()[cell.pos], cell.tile);
                }
                Self::Cells {
                    cells,
                    start: replace(&mut draft.start, start),
                    numbers: replace(&mut draft.numbers, numbers),
                }
            }
        }
    }
}

#[derive(Default)]
pub struct UndoStack {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl UndoStack {
    /// Keeps a finished edit, unless it came to nothing.
    pub fn push(&mut self, edit: Edit, draft: &Draft) {
        if edit.has_changed(draft) {
            self.done.push(edit);
            self.undone.clear();
        }
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self, draft: &mut Draft) -> bool {
        revert_last(&mut self.done, &mut self.undone, draft)
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self, draft: &mut Draft) -> bool {
        revert_last(&mut self.undone, &mut self.done, draft)
    }
}

fn revert_last(from: &mut Vec<Edit>, to: &mut Vec<Edit>, draft: &mut Draft) -> bool {
    let Some(edit) = from.pop() else {
        return false;
    };
    to.push(edit.revert(draft));
    true
}
