//! Mazes as people keep them. There is no standard, so three steps each infer something:
//!
//! | Step | File | Helped by |
//! |---|---|---|
//! | Which lines are rows | `extent` | `sized`, `row_or_text` |
//! | How they fall into cells | `separated`, or else `drawn` | `lines`, `layout` |
//! | What each glyph stands for | `inference` | `glyphs`, `notes` |
//!
//! `reader` takes them in turn.

mod drawn;
mod extent;
mod glyphs;
mod inference;
mod layout;
mod lines;
mod notes;
mod reader;
mod row_or_text;
mod separated;
mod sized;

pub use reader::{likely_rows, read};
pub use row_or_text::is_row;
