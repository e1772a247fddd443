//! The editor: a draft that is painted with a brush, and solved again after every stroke.

mod action;
mod dialogs;
mod palette;
mod preview;
mod state;
mod undo;
mod update;

pub use action::{EditorAction, Tool};
pub use dialogs::{file_name_prompt, losses_menu, replace_menu, unsaved_changes_menu};
pub use palette::PaletteEntry;
pub use state::{Editor, NEW_MAP_SIZE};
