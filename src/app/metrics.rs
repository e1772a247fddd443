//! What the app must know of the layout. It is measured and handed in with each action.

use super::map_window::MapRoom;

#[derive(Clone, Copy, Debug, Default)]
pub struct ViewMetrics {
    /// What one map has.
    pub map_room: MapRoom,
    pub has_side_panes: bool,
    /// How many rows of the help do not fit.
    pub help_overflow: usize,
    /// Of a lesson's scene, counted from 0.
    pub last_page_of_prose: usize,
    /// How many lines a program's source can be scrolled up, and down, from the line at work.
    pub source_above: isize,
    pub source_below: isize,
}
