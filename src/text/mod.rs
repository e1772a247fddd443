//! Prepares text for a terminal.

mod columns;
mod escape;
mod shell;

pub use columns::{compact, pad, rows_taken, wrapped};
pub use escape::{escaped, escaped_lines, excerpt, needs_escape, terminal_safe_json};
pub use shell::{shell_path, shell_word};
