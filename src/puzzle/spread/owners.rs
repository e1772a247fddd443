//! For floods that take turns, the source whose flood takes each cell. With that known they can run
//! side by side, so that step k is day k here too.

use std::collections::VecDeque;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::tray::Tray;
use crate::grid::{Grid, Pos};
use crate::search::Tag;

/// All copies of the rules share it, and it is worked out a slice at a time.
pub struct Owners {
    flooding: Mutex<Option<Flooding>>,
    done: OnceLock<Grid<Tag>>,
}

struct Flooding {
    tray: Tray,
    /// Each cell's source counted from 1, or 0 for none so far.
    owners: Grid<Tag>,
    floods_begun: Tag,
    to_visit: VecDeque<Pos>,
}

impl Owners {
    pub fn of(tray: &Tray) -> Self {
        let flooding = Flooding {
            tray: tray.clone(),
            owners: Grid::filled(tray.size(), 0),
            floods_begun: 0,
            to_visit: VecDeque::new(),
        };
        Self {
            flooding: Mutex::new(Some(flooding)),
            done: OnceLock::new(),
        }
    }

    /// The cell is one that some flood takes.
    pub fn at(&self, pos: Pos) -> Tag {
        self.work_out(usize::MAX);
        self.done.wait()[pos].wrapping_sub(1)
    }

    /// Floods that many more cells, and tells whether all are done.
    pub fn work_out(&self, cells: usize) -> bool {
        if self.done.get().is_none() {
            let mut flooding = self.flooding.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(ended) =
                flooding.take_if(|it| (0..cells).any(|_| it.visit_next().is_none()))
            {
                self.done.get_or_init(|| ended.owners);
            }
        }
        self.done.get().is_some()
    }
}

impl Flooding {
    /// `None` once the last flood has ended.
    fn visit_next(&mut self) -> Option<()> {
        let size = self.tray.size();
        let pos = match self.to_visit.pop_front() {
            Some(pos) => pos,
            None => {
                let source = *self.tray.sources.get(self.floods_begun as usize)?;
                self.floods_begun += 1;
                size.pos(source as usize)
            }
        };
        for next in size.neighbours(pos) {
            if self.owners[next] == 0 && !self.tray.ripe.get(next) && !self.tray.empty.get(next) {
                self.owners[next] = self.floods_begun;
                self.to_visit.push_back(next);
            }
        }
        Some(())
    }
}
