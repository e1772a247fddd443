//! The viewer's screen.
//!
//! `layout` shares out the rows, and its `planner` picks the zoom. `docks` puts the panes where the
//! map has no use for the room, going by their `wishes`. `captions` fits the `narration` and the
//! `warnings` under the map, and `view` draws it all.

mod caption_rows;
mod captions;
mod docks;
mod layout;
mod narration;
mod panes;
mod passage;
mod planner;
mod program_layout;
mod program_panes;
mod quiz_text;
mod view;
mod warnings;
mod wishes;

pub use layout::ViewerLayout;
pub use view::ViewerView;
