//! Undo and redo. An edit keeps only the cells that it changed, so a huge map can have many.

use crate::grid::Pos;
use crate::puzzle::{Draft, Numbers};

/// What to put back.
pub enum Edit {
    /// The cells are in the order changed.
    Cells {
        cells: Vec<(Pos, u8)>,
        start: Option<Pos>,
        numbers: Numbers,
    },
    /// A resize moves every cell.
    Whole(Draft),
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

    /// To be called before the cell changes.
    pub fn remember(&mut self, pos: Pos, draft: &Draft) {
        if let Self::Cells { cells, .. } = self {
            cells.push((pos, draft.tiles[pos]));
        }
    }

    fn changes(&self, draft: &Draft) -> bool {
        match self {
            Self::Cells {
                cells,
                start,
                numbers,
            } => {
                *start != draft.start
                    || *numbers != draft.numbers
                    || cells.iter().any(|&(pos, tile)| draft.tiles[pos] != tile)
            }
            Self::Whole(old) => old != draft,
        }
    }

    /// Puts it back, and gives the edit that would redo it.
    fn revert(self, draft: &mut Draft) -> Self {
        use std::mem::replace;
        match self {
            Self::Whole(old) => Self::Whole(replace(draft, old)),
            Self::Cells {
                cells,
                start,
                numbers,
            } => Self::Cells {
                cells: cells
                    .into_iter()
                    .rev()
                    .map(|(pos, tile)| (pos, replace(&mut draft.tiles_mut()[pos], tile)))
                    .collect(),
                start: replace(&mut draft.start, start),
                numbers: replace(&mut draft.numbers, numbers),
            },
        }
    }
}

#[derive(Default)]
pub struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

impl History {
    /// Keeps a finished edit, unless it came to nothing.
    pub fn keep(&mut self, edit: Edit, draft: &Draft) {
        if edit.changes(draft) {
            self.done.push(edit);
            self.undone.clear();
        }
    }

    pub fn undo(&mut self, draft: &mut Draft) -> bool {
        self.done
            .pop()
            .map(|edit| self.undone.push(edit.revert(draft)))
            .is_some()
    }

    pub fn redo(&mut self, draft: &mut Draft) -> bool {
        self.undone
            .pop()
            .map(|edit| self.done.push(edit.revert(draft)))
            .is_some()
    }
}
