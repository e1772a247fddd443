//! The help. Its text comes from the keymap, so all that it holds is how far it has scrolled.

use crate::app::metrics::ViewMetrics;
use crate::app::way::{PAGE_ROWS, Way};

#[derive(Default)]
pub struct Help {
    pub scroll: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpAction {
    Scroll(Way),
    Page(Way),
}

impl Help {
    pub fn update(&mut self, action: HelpAction, metrics: ViewMetrics) {
        let places = metrics.help_overflow + 1;
        self.scroll = match action {
            HelpAction::Scroll(way) => way.along(self.scroll, 1, places),
            HelpAction::Page(way) => way.along(self.scroll, PAGE_ROWS, places),
        };
    }
}
