//! What the app must know of the layout. It is measured and handed in with each action.

use crate::grid::Size;

#[derive(Clone, Copy, Debug, Default)]
pub struct ViewMetrics {
    /// The characters that one map has.
    pub map_pane: Size,
    pub has_side_panes: bool,
    /// How many rows of the help do not fit.
    pub help_overflow: usize,
}
