//! What the user can do in the gallery.

use crate::app::way::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GalleryAction {
    Select(Way),
    Page(Way),
    First,
    Last,
    NextPuzzle(Way),
    /// A click on a map's name. A second click opens it.
    Pick(usize),
    TogglePreview,

    Watch,
    Edit,
    Browse,
    Generate,
    NewMap,
}
