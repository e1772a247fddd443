//! What `check` found, in words or as JSON.

mod area;
mod excerpt;
mod findings;
mod grids;
mod json;
mod text;

pub use area::ReportArea;
pub use findings::{DEFAULT_STEM, Findings};
pub use json::to_json;
pub use text::{has_room_for_the_map, to_text};
