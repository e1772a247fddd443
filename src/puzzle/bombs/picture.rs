//! The picture of a second. The bombs that remain are the answer, so they always win their view.

use super::figures::{
    BLAST, DUE_BOMB, EXPLODED, NEW_BOMB, OLDER_BOMB, SMALLEST_SPRITE, blast_pose, bomb_pose,
};
use super::history::CYCLE_SECONDS;
use super::rule::FUSE;
use super::run::BombsRun;
use super::snapshot::CellSet;
use super::still::Still;
use super::tick::Phase;
use crate::grid::{Pos, Region, Size};
use crate::messages::{Message, bombs as words};
use crate::scene::{CellGrid, CellView, Label, Moment, Picture, Role, Selection, Sign};

impl Picture for BombsRun {
    fn size(&self) -> Size {
        self.history.size()
    }

    fn paint(&self, at: Moment, _selection: Selection, cell_grid: &mut CellGrid) {
        let painter = SecondPainter {
            still: &self.still(at),
            frame: cell_grid.frame,
            side: cell_grid.side(),
        };
        cell_grid.for_each(|region, view| *view = painter.view(region));
    }

    fn paint_in_cycle(&self, step: u64, cell_grid: &mut CellGrid) {
        let place = CYCLE_SECONDS.iter().position(|&second| second == step);
        let Some(snapshot) = place.and_then(|place| self.history.in_cycle(place)) else {
            return;
        };
        cell_grid.for_each(|region, view| {
            let share = snapshot.standing.share(region);
            if share > 0.0 {
                *view = CellView::thinned(Role::Figure(&OLDER_BOMB), share);
            }
        });
    }

    fn hide_future(&mut self, is_hidden: bool) {
        self.hides_future = is_hidden;
    }

    fn focus(&self, at: Moment) -> Option<Pos> {
        Some(self.still(at).turn?.pos)
    }

    fn meaning(&self, _at: Moment, _selection: Selection, sign: Sign) -> Message {
        match sign {
            Sign::Role(Role::Floor) => words::EMPTY,
            Sign::Numbers => words::NUMBERS_ARE_FUSES,
            _ => sign.usual_meaning(),
        }
    }
}

/// Leaves only the bombs.
pub fn put_out_fire(cell_grid: &mut CellGrid) {
    cell_grid.for_each(|_, view| {
        if [&BLAST, &EXPLODED].map(Role::Figure).contains(&view.role) {
            view.role = Role::Floor;
            view.thin = 0;
        }
    });
}

struct SecondPainter<'a> {
    still: &'a Still,
    frame: Option<u8>,
    /// The columns that a view takes.
    side: usize,
}

impl SecondPainter<'_> {
    fn view(&self, region: Region) -> CellView {
        let still = self.still;
        let snapshot = &still.snapshot;
        let standing = snapshot.standing.share(region);
        match &snapshot.fired {
            _ if standing > 0.0 => self.bomb(
                still.burnt(region.from, snapshot.tick.standing_fuse()),
                standing,
            ),
            Some(fired) => self.blast(fired, region),
            None if snapshot.tick.phase == Phase::Filled => {
                self.bomb(still.burnt(region.from, FUSE), 1.0)
            }
            None => CellView::of(Role::Floor),
        }
    }

    fn bomb(&self, fuse: u8, share: f32) -> CellView {
        let figure = match fuse {
            0 | 1 => &DUE_BOMB,
            2 => &OLDER_BOMB,
            _ => &NEW_BOMB,
        };
        // A square says nothing of its fuse, as a sprite's cord does.
        let has_label = (3..SMALLEST_SPRITE).contains(&self.side);
        CellView {
            pose: bomb_pose(fuse, self.frame),
            label: has_label.then_some(Label::Number(fuse.into())),
            ..CellView::thinned(Role::Figure(figure), share)
        }
    }

    fn blast(&self, fired: &CellSet, region: Region) -> CellView {
        let figure = if fired.share(region) >= 0.5 {
            &EXPLODED
        } else {
            &BLAST
        };
        let exploded = |direction| {
            let neighbour = fired.bits.size().neighbour(region.from, direction);
            self.side >= SMALLEST_SPRITE && neighbour.is_some_and(|pos| fired.bits.get(pos))
        };
        CellView {
            pose: blast_pose(exploded, self.frame),
            ..CellView::of(Role::Figure(figure))
        }
    }
}
