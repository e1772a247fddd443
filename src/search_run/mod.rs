//! Shows a recorded search: its pictures, its words, and two of them side by side.
//!
//! A puzzle's [`Rules`](crate::search::Rules) are nearly all that this needs. The puzzle adds a
//! [`Painter`] and a [`Narrator`], whose defaults give a good picture and good words, and
//! overrides what is special to it.

mod brush;
mod code;
mod comparison;
mod differences;
mod divergence;
mod explanation;
mod happenings;
mod inspector;
mod landmarks;
mod layer_list;
mod layer_scan;
mod layers;
mod milestones;
mod narration;
mod narrator;
mod obstacle;
mod obstacle_search;
mod painter;
mod picture;
mod preparation;
mod quiz;
mod reasons;
mod recording;
mod route;
mod run;
mod sketch;
mod stretches;
mod tag_layers;
mod trail;
mod verdict;
mod waiting;
mod waves;

pub use comparison::SearchComparison;
pub use narrator::{Act, CodeText, Ending, Narrator, Unreached};
pub use painter::{Gauge, LayerKind, Layering, Painter};
pub use run::SearchRun;

#[cfg(test)]
pub use {obstacle::Blockage, verdict::Verdict};
