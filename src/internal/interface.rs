//! The app, and its screens.

pub use crate::app::{Action, App, DirEntry, Effect, Outcome, Target, Way};
pub use crate::export::text_of;
pub use crate::terminal::Driver;
pub use crate::ui::Theme;
