//! A run as it is being looked at.

use crate::scene::{Moment, Run, Selection};

/// All that a widget needs in order to ask a run for a picture or for words.
#[derive(Clone, Copy)]
pub struct RunView<'a> {
    pub run: &'a dyn Run,
    pub at: Moment,
    pub selection: Selection,
    /// Whether it is the second run of a comparison.
    pub is_rival: bool,
}
