//! Weighs the map against the panes, in one run's share of the screen.

use std::iter::successors;

use ratatui::layout::Rect;

use super::docks::Docks;
use super::wishes::Wish;
use crate::app::{SidePanes, Viewer, Zoom};
use crate::grid::Size;
use crate::scene::Pane;
use crate::ui::geometry::{VERY_WIDE, halves};
use crate::ui::theme::Theme;
use crate::ui::widgets::FramedMap;

/// Opening the inspector leaves a map's cells at least this share of their width, or else comfortable.
const LEAST_SHARE_BESIDE_THE_INSPECTOR: f64 = 0.7;
/// From this many cells to a pixel, a somewhat smaller picture shows much the same.
pub const FAR_OUT: usize = 5;
/// On a very wide screen, a map that is zoomed into still has panes beside it, of this size.
const BESIDE_A_ZOOMED_MAP: Size = Size::new(0, 42);

/// The wishes of the panes that may show.
pub fn wishes(viewer: &Viewer, theme: Theme) -> Vec<Wish> {
    Planner::new(viewer, theme).wishes
}

pub struct Planner<'a> {
    pub viewer: &'a Viewer,
    pub theme: Theme,
    wishes: Vec<Wish>,
    /// How many of the first wishes the user has asked for. The rest come only if they fit.
    pub needed: usize,
}

impl<'a> Planner<'a> {
    pub fn new(viewer: &'a Viewer, theme: Theme) -> Self {
        let mut panes = viewer.panes();
        if viewer.side_panes == SidePanes::Hidden || viewer.has_program() {
            panes.clear();
        }
        // A comparison leads with its two pictures, and has only the pane that is asked for.
        let needed = count_needed(viewer, &panes);
        if viewer.is_comparing() {
            panes.truncate(needed);
        }
        let widest_wish = |pane| {
            let wishes = viewer.runs.iter().map(|run| Wish::of(pane, run, theme));
            wishes.max_by_key(|wish| wish.least.cells())
        };
        Self {
            viewer,
            theme,
            needed,
            wishes: panes.into_iter().filter_map(widest_wish).collect(),
        }
    }

    pub fn share_of(&self, boxes: Rect) -> Rect {
        if self.viewer.is_comparing() {
            halves(boxes)[0]
        } else {
            boxes
        }
    }

    pub fn fitting(&self, area: Rect) -> Zoom {
        let map = self.viewer.size();
        Zoom::fitting(map, FramedMap::room(map, area))
    }

    fn around(&self, zoom: Zoom, area: Rect) -> Docks {
        Docks::around(
            FramedMap::box_for(self.viewer.size(), zoom),
            area,
            &self.wishes,
        )
    }

    /// Whether each of the first two panes finds room.
    pub fn score(&self, zoom: Zoom, area: Rect) -> [bool; 2] {
        let placed = self.around(zoom, area).fill(&self.wishes);
        let is_placed = |wish: &Wish| placed.iter().any(|&(pane, _)| pane == wish.pane);
        [0, 1].map(|place| self.wishes.get(place).is_some_and(is_placed))
    }

    fn has_what_is_needed(&self, zoom: Zoom, area: Rect) -> bool {
        self.score(zoom, area)[..self.needed]
            .iter()
            .all(|&is_placed| is_placed)
    }

    pub fn choose_zoom(&self, area: Rect) -> Zoom {
        let alone = self.fitting(area);
        let down_to = |first: Zoom, least: f64| {
            successors(Some(first), move |zoom| {
                Some(zoom.smaller()).filter(|zoom| zoom.scale() >= least)
            })
        };
        if self
            .wishes
            .first()
            .is_some_and(|wish| wish.pane == Pane::Inspector)
        {
            let before = self.without_the_inspector().choose_zoom(area);
            let least = comfortable(before).min(LEAST_SHARE_BESIDE_THE_INSPECTOR * before.scale());
            let zooms: Vec<_> = down_to(before, least).collect();
            let roomy = zooms
                .iter()
                .find(|&&zoom| self.has_what_is_needed(zoom, area));
            return *roomy.or(zooms.last()).unwrap_or(&before);
        }
        // A pane that was asked for may shrink a map for as long as its cells can hold letters.
        let least = comfortable(alone).min(Zoom::Large(2).scale());
        let roomy = down_to(alone, least).find(|&zoom| self.has_what_is_needed(zoom, area));
        let largest = roomy.unwrap_or_else(|| down_to(alone, least).last().unwrap_or(alone));
        let zooms: Vec<_> = down_to(largest, comfortable(alone)).collect();
        zooms
            .into_iter()
            .rev()
            .max_by_key(|&zoom| self.score(zoom, area))
            .unwrap_or(largest)
    }

    fn without_the_inspector(&self) -> Self {
        let wishes = self.wishes[1..].to_vec();
        let panes: Vec<Pane> = wishes.iter().map(|wish| wish.pane).collect();
        Self {
            viewer: self.viewer,
            theme: self.theme,
            needed: count_needed(self.viewer, &panes),
            wishes,
        }
    }

    pub fn docks(&self, zoom: Zoom, area: Rect) -> Docks {
        let is_zoomed_in = self.viewer.camera.is_closer_than(zoom);
        if !is_zoomed_in && self.has_what_is_needed(zoom, area) {
            return self.around(zoom, area);
        }
        let needed = &self.wishes[..self.needed];
        let least = Size::new(
            needed.iter().map(|wish| wish.least.rows).sum(),
            needed.iter().map(|wish| wish.least.cols).max().unwrap_or(0),
        );
        if area.width >= VERY_WIDE && !self.wishes.is_empty() {
            Docks::forced(BESIDE_A_ZOOMED_MAP, area)
        } else if needed.is_empty() {
            Docks::none(area)
        } else {
            Docks::forced(least, area)
        }
    }
}

/// Fine steps are about the moves of a pop, and the line of pseudocode that decides them.
fn count_needed(viewer: &Viewer, panes: &[Pane]) -> usize {
    match panes {
        [] => 0,
        [Pane::Moves, Pane::Code, ..] if viewer.playback.at.part.is_some() => {
            if viewer.is_comparing() { 1 } else { 2 }
        }
        [Pane::Inspector, ..] => 1,
        _ => usize::from(viewer.side_panes == SidePanes::Shown),
    }
}

/// The least scale to which panes may shrink a map unasked. It never loses its numbers or a wall.
fn comfortable(alone: Zoom) -> f64 {
    match alone {
        Zoom::Large(5..) => (0.65 * alone.scale()).max(Zoom::Large(4).scale()),
        Zoom::Small(FAR_OUT..) => 0.8 * alone.scale(),
        Zoom::Large(_) | Zoom::Small(_) => alone.scale(),
    }
}
