//! The screens, each put together from widgets. Each has a layout, which is a pure function of the
//! terminal's size and the screen's state, and a widget that is drawn in the terminal's whole area.

mod editor;
mod gallery;
mod lesson;
mod maps_alone;
mod viewer;

pub use editor::{EditorLayout, EditorView};
pub use gallery::{GalleryLayout, GalleryView};
pub use lesson::LessonView;
pub use maps_alone::MapsAlone;
pub use viewer::{ViewerLayout, ViewerView};
