//! What a frame drew that the mouse can use, and where.

use ratatui::layout::{Position, Rect};

use super::time_scale::TimeScale;
use crate::app::{Action, MapWindow, Way};
use crate::grid::Pos;

/// A picture of a map: where it is on the screen, and which cells it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapPlacement {
    pub area: Rect,
    pub window: MapWindow,
}

impl MapPlacement {
    /// The cell under a place on the screen, or the nearest one on show.
    pub fn cell_at(self, at: Position) -> Pos {
        let row = at.y.saturating_sub(self.area.y);
        let col = at.x.saturating_sub(self.area.x);
        self.window.cell_at(Pos::new(row.into(), col.into()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// It keeps clicks from what lies under it.
    Shield,
    Button(Action),
    /// It takes the wheel, and lets clicks through.
    Wheel {
        up: Action,
        down: Action,
    },
    Timeline(TimeScale),
    /// A mark on the timeline. A click goes to its very step, and not just to its column's.
    Milestone {
        scale: TimeScale,
        step: u64,
    },
    ViewerMap(MapPlacement),
    /// The same while the user predicts: the mouse marks its cells.
    PredictedMap(MapPlacement),
    Minimap(MapPlacement),
    EditorMap(MapPlacement),
}

/// The state of every widget that can be clicked. Later targets lie on top of earlier ones.
#[derive(Clone, Debug, Default)]
pub struct ClickTargets(Vec<(Rect, ClickTarget)>);

impl ClickTargets {
    pub fn areas(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|&(area, _)| area)
    }

    pub(super) fn add(&mut self, area: Rect, target: ClickTarget) {
        if !area.is_empty() {
            self.0.push((area, target));
        }
    }

    pub(super) fn add_button(&mut self, area: Rect, action: impl Into<Action>) {
        self.add(area, ClickTarget::Button(action.into()));
    }

    /// Turning the wheel down goes forward.
    pub(super) fn add_wheel<A: Into<Action>>(&mut self, area: Rect, action: fn(Way) -> A) {
        let up = action(Way::Backward).into();
        let down = action(Way::Forward).into();
        self.add(area, ClickTarget::Wheel { up, down });
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// What a click at a place hits.
    pub(super) fn clicked_at(&self, at: Position) -> Option<ClickTarget> {
        let mut under = self.at(at);
        under.find(|target| !matches!(target, ClickTarget::Wheel { .. }))
    }

    /// The targets under a place, the topmost first.
    pub(super) fn at(&self, at: Position) -> impl Iterator<Item = ClickTarget> {
        let topmost_first = self.0.iter().rev();
        topmost_first.filter_map(move |&(area, target)| area.contains(at).then_some(target))
    }
}
