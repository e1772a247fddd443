//! Where the boxes go while a user's program is on show: the maps above each other on the left, and
//! on the right its source, over its queue or its moves.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::{Viewer, Zoom};
use crate::ui::geometry::{saturate, split_bottom};
use crate::ui::widgets::FramedMap;

/// The maps take at most this many hundredths of the width, and at least room for their titles.
const MOST_FOR_MAPS: usize = 40;
const LEAST_FOR_MAPS: u16 = 32;
/// From this width up, two panes stand side by side under the source.
const WIDE_ENOUGH_FOR_TWO: u16 = 84;
/// The characters of a fault's sentences, and the rows of its four moves and its border.
const FAULT_TEXT: u16 = 280;
const FAULT_ROWS: u16 = 6;

pub struct ProgramLayout {
    /// One for each run, all of one size.
    pub maps: Vec<Rect>,
    pub zoom: Zoom,
    pub source: Rect,
    pub below: Rect,
}

impl ProgramLayout {
    pub fn new(viewer: &Viewer, area: Rect) -> Self {
        let count = 1 + u16::from(viewer.is_comparing());
        // Two maps are of one size, and the panes end level with them.
        let area = Rect {
            height: area.height / count * count,
            ..area
        };
        let widest = saturate(usize::from(area.width) * MOST_FOR_MAPS / 100);
        let mut map = Rect {
            width: widest,
            height: area.height / count,
            ..area
        };
        let zoom = Zoom::fitting(viewer.size(), FramedMap::room(viewer.size(), map));
        if !viewer.camera.is_closer_than(zoom) {
            let needed = saturate(FramedMap::box_for(viewer.size(), zoom).cols);
            map.width = needed.max(LEAST_FOR_MAPS).min(widest);
        }
        let [_, right] = Layout::horizontal([Length(map.width), Fill(1)]).areas(area);
        let wanted = FAULT_ROWS + FAULT_TEXT.div_ceil(right.width.max(1));
        let [source, below] = split_bottom(right, (right.height * 4 / 9).min(wanted));
        let lower = Rect {
            y: area.bottom() - map.height,
            ..map
        };
        Self {
            maps: [map, lower][..count.into()].to_vec(),
            zoom,
            source,
            below,
        }
    }

    /// The places for at most that many panes under the source.
    pub fn places_below(&self, panes: usize) -> Vec<Rect> {
        let room = 1 + usize::from(self.below.width >= WIDE_ENOUGH_FOR_TWO);
        let columns = Layout::horizontal(vec![Fill(1); panes.min(room)]);
        columns.split(self.below).to_vec()
    }
}
