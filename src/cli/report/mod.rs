//! What `check` found, in words or as JSON.

mod excerpt;
mod findings;
mod grids;
mod json;
mod screen;
mod text;

pub use findings::{DEFAULT_STEM, Findings};
pub use json::to_json;
pub use screen::Screen;
pub use text::{has_room_for_the_map, to_text};
