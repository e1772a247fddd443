//! What a screen asks of the app, since it can change nothing but itself.

use super::notice::Notice;
use super::overlay::Overlay;
use crate::gallery::BuiltinMap;
use crate::puzzle::PuzzleSpec;

pub enum Request {
    Notify(Notice),
    Ask(Box<Overlay>),
    Browse,
    /// Offer the generators, that puzzle's first.
    Generate(&'static PuzzleSpec),
    Watch(&'static BuiltinMap),
    Learn(&'static PuzzleSpec),
    /// Add the view on show to a lesson.
    AddScene,
    /// Edit the map that is on show.
    Edit,
    CloseViewer,
    PlayDraft,
    SaveDraft,
    LeaveEditor,
}

impl Request {
    pub fn ask(dialog: impl Into<Overlay>) -> Self {
        Self::Ask(Box::new(dialog.into()))
    }
}
