//! The gallery: the built-in maps, with a preview of the chosen one.

mod action;
mod dialogs;
mod entry;
mod state;

pub use action::GalleryAction;
pub use dialogs::{GENERATED_SIZE, generator_menu};
pub use entry::GalleryEntry;
pub use state::Gallery;
