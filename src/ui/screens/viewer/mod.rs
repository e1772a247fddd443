//! The viewer's screen.
//!
//! `layout` shares out the rows. `docks` puts the panes where the map has no use for the room,
//! going by their `wishes`. `view` draws it all, with the words from `captions`.

mod captions;
mod docks;
mod layout;
mod panes;
mod passage;
mod program_layout;
mod program_panes;
mod quiz_text;
mod view;
mod wishes;

pub use layout::ViewerLayout;
pub use view::ViewerView;
