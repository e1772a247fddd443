//! The app, and its screens.

pub use crate::app::{
    Action, App, Conflict, DirEntry, EditorAction, Effect, FileError, Outcome, Overlay, Screen,
    Start, Target, Viewer, ViewerAction, ZoomStep,
};
pub use crate::export::text_of;
pub use crate::terminal::{Driver, Flow, SynchronizedBackend};
pub use crate::ui::Theme;
