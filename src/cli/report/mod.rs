//! What `check` found, in words or as JSON.

mod excerpt;
mod findings;
mod json;
mod text;

pub use findings::{DEFAULT_STEM, Findings};
pub use json::to_json;
pub use text::to_text;
