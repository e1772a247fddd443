//! A simulation as a run: its recording and its pictures. `narration` explains it.

use super::board::{Board, DUE_BOMB};
use super::history::{Still, TickHistory};
use super::rule::{Rule, SOLVERS};
use super::tick::{FUSE, Phase};
use crate::grid::{Region, Size};
use crate::messages::bombs as words;
use crate::puzzle::algorithm::{RunConfig, Solver};
use crate::scene::{
    CellGrid, CellView, Hue, Label, LegendEntry, Milestone, Moment, Picture, Recording, Role,
    RunInfo, RunProgress, Selection, Shade,
};

const NEW_BOMB: Role = Role::Custom {
    glyph: '○',
    shade: Shade::Cool,
};
const OLDER_BOMB: Role = Role::Custom {
    glyph: '●',
    shade: Shade::Pale,
};
const BLAST: Role = Role::Custom {
    glyph: '░',
    shade: Shade::Fire,
};
const EXPLODED: Role = Role::Custom {
    glyph: '*',
    shade: Shade::Flash,
};

pub struct BombsRun {
    info: RunInfo,
    pub history: TickHistory,
    pub rule: Rule,
}

impl BombsRun {
    pub fn new(board: &Board, config: RunConfig) -> Self {
        let rule = Solver::method_of(&SOLVERS, config.algorithm);
        Self {
            info: config.algorithm.info(),
            history: TickHistory::new(board, rule, config.memory),
            rule,
        }
    }

    fn blast_at(&self, second: u64) -> Option<Milestone> {
        let blast = Milestone {
            step: second,
            symbol: '*',
            hue: Hue::Alert,
        };
        self.history.outline(second)?.has_blast.then_some(blast)
    }
}

impl Recording for BombsRun {
    fn info(&self) -> &RunInfo {
        &self.info
    }

    fn record(&mut self, work: usize) {
        self.history.record(work);
    }

    fn progress(&self) -> RunProgress {
        self.history.progress()
    }

    /// A second that ticks has two halves: planting, and then exploding.
    fn parts(&self, step: u64) -> u64 {
        match self.history.outline(step + 1) {
            Some(next) if next.is_ticking && step < self.progress().recorded => 2,
            _ => 1,
        }
    }

    fn milestone_from(&self, step: u64) -> Option<Milestone> {
        (step..=step + self.history.len()).find_map(|second| self.blast_at(second))
    }

    fn milestone_before(&self, step: u64) -> Option<Milestone> {
        // If one round of the cycle has no blast, the last lies before the cycle.
        let first_round = 0..step.min(self.history.len());
        let last_round = step.saturating_sub(self.history.len())..step;
        first_round
            .chain(last_round)
            .rev()
            .find_map(|second| self.blast_at(second))
    }
}

impl Picture for BombsRun {
    fn size(&self) -> Size {
        self.history.size()
    }

    fn paint(&self, at: Moment, _selection: Selection, cell_grid: &mut CellGrid) {
        let still = self.history.still(at);
        cell_grid.for_each(|region, view| *view = view_of(&still, region));
    }

    fn legend(&self, _at: Moment, _selection: Selection) -> Vec<LegendEntry> {
        vec![
            LegendEntry::roles(&[NEW_BOMB], words::NEW_BOMB),
            LegendEntry::roles(&[OLDER_BOMB], words::OLDER_BOMB),
            LegendEntry::roles(&[DUE_BOMB], words::DUE_BOMB),
            LegendEntry::roles(&[EXPLODED], words::EXPLODED),
            LegendEntry::roles(&[BLAST], words::BLAST),
            LegendEntry::numbers(words::NUMBERS_ARE_FUSES),
        ]
    }
}

fn view_of(still: &Still, region: Region) -> CellView {
    let snapshot = &still.snapshot;
    let standing = snapshot.standing.share(region);
    match &snapshot.fired {
        Some(fired) if standing < 1.0 => match fired.share(region) {
            exploded if exploded >= 0.5 => CellView::thinned(EXPLODED, exploded),
            _ => CellView::thinned(BLAST, 1.0 - standing),
        },
        _ if standing > 0.0 => bomb(still.burnt(snapshot.tick.standing_fuse()), standing),
        _ if snapshot.tick.phase == Phase::Filled => bomb(still.burnt(FUSE), 1.0),
        _ => CellView::of(Role::Floor),
    }
}

fn bomb(fuse: u8, share: f32) -> CellView {
    let role = match fuse {
        0 | 1 => DUE_BOMB,
        2 => OLDER_BOMB,
        _ => NEW_BOMB,
    };
    CellView {
        label: Some(Label::Number(fuse.into())),
        ..CellView::thinned(role, share)
    }
}
